#include "core/editing/seams.h"

#include "core/editing/motion.h"
#include "core/pattern/combine.h"

namespace vivarium {

namespace {

enum class Axis { X, Y };

Rect band(Axis axis, std::int64_t from, std::int64_t to)
{
    constexpr Rect all = Rect::everything();
    return axis == Axis::X ? Rect{from, all.y, to - from, all.height} : Rect{all.x, from, all.width, to - from};
}

/// Moves the `side` lines that start at `from` by whole turns, so that they start at `to`.
Pattern rolled(const Pattern& pattern, Axis axis, std::int64_t side, std::int64_t from, std::int64_t to)
{
    if (side == 0)
        return pattern;
    const std::int64_t overhang = (((from - to) % side) + side) % side;
    const auto part = [&](std::int64_t start, std::int64_t length, std::int64_t newStart) {
        return translated(cropped(pattern, band(axis, start, start + length)),
                          axis == Axis::X ? Point{newStart - start, 0} : Point{0, newStart - start});
    };
    return combined(part(from, side - overhang, to + overhang), part(from + side - overhang, overhang, to),
                    Blend::Over);
}

Pattern rolled(const Pattern& pattern, const Topology& grid, Point from, Point to)
{
    return rolled(rolled(pattern, Axis::X, grid.width, from.x, to.x), Axis::Y, grid.height, from.y, to.y);
}

/// Row 0, with a cell for each column of `box` in which `mask` has none. The mask is folded in half until it is a row.
Pattern emptyColumns(Pattern mask, const Rect& box)
{
    for (std::int64_t height = box.height; height > 1; height -= height / 2) {
        const std::int64_t kept = height - (height / 2);
        const Rect lower{box.x, box.y + kept, box.width, height - kept};
        mask = combined(erased(mask, lower), translated(cropped(mask, lower), Point{0, -kept}), Blend::Over);
    }
    return combined(Pattern::filled(Rect{box.x, 0, box.width, 1}), translated(mask, Point{0, -box.y}),
                    Blend::KeepOutside);
}

/// The column after the mask's widest gap, or the grid's first if the seam is no place where the mask is joined.
std::int64_t columnToUnwrap(const Pattern& mask, std::int64_t first, std::int64_t side)
{
    constexpr std::int64_t widestJoin = 4;
    constexpr int mostGaps = 64;
    const Rect box = boxOf(mask).value_or(Rect());
    std::int64_t widest = side - box.width;
    if (side == 0 || box.isEmpty() || widest > widestJoin)
        return first;

    std::int64_t column = first;
    Pattern gaps = emptyColumns(mask, box);
    for (int gap = 0; gap < mostGaps && !gaps.isEmpty(); ++gap) {
        const std::int64_t start = boxOf(gaps)->x;
        const std::int64_t end = boxOf(cropped(mask, band(Axis::X, start, box.right())))->x;
        if (end - start > widest) {
            widest = end - start;
            column = end;
        }
        gaps = erased(gaps, {start, 0, end - start, 1});
    }
    return column;
}

} // namespace

Pattern wrapped(const Pattern& flat, const Topology& grid)
{
    if (grid.isUnbounded())
        return flat;
    const std::optional<Rect> box = boxOf(flat);
    if (!grid.wrapsPlainly() || !box)
        return cropped(flat, grid.area());
    return rolled(flat, grid, box->topLeft(), grid.area().topLeft());
}

Pattern unwrapped(const Pattern& pattern, const Topology& grid, Point corner)
{
    return grid.wrapsPlainly() ? rolled(pattern, grid, grid.area().topLeft(), corner) : pattern;
}

Point cornerToUnwrap(const Pattern& mask, const Topology& grid)
{
    const Point first = grid.area().topLeft();
    if (!grid.wrapsPlainly())
        return first;
    return {columnToUnwrap(mask, first.x, grid.width),
            columnToUnwrap(oriented(mask, {.swapAxes = true}), first.y, grid.height)};
}

} // namespace vivarium
