#include "core/rules/topology.h"

namespace vivarium {

namespace {

/// How many times the grid is crossed to reach `offset`: negative before it, 0 inside it or on an unlimited axis.
std::int64_t crossings(std::int64_t offset, std::int64_t side)
{
    if (side == 0)
        return 0;
    return (offset / side) - (offset % side < 0 ? 1 : 0);
}

std::int64_t wrappedInto(std::int64_t offset, std::int64_t side)
{
    return offset - (crossings(offset, side) * side);
}

std::int64_t totalShift(std::int64_t turns, std::int64_t shift, std::int64_t side)
{
    return shift == 0 ? 0 : (turns % side) * (shift % side);
}

} // namespace

std::optional<Point> Topology::cellSeenAt(Point position) const
{
    const Point corner{-(width / 2), -(height / 2)};
    Point cell = position - corner;
    const std::int64_t across = crossings(cell.x, width);
    const std::int64_t down = crossings(cell.y, height);
    if (across == 0 && down == 0)
        return position;
    if (shape == Shape::Plane)
        return std::nullopt;

    if (shape == Shape::Torus) {
        cell = cell + Point{totalShift(down, shiftX, width), totalShift(across, shiftY, height)};
    } else if (shape != Shape::KleinBottle && across != 0 && down != 0) {
        cell = {across < 0 ? 0 : width - 1, down < 0 ? 0 : height - 1};
    } else if (shape == Shape::Sphere) {
        cell = down != 0 ? Point{down < 0 ? 0 : width - 1, cell.x} : Point{cell.y, across < 0 ? 0 : height - 1};
    } else {
        if (down != 0 && (shape == Shape::CrossSurface || twistsTopAndBottom))
            cell.x = width - 1 - shiftX - cell.x;
        if (across != 0 && (shape == Shape::CrossSurface || !twistsTopAndBottom))
            cell.y = height - 1 - shiftY - cell.y;
    }
    return Point{wrappedInto(cell.x, width), wrappedInto(cell.y, height)} + corner;
}

} // namespace vivarium
