#pragma once

#include "core/base/result.h"
#include "core/engines/tiles/grid.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace vivarium::tiles {

/// Thrown when a tile cannot be added. The store is unchanged.
struct StoreFull {
    ErrorCode code = ErrorCode::OutOfMemory;
};

/// The tiles of a world, found by index and linked to their neighbours. A tile that is absent is empty in both
/// generations. Tiles never move.
class TileStore {
public:
    TileStore(Grid grid, Layout layout, bool hasAges, std::size_t memoryBudget);
    TileStore(const TileStore&) = delete;
    TileStore& operator=(const TileStore&) = delete;

    [[nodiscard]] const Grid& grid() const { return m_grid; }
    [[nodiscard]] const Layout& layout() const { return m_layout; }
    [[nodiscard]] bool hasAges() const { return m_hasAges; }
    [[nodiscard]] std::span<LiveTile* const> tiles() const { return m_tiles; }
    /// How many tiles the memory budget allows.
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }

    /// Null if absent.
    [[nodiscard]] LiveTile* find(Point index) const { return m_table[slotOf(index)].tile; }
    /// Adds an empty tile if there is none. Throws StoreFull.
    LiveTile& obtain(Point index);
    /// Null if absent.
    [[nodiscard]] LiveTile* findNeighbour(const LiveTile& tile, int direction) const
    {
        return tile.neighbours[direction] != m_blank ? tile.neighbours[direction] : nullptr;
    }
    /// Like `obtain`, but null across a dead edge.
    LiveTile* obtainNeighbour(const LiveTile& tile, int direction)
    {
        if (tile.neighbours[direction] != m_blank)
            return tile.neighbours[direction];
        const std::optional<Point> index = m_grid.neighbourOf(tile.index, direction);
        return index ? &obtain(*index) : nullptr;
    }

    /// `isUnused` may hold only for tiles whose states and freshness are all zero.
    void removeIf(const std::function<bool(LiveTile&)>& isUnused);

private:
    struct Slot {
        Point index;
        LiveTile* tile = nullptr;
    };
    struct FreeSlab {
        void operator()(std::byte* slab) const;
    };
    using Slab = std::unique_ptr<std::byte, FreeSlab>;

    [[nodiscard]] std::size_t slotOf(Point index) const
    {
        const std::size_t mask = m_table.size() - 1;
        std::size_t slot = PointHash()(index) & mask;
        while (m_table[slot].tile != nullptr && m_table[slot].index != index)
            slot = (slot + 1) & mask;
        return slot;
    }
    void rebuildTable(std::size_t slotCount);
    [[nodiscard]] Slab allocate(std::size_t tileCount) const;
    [[nodiscard]] std::byte* takeMemory();
    [[nodiscard]] LiveTile* construct(std::byte* memory) const;

    Grid m_grid;
    Layout m_layout;
    bool m_hasAges;
    std::size_t m_tileBytes;
    std::size_t m_capacity;
    std::vector<LiveTile*> m_tiles;
    std::vector<Slot> m_table; ///< Open addressing, at most half full.
    std::vector<Slab> m_slabs;
    std::vector<std::byte*> m_free;
    Slab m_blankMemory;
    LiveTile* m_blank;
};

} // namespace vivarium::tiles
