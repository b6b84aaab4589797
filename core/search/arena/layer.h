#pragma once

#include "core/base/geometry.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

// The arena is a fixed square of tiles, each of 24 by 24 cells. With a border of 4 cells a tile fills 32 words of 32
// bits, which fit in registers and hold all that it needs for 4 generations.
namespace vivarium::search {

inline constexpr int arenaTiles = 64;
inline constexpr int arenaTileSide = 24;
inline constexpr int arenaSide = arenaTiles * arenaTileSide;
inline constexpr int generationsPerStep = 4;
/// A row of a tile lies in the middle of its word, with room for the border on each side.
inline constexpr int borderBits = generationsPerStep;

template <typename Visit>
void forEachBit(std::uint64_t bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Tile (x, y) is bit x of row y.
struct TileSet {
    std::array<std::uint64_t, arenaTiles> rows{};
    std::uint64_t usedRows = 0; ///< Exactly those that are not empty.

    [[nodiscard]] bool isEmpty() const { return usedRows == 0; }

    void setRow(int y, std::uint64_t tiles)
    {
        rows[y] = tiles;
        usedRows = (usedRows & ~(std::uint64_t{1} << y)) | (std::uint64_t{tiles != 0 ? 1U : 0U} << y);
    }
    void add(int y, std::uint64_t tiles)
    {
        rows[y] |= tiles;
        usedRows |= std::uint64_t{tiles != 0 ? 1U : 0U} << y;
    }
    void clear()
    {
        forEachBit(usedRows, [this](int y) { rows[y] = 0; });
        usedRows = 0;
    }

    [[nodiscard]] std::uint64_t usedColumns() const
    {
        std::uint64_t columns = 0;
        forEachBit(usedRows, [&](int y) { columns |= rows[y]; });
        return columns;
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachBit(usedRows, [&](int y) { forEachBit(rows[y], [&](int x) { visit(x, y); }); });
    }
};

/// A bit for each cell of the arena. Each column of tiles is dealt into four lists, row y going to list y mod 4. So a
/// vector loaded from one list has the rows just below those of a vector from the list before, with no shuffle.
class Layer {
public:
    static constexpr int lists = 4;
    static constexpr int wordsPerTile = arenaTileSide / lists; ///< In each list.
    /// With room for the widest vector to read past the last tile.
    static constexpr int listLength = (arenaTiles * wordsPerTile) + 8;
    static constexpr int columnLength = lists * listLength;

    /// A tile's words in its first list.
    [[nodiscard]] std::uint32_t* tile(int x, int y) { return &m_words[(x * columnLength) + (y * wordsPerTile)]; }
    [[nodiscard]] const std::uint32_t* tile(int x, int y) const
    {
        return &m_words[(x * columnLength) + (y * wordsPerTile)];
    }
    /// Row `y` of cells, in that column of tiles.
    [[nodiscard]] std::uint32_t& row(int column, int y) { return m_words[indexOfRow(column, y)]; }
    [[nodiscard]] std::uint32_t row(int column, int y) const { return m_words[indexOfRow(column, y)]; }

    using Words = std::array<std::uint64_t, arenaTileSide / 2>;
    [[nodiscard]] Words read(int x, int y) const
    {
        Words words{};
        for (std::ptrdiff_t list = 0; list < lists; ++list)
            std::memcpy(&words[list * wordsPerTile / 2], tile(x, y) + (list * listLength), sizeof words / lists);
        return words;
    }
    void write(int x, int y, const Words& words)
    {
        for (std::ptrdiff_t list = 0; list < lists; ++list)
            std::memcpy(tile(x, y) + (list * listLength), &words[list * wordsPerTile / 2], sizeof words / lists);
    }

private:
    static int indexOfRow(int column, int y) { return (column * columnLength) + ((y & 3) * listLength) + (y >> 2); }

    std::vector<std::uint32_t> m_words = std::vector<std::uint32_t>(std::size_t{arenaTiles} * columnLength);
};

} // namespace vivarium::search
