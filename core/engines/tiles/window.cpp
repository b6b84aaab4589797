#include "core/engines/tiles/window.h"

#include <algorithm>
#include <bit>

namespace vivarium::tiles {

Window::Window(const TileStore& store, int firstPlane, int planeCount)
    : m_store(store)
    , m_firstPlane(firstPlane)
    , m_planeCount(planeCount)
    , m_range(store.grid().range())
    , m_sideColumns((m_range + tileSide - 1) / tileSide)
    , m_stride(tileSide + (2 * m_range) + (2 * maxLanes))
    , m_words(offsetOf(planeCount, -m_sideColumns))
{
}

void Window::read(LiveTile& tile, int parity, int firstRow, int rowCount)
{
    const Point corner = cornerOf(tile.index);
    const Rect seen = Rect{corner.x, corner.y + firstRow, tileSide, rowCount}.grown(m_range);
    if (tile.isPlain || (m_range <= tileSide && seen.intersected(m_store.grid().area()) == seen)) {
        readPlain(tile, parity, firstRow - m_range, firstRow + rowCount + m_range);
        return;
    }
    std::ranges::fill(m_words, 0);
    for (Block block : blocksSeenBy(tile.index)) {
        const auto above = static_cast<int>(std::max<std::int64_t>(seen.y - block.position.y, 0));
        block.height = static_cast<int>(std::min<std::int64_t>(block.height, seen.bottom() - block.position.y)) - above;
        LiveTile* source = block.height > 0 ? m_store.find(block.tileIndex) : nullptr;
        if (source == nullptr)
            continue;
        const Point down = block.isTwisted() ? block.step : Point{0, 1};
        block.x += above * static_cast<int>(down.x);
        block.y += above * static_cast<int>(down.y);
        const Plane* planes = source->planes(m_store.layout(), parity) + m_firstPlane;
        const Point at = block.position - Point{corner.x, seen.y - above};
        if (block.isTwisted())
            addLine(block, planes, at);
        else
            add(block, planes, at);
    }
}

const std::vector<Block>& Window::blocksSeenBy(Point tileIndex)
{
    // A ship can pass any number of tiles along the edge of a tube.
    constexpr std::size_t mostKept = 2048;
    if (m_blocksSeen.size() > mostKept)
        m_blocksSeen.clear();
    const auto [entry, isNew] = m_blocksSeen.try_emplace(tileIndex);
    std::vector<Block>& blocks = entry->second;
    if (isNew)
        m_store.grid().forEachBlock(m_store.grid().cellsOf(tileIndex).grown(m_range),
                                    [&blocks](const Block& block) { blocks.push_back(block); });
    return blocks;
}

void Window::readPlain(LiveTile& tile, int parity, int top, int bottom)
{
    const int planeCount = m_planeCount;
    const std::size_t planeStride = offsetOf(1, 0) - offsetOf(0, 0);
    const auto& near = tile.neighbours;
    const std::array<std::array<LiveTile*, 3>, 3> bands{{{near[NorthWest], near[North], near[NorthEast]},
                                                         {near[West], &tile, near[East]},
                                                         {near[SouthWest], near[South], near[SouthEast]}}};
    for (int band = 0; band < 3; ++band) {
        const int bandTop = (band - 1) * tileSide;
        const int first = std::max(top, bandTop);
        const int count = std::min(bottom, bandTop + tileSide) - first;
        for (int column = 0; count > 0 && column < 3; ++column) {
            const Plane* source = bands[band][column]->planes(m_store.layout(), parity) + m_firstPlane;
            std::uint64_t* target = &m_words[offsetOf(0, column - 1) + (first - top)];
            for (int plane = 0; plane < planeCount; ++plane) {
                if (count == 1)
                    target[plane * planeStride] = source[plane][first - bandTop];
                else
                    std::copy_n(&source[plane][first - bandTop], count, target + (plane * planeStride));
            }
        }
    }
}

void Window::add(const Block& block, const Plane* planes, Point at)
{
    const auto shift = static_cast<int>(at.x & (tileSide - 1));
    const std::uint64_t mask = columnMask(0, block.width);
    const int x = block.x;
    const int height = block.height;
    for (int plane = 0; plane < m_planeCount; ++plane) {
        const std::uint64_t* source = &planes[plane][block.y];
        std::uint64_t* target = &m_words[offsetOf(plane, static_cast<int>(at.x >> tileLevel)) + at.y];
        if (block.width == tileSide && shift == 0) {
            std::copy_n(source, height, target);
            continue;
        }
        for (int y = 0; y < height; ++y)
            target[y] |= ((source[y] >> x) & mask) << shift;
        if (shift + block.width > tileSide) {
            target += m_stride;
            for (int y = 0; y < height; ++y)
                target[y] |= ((source[y] >> x) & mask) >> (tileSide - shift);
        }
    }
}

void Window::addLine(const Block& block, const Plane* planes, Point at)
{
    const int length = block.width * block.height;
    const Point step = block.step;
    for (int plane = 0; plane < m_planeCount; ++plane) {
        std::uint64_t line = 0;
        Point cell{block.x, block.y};
        for (int i = 0; i < length; ++i, cell = cell + step)
            line |= ((planes[plane][cell.y] >> cell.x) & 1) << i;

        const auto shift = static_cast<int>(at.x & (tileSide - 1));
        std::uint64_t* target = &m_words[offsetOf(plane, static_cast<int>(at.x >> tileLevel)) + at.y];
        if (block.height == 1) {
            target[0] |= line << shift;
            target[m_stride] |= (line >> 1) >> (tileSide - 1 - shift);
            continue;
        }
        for (; line != 0; line &= line - 1)
            target[std::countr_zero(line)] |= std::uint64_t{1} << shift;
    }
}

} // namespace vivarium::tiles
