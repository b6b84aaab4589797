#include "ui/editing/selection/handles.h"

#include "ui/canvas/canvas.h"

namespace vivarium {

QPointF Handle::position(const Canvas& canvas) const
{
    const QPolygonF corners = canvas.outlineOf(toBigRect(box));
    const double across = static_cast<double>(side.x + 1) / 2;
    const double down = static_cast<double>(side.y + 1) / 2;
    return corners[0] + ((corners[1] - corners[0]) * across) + ((corners[3] - corners[0]) * down);
}

QCursor Handle::cursor() const
{
    if (side.x == 0 || side.y == 0)
        return side.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return side.x == side.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

Rect Handle::movedBy(Point way) const
{
    const Point first{box.x + (side.x < 0 ? way.x : 0), box.y + (side.y < 0 ? way.y : 0)};
    const Point last{box.right() - 1 + (side.x > 0 ? way.x : 0), box.bottom() - 1 + (side.y > 0 ? way.y : 0)};
    return Rect::spanning(first, last).intersected(Rect::everything());
}

std::vector<Handle> handlesOf(const Rect& box, const Canvas& canvas)
{
    const QSizeF size = canvas.outlineOf(toBigRect(box)).boundingRect().size();
    std::vector<Handle> handles;
    if (std::max(size.width(), size.height()) < 28)
        return handles;
    for (const Point side : {Point{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        if ((side.x != 0 || size.width() >= 56) && (side.y != 0 || size.height() >= 56))
            handles.push_back({box, side});
    }
    return handles;
}

Rect stretchedTo(const Rect& box, Point cell)
{
    if (!box.contains(cell))
        return box.united({cell.x, cell.y, 1, 1});
    const auto farther = [](std::int64_t at, std::int64_t first, std::int64_t last) {
        return at - first > last - at ? first : last;
    };
    return Rect::spanning(cell, {farther(cell.x, box.x, box.right() - 1), farther(cell.y, box.y, box.bottom() - 1)});
}

} // namespace vivarium
