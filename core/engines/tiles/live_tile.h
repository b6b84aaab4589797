#pragma once

#include "core/base/geometry.h"
#include "core/pattern/tile.h"

#include <array>
#include <cstdint>
#include <span>

namespace vivarium::tiles {

/// Bit y stands for row y of a tile.
using Rows = std::uint64_t;

inline constexpr std::size_t cacheLine = 64;
/// The most rows that a vector holds on any target.
inline constexpr int maxLanes = 8;
inline constexpr int agePlanes = 8;
inline constexpr int stampPlanes = 4;

/// The places in the 3x3 square of tiles around a tile, row by row and without the middle.
enum Direction { NorthWest, North, NorthEast, West, East, SouthWest, South, SouthEast };

[[nodiscard]] constexpr Point tileIndexOf(Point cell)
{
    return {cell.x >> tileLevel, cell.y >> tileLevel};
}

[[nodiscard]] constexpr Point cornerOf(Point tileIndex)
{
    return {tileIndex.x * tileSide, tileIndex.y * tileSide};
}

/// The part of a tile that lies on the grid, and where the next cells are found in the tiles around it.
struct alignas(cacheLine) Outline {
    Plane inside{};
    Rows rows = 0;
    int firstColumn = 0;
    int lastColumn = 0;
    int firstRow = 0;
    int lastRow = 0;
    int westColumn = 0; ///< The last column of the tile to the west.
    int eastColumn = 0;
    int northRow = 0;
    int southRow = 0;
    std::uint64_t seenFromWest = 0; ///< The columns within the rule's range of the tile to the west.
    std::uint64_t seenFromEast = 0;
};

/// The planes that a tile keeps for each generation: those of the states, and for some rules one more.
struct Layout {
    enum class Extra {
        None,
        Alive,   ///< The cells in state 1, where higher states are dying.
        Changed, ///< At least the cells that differ from two generations ago.
    };

    int statePlanes = 1;
    Extra extra = Extra::None;

    [[nodiscard]] int planeCount() const { return statePlanes + (extra == Extra::None ? 0 : 1); }
    [[nodiscard]] int alivePlane() const { return extra == Extra::Alive ? statePlanes : 0; }
};

/// `maxAge` less the age of each cell, as of the generation `countedAt` on the engine's clock.
struct TileAges {
    alignas(cacheLine) std::array<Plane, agePlanes> freshness{};
    /// For each cell, how long after that it was last seen to have changed, or 0.
    std::array<Plane, stampPlanes> stamps{};
    std::uint64_t countedAt = 0;
};

/// 64x64 cells in the last even and the last odd generation. Cells off the grid are always 0.
struct alignas(cacheLine) LiveTile {
    static constexpr std::int16_t uncounted = -1;

    /// By Direction, around a torus too. Never null: where there is no tile, there is one blank stand-in.
    std::array<LiveTile*, 8> neighbours{};
    Point index;
    const Outline* outline = nullptr;
    TileAges* ages = nullptr;
    Rows dueRows = 0;                         ///< Used by the Schedule while it gathers a generation's work.
    std::array<std::int16_t, 2> population{}; ///< By parity; may be `uncounted`.
    bool isPlain = false;  ///< All that its cells see is in the 3x3 tiles around it, lined up as on the plane.
    bool isLinked = false; ///< All that its cells see is found through `neighbours` and `outline`.

    /// They follow the tile in memory, so a neighbour's cells are read without a look at the neighbour itself.
    [[nodiscard]] Plane* planes(const Layout& layout, int parity)
    {
        return reinterpret_cast<Plane*>(this + 1) + (parity * layout.planeCount());
    }

    [[nodiscard]] std::span<Plane> states(const Layout& layout, int parity)
    {
        return {planes(layout, parity), static_cast<std::size_t>(layout.statePlanes)};
    }
};

/// One tile's share of a generation. The kernel fills in what differs from two generations before.
struct Visit {
    LiveTile* tile = nullptr;
    Rows due = 0;
    Rows changed = 0;
    bool changedInWest = false; ///< Within `Outline::seenFromWest`.
    bool changedInEast = false;
    bool isLoad = false; ///< For an edit: the tile was empty before it.
};

} // namespace vivarium::tiles
