#include "core/engines/tiles/window.h"

#include <algorithm>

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
    if (tile.isPlain) {
        readPlain(tile, parity, firstRow - m_range, firstRow + rowCount + m_range);
        return;
    }
    std::ranges::fill(m_words, 0);
    const Grid& grid = m_store.grid();
    const Point corner = cornerOf(tile.index);
    const Rect cells = grid.cellsOf(tile).intersected({corner.x, corner.y + firstRow, tileSide, rowCount});
    grid.forEachBlock(cells.grown(m_range), [&](const Block& block) {
        if (LiveTile* source = m_store.find(block.tileIndex))
            add(block, source->planes(m_store.layout(), parity) + m_firstPlane, corner + Point{0, firstRow - m_range});
    });
}

void Window::readPlain(LiveTile& tile, int parity, int top, int bottom)
{
    const auto& near = tile.neighbours;
    const std::array<std::array<LiveTile*, 3>, 3> bands{{{near[NorthWest], near[North], near[NorthEast]},
                                                         {near[West], &tile, near[East]},
                                                         {near[SouthWest], near[South], near[SouthEast]}}};
    for (int band = 0; band < 3; ++band) {
        const int bandTop = (band - 1) * tileSide;
        const int first = std::max(top, bandTop);
        const int count = std::min(bottom, bandTop + tileSide) - first;
        for (int plane = 0; count > 0 && plane < m_planeCount; ++plane) {
            for (int column = 0; column < 3; ++column) {
                const Plane& source = bands[band][column]->planes(m_store.layout(), parity)[m_firstPlane + plane];
                std::copy_n(&source[first - bandTop], count, &m_words[offsetOf(plane, column - 1) + (first - top)]);
            }
        }
    }
}

void Window::add(const Block& block, const Plane* planes, Point origin)
{
    const Point at = block.position - origin;
    const auto shift = static_cast<int>(at.x & (tileSide - 1));
    const std::uint64_t mask = columnMask(0, block.width);
    const int x = block.x;
    const int height = block.height;
    for (int plane = 0; plane < m_planeCount; ++plane) {
        const std::uint64_t* source = &planes[plane][block.y];
        std::uint64_t* target = &m_words[offsetOf(plane, static_cast<int>(at.x >> tileLevel)) + at.y];
        for (int y = 0; y < height; ++y)
            target[y] |= ((source[y] >> x) & mask) << shift;
        if (shift + block.width > tileSide) {
            target += m_stride;
            for (int y = 0; y < height; ++y)
                target[y] |= ((source[y] >> x) & mask) >> (tileSide - shift);
        }
    }
}

} // namespace vivarium::tiles
