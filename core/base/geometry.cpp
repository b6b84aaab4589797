#include "core/base/geometry.h"

namespace vivarium {

Rect Rect::intersected(const Rect& other) const
{
    const Point corner{std::max(x, other.x), std::max(y, other.y)};
    const Rect common{corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                      std::min(bottom(), other.bottom()) - corner.y};
    return common.isEmpty() ? Rect{} : common;
}

Rect Rect::united(const Rect& other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return spanning({std::min(x, other.x), std::min(y, other.y)},
                    {std::max(right(), other.right()) - 1, std::max(bottom(), other.bottom()) - 1});
}

BigPoint toBig(Point point)
{
    return {toBig(point.x), toBig(point.y)};
}

BigRect toBigRect(const Rect& rect)
{
    return {toBig(rect.x), toBig(rect.y), toBig(rect.width), toBig(rect.height)};
}

std::optional<Point> toPoint(const BigPoint& point)
{
    const auto x = toInt64(point.x);
    const auto y = toInt64(point.y);
    if (!x || !y || !Rect::everything().contains({*x, *y}))
        return std::nullopt;
    return Point{*x, *y};
}

std::optional<Rect> toRect(const BigRect& rect)
{
    const auto first = toPoint({rect.x, rect.y});
    const auto last = toPoint({rect.x + rect.width - 1, rect.y + rect.height - 1});
    if (!first || !last)
        return std::nullopt;
    return Rect{first->x, first->y, last->x - first->x + 1, last->y - first->y + 1};
}

} // namespace vivarium
