#include "core/pattern/annotations.h"

#include <algorithm>
#include <cmath>

namespace vivarium {

Point Spot::cell() const
{
    const auto nearest = [](std::int64_t value) {
        return static_cast<std::int64_t>(std::floor((static_cast<double>(value) / perCell) + 0.5));
    };
    return {nearest(x), nearest(y)};
}

Mark Mark::box(const Rect& cells)
{
    constexpr std::int64_t half = Spot::perCell / 2;
    const Spot first{(cells.x * Spot::perCell) - half, (cells.y * Spot::perCell) - half};
    const Spot last{(cells.right() * Spot::perCell) - half, (cells.bottom() * Spot::perCell) - half};
    return {Kind::Outline, {first, {last.x, first.y}, last, {first.x, last.y}, first}};
}

Annotations Annotations::shifted(const BigPoint& by) const
{
    const std::optional<Point> cells = toPoint(by);
    if (!cells || !Spot::reaches(*cells))
        return {};
    const Spot way = Spot::middleOf(*cells);
    Annotations moved = *this;
    for (Mark& mark : moved.marks) {
        for (Spot& spot : mark.spots)
            spot = {spot.x + way.x, spot.y + way.y};
    }
    for (Bookmark& bookmark : moved.bookmarks)
        bookmark.centre = bookmark.centre + *cells;
    std::erase_if(moved.marks,
                  [](const Mark& mark) { return !std::ranges::all_of(mark.spots, Spot::reaches, &Spot::cell); });
    std::erase_if(moved.bookmarks, [](const Bookmark& bookmark) { return !Spot::reaches(bookmark.centre); });
    return moved;
}

BigRect Annotations::withMarksNear(const BigRect& area) const
{
    std::optional<Rect> whole = toRect(area);
    if (!whole || !Spot::reaches(whole->topLeft()) || std::max(whole->width, whole->height) > Spot::reach)
        return area;
    const Rect nearby = whole->grown(16 + (std::max(whole->width, whole->height) / 2));
    for (const Mark& mark : marks) {
        for (const Spot& spot : mark.spots) {
            if (nearby.contains(spot.cell()))
                whole = whole->united(Rect::spanning(spot.cell(), spot.cell()));
        }
    }
    return toBigRect(*whole);
}

void Annotations::removeMark(std::size_t index)
{
    if (index + 1 < marks.size())
        marks[index + 1].style.insert(0, marks[index].style);
    marks.erase(marks.begin() + static_cast<std::ptrdiff_t>(index));
}

std::string scriptText(std::string_view typed)
{
    std::string text;
    for (const char c : typed) {
        if (c == '"')
            text += text.empty() || text.back() == ' ' ? "“" : "”";
        else if (c == '\n')
            text += "\\n";
        else if (c == ']' && text.ends_with(']'))
            text += " ]";
        else
            text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return text;
}

std::string scriptZoom(double pixelsPerCell)
{
    const double zoom = std::clamp(pixelsPerCell, 1.0 / 32, 64.0);
    return std::to_string(zoom >= 1 ? std::lround(zoom) : -std::lround(1 / zoom));
}

} // namespace vivarium
