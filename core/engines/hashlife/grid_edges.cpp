#include "core/engines/hashlife/grid_edges.h"

#include "core/engines/hashlife/cells.h"

#include <algorithm>
#include <limits>

namespace vivarium::hashlife {
namespace {

constexpr std::size_t maxEdgeCells = 1 << 18;

/// The cells in the outermost `depth` lines of `area`, on the axes that have edges. Some may come twice.
std::vector<Cell> rimCells(const NodeStore& store, Square root, const Topology& topology, const Rect& area, int depth,
                           std::size_t limit)
{
    std::vector<Cell> cells;
    if (topology.width > 0) {
        listCells(store, root, {area.x, area.y, depth, area.height}, limit, cells);
        listCells(store, root, {area.right() - depth, area.y, depth, area.height}, limit, cells);
    }
    if (topology.height > 0) {
        listCells(store, root, {area.x, area.y, area.width, depth}, limit, cells);
        listCells(store, root, {area.x, area.bottom() - depth, area.width, depth}, limit, cells);
    }
    return cells;
}

/// Calls `visit` with each neighbour of `cell` that lies off the grid, and the cell that is seen there.
template <typename Visit>
void lookAcrossEdges(const Topology& topology, Point cell, Visit visit)
{
    const Rect area = topology.area();
    for (int i = 0; i < 9; ++i) {
        const Point position = cell + Point{(i % 3) - 1, (i / 3) - 1};
        if (const std::optional<Point> seen = area.contains(position) ? std::nullopt : topology.cellSeenAt(position))
            visit(position, *seen);
    }
}

} // namespace

BigInt gapToEdges(const Topology& topology, const BigRect& bounds)
{
    const BigRect area = toBigRect(topology.area());
    BigInt across = std::min<BigInt>(bounds.x - area.x, area.x + area.width - bounds.x - bounds.width);
    BigInt down = std::min<BigInt>(bounds.y - area.y, area.y + area.height - bounds.y - bounds.height);
    if (topology.isFinite())
        return std::min(across, down);
    return topology.width > 0 ? across : down;
}

Result<Square> withCellsAcrossEdges(NodeStore& store, Square root, const Topology& topology, const BigRect& bounds)
{
    if (!toRect({bounds.x - 2, bounds.y - 2, bounds.width + 4, bounds.height + 4}))
        return fail(ErrorCode::OverLimit, translatable("HashLife", "The pattern reaches too far along the grid."));
    const Rect area = topology.area();
    const std::vector<Cell> rim = rimCells(store, root, topology, area, 1, maxEdgeCells);
    if (rim.size() >= maxEdgeCells)
        return fail(ErrorCode::OverLimit,
                    translatable("HashLife", "Too many cells touch the edges of the grid for HashLife."));

    // Edges are joined both ways, so a cell is seen by the cells that it sees.
    std::vector<Cell> copies;
    for (const Cell& cell : rim) {
        lookAcrossEdges(topology, cell.position, [&](Point, Point viewer) {
            lookAcrossEdges(topology, viewer, [&](Point position, Point seen) {
                if (seen == cell.position && (copies.empty() || copies.back().position != position))
                    copies.push_back({position, cell.state});
            });
        });
    }
    return withCells(store, root, copies);
}

Square withoutCellsOutside(NodeStore& store, Square root, const Topology& topology)
{
    // There are at most a few for each cell that was on an edge.
    std::vector<Cell> cells =
        rimCells(store, root, topology, topology.area().grown(2), 2, std::numeric_limits<std::size_t>::max());
    for (Cell& cell : cells)
        cell.state = 0;
    return withCells(store, root, cells);
}

} // namespace vivarium::hashlife
