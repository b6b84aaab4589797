#include "core/editing/cell_line.h"

#include <cstdlib>

namespace vivarium {

// Bresenham's algorithm.
std::vector<Point> cellLine(Point from, Point to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    const Point step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};

    std::vector<Point> cells{from};
    std::int64_t error = across - down;
    for (Point cell = from; cell != to;) {
        const std::int64_t doubled = 2 * error;
        if (doubled >= -down) {
            error -= down;
            cell.x += step.x;
        }
        if (doubled <= across) {
            error += across;
            cell.y += step.y;
        }
        cells.push_back(cell);
    }
    return cells;
}

} // namespace vivarium
