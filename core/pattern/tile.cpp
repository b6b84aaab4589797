#include "core/pattern/tile.h"

#include <bit>

namespace vivarium {

State stateAt(std::span<const Plane> tile, int x, int y)
{
    unsigned state = 0;
    for (std::size_t p = 0; p < tile.size(); ++p)
        state |= static_cast<unsigned>((tile[p][y] >> x) & 1U) << p;
    return static_cast<State>(state);
}

void setStates(Tile& tile, int y, std::uint64_t columns, State state)
{
    if (const auto needed = static_cast<std::size_t>(std::bit_width(state)); tile.size() < needed)
        tile.resize(needed);
    for (std::size_t p = 0; p < tile.size(); ++p)
        tile[p][y] = ((state >> p) & 1) != 0 ? tile[p][y] | columns : tile[p][y] & ~columns;
}

Plane occupied(std::span<const Plane> tile)
{
    Plane any{};
    for (const Plane& plane : tile) {
        for (int y = 0; y < tileSide; ++y)
            any[y] |= plane[y];
    }
    return any;
}

int countBits(const Plane& plane)
{
    // Baseline x86-64 has no popcount instruction, and this vectorises: four 16-bit sums a word.
    std::uint64_t sums = 0;
    for (std::uint64_t word : plane) {
        word -= (word >> 1) & 0x5555555555555555U;
        word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
        word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU;
        sums += (word + (word >> 8)) & 0x00FF00FF00FF00FFU;
    }
    return static_cast<int>((sums * 0x0001000100010001U) >> 48);
}

void transpose(Plane& plane)
{
    // Swaps the off-diagonal halves of ever smaller squares.
    std::uint64_t mask = 0x00000000FFFFFFFFU;
    for (int half = tileSide / 2; half > 0; half /= 2, mask ^= mask << half) {
        for (int top = 0; top < tileSide; top += 2 * half) {
            for (int y = top; y < top + half; ++y) {
                const std::uint64_t differing = ((plane[y] >> half) ^ plane[y + half]) & mask;
                plane[y] ^= differing << half;
                plane[y + half] ^= differing;
            }
        }
    }
}

std::uint64_t reverseBits(std::uint64_t word)
{
    word = ((word >> 1) & 0x5555555555555555U) | ((word & 0x5555555555555555U) << 1);
    word = ((word >> 2) & 0x3333333333333333U) | ((word & 0x3333333333333333U) << 2);
    word = ((word >> 4) & 0x0F0F0F0F0F0F0F0FU) | ((word & 0x0F0F0F0F0F0F0F0FU) << 4);
    return std::byteswap(word);
}

} // namespace vivarium
