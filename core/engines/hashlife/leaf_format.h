#pragma once

#include "core/pattern/tile.h"

#include <array>
#include <cstdint>

namespace vivarium::hashlife {

/// How the cells of a leaf lie in its 32-bit words. The empty leaf is all zeros.
class LeafFormat {
public:
    static constexpr int planeLevel = 4;
    static constexpr int planeWords = 8;
    static constexpr int byteLevel = 2;
    static constexpr int maxPlanes = 8;
    using Words = std::array<std::uint32_t, planeWords * maxPlanes>;
    /// Cell (x, y) is bit x of row y.
    using Rows = std::array<std::uint16_t, 1 << planeLevel>;

    /// 16x16 cells, with a plane for each bit of the state. Word i of a plane holds row 2i, and above it row 2i + 1.
    [[nodiscard]] static LeafFormat bitPlanes(int states) { return {planeLevel, states}; }
    /// 4x4 cells, a byte each, a word a row.
    [[nodiscard]] static LeafFormat bytes(int states) { return {byteLevel, states}; }

    [[nodiscard]] int level() const { return m_level; }
    [[nodiscard]] int side() const { return 1 << m_level; }
    [[nodiscard]] int planes() const { return m_planes; }
    [[nodiscard]] int words() const { return hasBytes() ? side() : planeWords * m_planes; }

    [[nodiscard]] State stateAt(const std::uint32_t* leaf, int x, int y) const;
    void setState(std::uint32_t* leaf, int x, int y, State state) const;
    /// The cells that are not in state 0.
    [[nodiscard]] Rows occupied(const std::uint32_t* leaf) const;
    /// How many cells are in odd states.
    [[nodiscard]] int countOdd(const std::uint32_t* leaf) const;

    /// Reads the square whose top left cell is (x, y).
    void fromTile(const Tile& tile, int x, int y, std::uint32_t* leaf) const;
    /// Writes into an empty square of a tile that has `planes()` planes.
    void toTile(const std::uint32_t* leaf, int x, int y, Tile& tile) const;

private:
    LeafFormat(int level, int states);

    [[nodiscard]] bool hasBytes() const { return m_level == byteLevel; }
    [[nodiscard]] std::uint32_t planeRow(const std::uint32_t* leaf, int plane, int y) const;

    int m_level;
    int m_planes;
};

} // namespace vivarium::hashlife
