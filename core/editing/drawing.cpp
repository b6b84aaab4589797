#include "core/editing/drawing.h"

#include "core/editing/cell_line.h"
#include "core/editing/seams.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <cstdlib>

namespace vivarium {

std::optional<Pattern> figureMask(Figure figure, Point from, Point to)
{
    const Rect box = Rect::spanning(from, to);
    if (figure == Figure::FilledRectangle)
        return Pattern::filled(box);
    if (figure == Figure::Frame)
        return erased(Pattern::filled(box), box.grown(-1));
    if (std::max(box.width, box.height) > longestLine)
        return std::nullopt;
    std::vector<Cell> cells;
    for (const Point position : cellLine(from, to))
        cells.push_back({position});
    return Pattern::fromCells(cells);
}

Point regularEnd(Figure figure, Point from, Point to)
{
    const Point way = to - from;
    const std::int64_t length = std::max(std::abs(way.x), std::abs(way.y));
    const auto along = [&](std::int64_t distance) {
        if (figure == Figure::Line && 2 * std::abs(distance) < length)
            return std::int64_t{0};
        return distance < 0 ? -length : length;
    };
    return from + Point{along(way.x), along(way.y)};
}

Pattern copiesOnGrid(const Pattern& flat, const Symmetry& symmetry, const Topology& grid)
{
    Pattern all;
    for (const Motion& motion : symmetry.motions())
        all = combined(wrapped(motion.map(flat), grid), all, Blend::Over);
    return all;
}

std::vector<Point> copiesOnGrid(std::span<const Point> cells, const Symmetry& symmetry, const Topology& grid)
{
    std::vector<Point> copies;
    for (const Motion& motion : symmetry.motions()) {
        for (const Point cell : cells) {
            const Point copy = grid.wrapsPlainly() ? *grid.cellSeenAt(motion.map(cell)) : motion.map(cell);
            if (grid.area().contains(cell) && grid.area().contains(copy))
                copies.push_back(copy);
        }
    }
    return copies;
}

World inked(World world, const Pattern& mask, State ink)
{
    world.pattern = ink == 0 ? combined(world.pattern, mask, Blend::KeepOutside)
                             : combined(world.pattern, fittedTo(recoloured(mask, ink), world.rule), Blend::Over);
    return world;
}

} // namespace vivarium
