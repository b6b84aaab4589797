#include "core/engines/tiles/tile_store.h"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace vivarium::tiles {

namespace {

/// A tile's share of the table and of the lists here and in the Schedule, when they have just grown.
constexpr std::size_t bookkeepingBytes = 256;
constexpr std::size_t fewestSlots = 64;
/// Leaves room for the widest neighbourhood below `coordinateLimit`.
constexpr std::int64_t farthestIndex = (coordinateLimit / tileSide) - 16;

} // namespace

void TileStore::FreeSlab::operator()(std::byte* slab) const
{
    ::operator delete(slab, std::align_val_t{cacheLine});
}

TileStore::TileStore(Grid grid, Layout layout, bool hasAges, std::size_t memoryBudget)
    : m_grid(std::move(grid))
    , m_layout(layout)
    , m_hasAges(hasAges)
    , m_tileBytes(sizeof(LiveTile) + (2 * sizeof(Plane) * layout.planeCount()) + (hasAges ? sizeof(TileAges) : 0))
    , m_capacity(memoryBudget / (m_tileBytes + bookkeepingBytes))
    , m_table(fewestSlots)
    , m_blankMemory(allocate(1))
    , m_blank(construct(m_blankMemory.get()))
{
}

TileStore::Slab TileStore::allocate(std::size_t tileCount) const
{
    return Slab(static_cast<std::byte*>(::operator new(tileCount * m_tileBytes, std::align_val_t{cacheLine})));
}

LiveTile* TileStore::construct(std::byte* memory) const
{
    auto* tile = new (memory) LiveTile;
    Plane* end = std::uninitialized_value_construct_n(tile->planes(m_layout, 0), 2 * m_layout.planeCount());
    if (m_hasAges)
        tile->ages = new (end) TileAges;
    return tile;
}

std::byte* TileStore::takeMemory()
{
    if (m_free.empty()) {
        const std::size_t count =
            std::min(std::clamp<std::size_t>(m_tiles.size(), 8, 1024), m_capacity - m_tiles.size());
        m_slabs.push_back(allocate(count));
        for (std::size_t i = count; i-- > 0;)
            m_free.push_back(m_slabs.back().get() + (i * m_tileBytes));
    }
    std::byte* memory = m_free.back();
    m_free.pop_back();
    return memory;
}

LiveTile& TileStore::obtain(Point index)
{
    if (LiveTile* tile = find(index))
        return *tile;
    if (std::max(std::abs(index.x), std::abs(index.y)) > farthestIndex)
        throw StoreFull{ErrorCode::OverLimit};
    if (m_tiles.size() >= m_capacity)
        throw StoreFull{ErrorCode::OutOfMemory};
    if (2 * m_tiles.size() >= m_table.size())
        rebuildTable(2 * m_table.size());

    LiveTile& tile = *construct(takeMemory());
    tile.index = index;
    m_grid.place(tile);
    m_tiles.push_back(&tile);
    m_table[slotOf(index)] = {index, &tile};

    for (int direction = NorthWest; direction <= SouthEast; ++direction) {
        const std::optional<Point> next = m_grid.neighbourOf(index, direction);
        LiveTile* neighbour = next ? find(*next) : nullptr;
        tile.neighbours[direction] = neighbour != nullptr ? neighbour : m_blank;
        if (neighbour != nullptr)
            neighbour->neighbours[SouthEast - direction] = &tile;
    }
    return tile;
}

void TileStore::removeIf(const std::function<bool(LiveTile&)>& isUnused)
{
    m_free.reserve(m_free.size() + m_tiles.size());
    std::erase_if(m_tiles, [&](LiveTile* tile) {
        if (!isUnused(*tile))
            return false;
        for (int direction = NorthWest; direction <= SouthEast; ++direction)
            tile->neighbours[direction]->neighbours[SouthEast - direction] = m_blank;
        m_free.push_back(reinterpret_cast<std::byte*>(tile));
        return true;
    });
    rebuildTable(m_table.size());
}

void TileStore::rebuildTable(std::size_t slotCount)
{
    m_table.assign(slotCount, {});
    for (LiveTile* tile : m_tiles)
        m_table[slotOf(tile->index)] = {tile->index, tile};
}

} // namespace vivarium::tiles
