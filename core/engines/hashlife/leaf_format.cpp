#include "core/engines/hashlife/leaf_format.h"

#include <algorithm>
#include <bit>

namespace vivarium::hashlife {
namespace {

constexpr std::uint32_t lowBitOfEachByte = 0x01010101;

/// Bit x of `nibble` becomes the low bit of byte x.
std::uint32_t spreadToBytes(std::uint32_t nibble)
{
    return (nibble * 0x00204081) & lowBitOfEachByte;
}

std::uint32_t gatherFromBytes(std::uint32_t word)
{
    return ((word & lowBitOfEachByte) * 0x10204080) >> 28;
}

} // namespace

LeafFormat::LeafFormat(int level, int states)
    : m_level(level)
    , m_planes(static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1))))
{
}

std::uint32_t LeafFormat::planeRow(const std::uint32_t* leaf, int plane, int y) const
{
    if (hasBytes())
        return gatherFromBytes(leaf[y] >> plane);
    return (leaf[(plane * planeWords) + (y / 2)] >> (16 * (y % 2))) & 0xFFFF;
}

State LeafFormat::stateAt(const std::uint32_t* leaf, int x, int y) const
{
    if (hasBytes())
        return static_cast<State>(leaf[y] >> (8 * x));
    std::uint32_t state = 0;
    for (int plane = 0; plane < m_planes; ++plane)
        state |= ((planeRow(leaf, plane, y) >> x) & 1) << plane;
    return static_cast<State>(state);
}

void LeafFormat::setState(std::uint32_t* leaf, int x, int y, State state) const
{
    const std::uint32_t change = stateAt(leaf, x, y) ^ state;
    if (hasBytes()) {
        leaf[y] ^= change << (8 * x);
        return;
    }
    for (int plane = 0; plane < m_planes; ++plane)
        leaf[(plane * planeWords) + (y / 2)] ^= ((change >> plane) & 1) << (x + (16 * (y % 2)));
}

int LeafFormat::countOdd(const std::uint32_t* leaf) const
{
    int count = 0;
    for (int y = 0; y < side(); ++y)
        count += std::popcount(planeRow(leaf, 0, y));
    return count;
}

LeafFormat::Rows LeafFormat::occupied(const std::uint32_t* leaf) const
{
    Rows rows{};
    for (int plane = 0; plane < m_planes; ++plane) {
        for (int y = 0; y < side(); ++y)
            rows[y] |= static_cast<std::uint16_t>(planeRow(leaf, plane, y));
    }
    return rows;
}

void LeafFormat::fromTile(const Tile& tile, int x, int y, std::uint32_t* leaf) const
{
    std::fill_n(leaf, words(), 0);
    const int planes = std::min(m_planes, static_cast<int>(tile.size()));
    for (int plane = 0; plane < planes; ++plane) {
        for (int row = 0; row < side(); ++row) {
            const auto bits = static_cast<std::uint32_t>(tile[plane][y + row] >> x);
            if (hasBytes())
                leaf[row] |= spreadToBytes(bits & 0xF) << plane;
            else
                leaf[(plane * planeWords) + (row / 2)] |= (bits & 0xFFFF) << (16 * (row % 2));
        }
    }
}

void LeafFormat::toTile(const std::uint32_t* leaf, int x, int y, Tile& tile) const
{
    for (int plane = 0; plane < m_planes; ++plane) {
        for (int row = 0; row < side(); ++row)
            tile[plane][y + row] |= std::uint64_t{planeRow(leaf, plane, row)} << x;
    }
}

} // namespace vivarium::hashlife
