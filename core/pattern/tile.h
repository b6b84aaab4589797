#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vivarium {

/// 0 is dead. A rule has at most 256 states.
using State = std::uint8_t;

inline constexpr int tileLevel = 6;
inline constexpr int tileSide = 1 << tileLevel;

/// One bit for each cell of a 64x64 square: cell (x, y) is bit x of word y.
using Plane = std::array<std::uint64_t, tileSide>;

/// A 64x64 square of cells. Plane p holds bit p of every state; missing planes are zero.
using Tile = std::vector<Plane>;

[[nodiscard]] State stateAt(std::span<const Plane> tile, int x, int y);
/// Gives `state` to the cells of row y whose bit is set in `columns`, adding planes as needed.
void setStates(Tile& tile, int y, std::uint64_t columns, State state);
/// The cells that are not in state 0.
[[nodiscard]] Plane occupied(std::span<const Plane> tile);
[[nodiscard]] int countBits(const Plane& plane);
/// Swaps x and y.
void transpose(Plane& plane);
[[nodiscard]] std::uint64_t reverseBits(std::uint64_t word);

/// Bits `first` to `last - 1` of a row.
[[nodiscard]] constexpr std::uint64_t columnMask(int first, int last)
{
    return first >= last ? 0 : (~std::uint64_t{0} >> (tileSide - (last - first))) << first;
}

} // namespace vivarium
