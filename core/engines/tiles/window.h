#pragma once

#include "core/engines/tiles/tile_store.h"

#include <unordered_map>
#include <vector>

namespace vivarium::tiles {

/// A copy of some rows of a tile and of all that they see, on any topology, laid out as if the grid were flat.
class Window {
public:
    /// Copies `planeCount` planes, from `firstPlane` on.
    Window(const TileStore& store, int firstPlane, int planeCount);

    /// Rows are the tile's, and may lie off the grid, as may columns; cells that no cell on the grid sees are not set.
    void read(LiveTile& tile, int parity, int firstRow, int rowCount);

    /// One word a row, starting the rule's range above `firstRow`. Column 0 is the tile's own, and -1 lies west of it.
    /// A vector may be loaded from any row.
    [[nodiscard]] const std::uint64_t* column(int plane, int column) const { return &m_words[offsetOf(plane, column)]; }

private:
    [[nodiscard]] std::size_t offsetOf(int plane, int column) const
    {
        return (static_cast<std::size_t>(plane * (2 * m_sideColumns + 2)) + column + m_sideColumns) * m_stride;
    }
    void readPlain(LiveTile& tile, int parity, int top, int bottom);
    [[nodiscard]] const std::vector<Block>& blocksSeenBy(Point tileIndex);
    void add(const Block& block, const Plane* planes, Point at);
    void addLine(const Block& block, const Plane* planes, Point at);

    const TileStore& m_store;
    int m_firstPlane;
    int m_planeCount;
    int m_range;
    int m_sideColumns;
    std::size_t m_stride;
    std::unordered_map<Point, std::vector<Block>, PointHash> m_blocksSeen; ///< Joined edges are slow to work out.
    std::vector<std::uint64_t> m_words; ///< Each plane has a spare column in the east.
};

} // namespace vivarium::tiles
