#include "core/search/arena/cluster_finder.h"

#include <algorithm>

namespace vivarium::search {

bool ClusterFinder::takeClusters(Layer& ground, const TileSet& tiles, const Layer& cells, int reach, const Visit& visit)
{
    bool goesOn = true;
    tiles.forEach([&](int column, int row) {
        if (!goesOn) {
            ground.write(column, row, {});
            return;
        }
        std::uint32_t usedRows = 0;
        for (int y = 0; y < arenaTileSide; ++y)
            usedRows |= (ground.row(column, (row * arenaTileSide) + y) != 0 ? 1U : 0U) << y;
        forEachBit(usedRows, [&](int inTile) {
            const int y = (row * arenaTileSide) + inTile;
            while (const std::uint32_t bits = ground.row(column, y)) {
                flood(ground, {column, y, bits & (~bits + 1)}, reach);
                if (const auto corner = pack(cells); corner && goesOn)
                    goesOn = visit(m_shape, *corner);
            }
        });
    });
    return goesOn;
}

void ClusterFinder::flood(Layer& ground, Strip seed, int reach)
{
    m_count = 0;
    takeStrips(ground, seed.column, seed.y, 0, seed.bits);
    for (std::size_t next = 0; next < m_count; ++next) {
        const auto [column, y, bits] = m_strips[next];
        // In 64 bits, there is room on each side for what reaches the next tile.
        constexpr int margin = 16;
        constexpr std::uint32_t inTile = 0x0FFFFFF0;
        std::uint64_t near = std::uint64_t{bits} << margin;
        for (int i = 0; i < reach; ++i)
            near |= (near << 1) | (near >> 1);
        takeStrips(ground, column, y, reach, static_cast<std::uint32_t>(near >> margin));
        if (const auto west = static_cast<std::uint32_t>(near << (arenaTileSide - margin)) & inTile; west != 0)
            takeStrips(ground, column - 1, y, reach, west);
        if (const auto east = static_cast<std::uint32_t>(near >> (arenaTileSide + margin)) & inTile; east != 0)
            takeStrips(ground, column + 1, y, reach, east);
    }
}

/// Moves those bits of the rows around `y` from the ground to the strips.
void ClusterFinder::takeStrips(Layer& ground, int column, int y, int reach, std::uint32_t bits)
{
    if (const std::size_t needed = m_count + (2 * static_cast<std::size_t>(reach)) + 1; m_strips.size() < needed)
        m_strips.resize(2 * needed);
    std::size_t count = m_count;
    for (int other = y - reach; other <= y + reach; ++other) {
        std::uint32_t& row = ground.row(column, other);
        const std::uint32_t taken = row & bits;
        row ^= taken;
        m_strips[count] = {column, other, taken};
        count += taken != 0 ? 1 : 0;
    }
    m_count = count;
}

std::optional<Point> ClusterFinder::pack(const Layer& cells)
{
    std::size_t count = 0;
    for (Strip strip : std::span(m_strips).first(m_count)) {
        strip.bits &= cells.row(strip.column, strip.y);
        m_strips[count] = strip;
        count += strip.bits != 0 ? 1 : 0;
    }
    if (count == 0)
        return std::nullopt;
    const std::span strips = std::span(m_strips).first(count);

    const auto startOf = [](const Strip& strip) { return (strip.column * arenaTileSide) - borderBits; };
    int left = arenaSide;
    int top = arenaSide;
    int right = 0;
    int bottom = 0;
    for (const Strip& strip : strips) {
        left = std::min(left, startOf(strip) + std::countr_zero(strip.bits));
        right = std::max(right, startOf(strip) + 31 - std::countl_zero(strip.bits));
        top = std::min(top, strip.y);
        bottom = std::max(bottom, strip.y);
    }
    m_shape.blocksAcross = ((right - left) / 8) + 1;
    m_shape.blocks.assign(m_shape.blocksAcross * (((bottom - top) / 8) + 1), 0);
    for (const Strip& strip : strips) {
        const int skipped = std::countr_zero(strip.bits);
        const int x = startOf(strip) + skipped - left;
        const int y = strip.y - top;
        std::size_t block = (y / 8 * m_shape.blocksAcross) + (x / 8);
        for (std::uint64_t bits = std::uint64_t{strip.bits} >> skipped << (x % 8); bits != 0; bits >>= 8)
            m_shape.blocks[block++] |= (bits & 0xFF) << (8 * (y % 8));
    }
    return Point{left, top};
}

} // namespace vivarium::search
