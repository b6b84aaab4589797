#pragma once

#include "core/pattern/ages.h"

#include <QRect>

#include <cstdint>
#include <vector>

namespace vivarium {

/// A rectangle of texels, four words each, layer after layer.
struct Texels {
    Texels(QRect area, int layers);

    /// Word `x` of row `y`, both counted from the corner of the whole texture.
    [[nodiscard]] std::size_t indexOf(std::int64_t x, std::int64_t y, int layer = 0) const
    {
        return (4 * ((((std::int64_t{layer} * area.height()) + y - area.y()) * area.width()) - area.x())) + x;
    }

    QRect area;
    int layers;
    std::vector<std::uint32_t> words;
};

/// How a finite grid lies in textures. Their columns start at a multiple of 128 cells, left of the grid if need be, so
/// that neither a Pattern's tile nor a raster's sample straddles two texels. Bits off the grid are always 0.
/// Cells take one bit in each layer, and the freshness of their ages takes one byte.
class PackedGrid {
public:
    static constexpr int cellsPerTexel = 128;
    static constexpr int agesPerTexel = 16;

    PackedGrid(const Rect& area, int states);

    [[nodiscard]] const Rect& area() const { return m_area; }
    /// The cell at column 0 of row 0.
    [[nodiscard]] Point origin() const { return m_origin; }
    [[nodiscard]] int planes() const { return m_planes; }
    /// The texels that hold some of the grid's cells, or their ages.
    [[nodiscard]] QRect cellTexels(const Rect& cells) const;
    [[nodiscard]] QRect ageTexels(const Rect& cells) const;

    [[nodiscard]] Texels packCells(const Pattern& pattern) const;
    [[nodiscard]] Pattern unpackCells(const Texels& texels) const;
    [[nodiscard]] Texels packAges(const Ages& ages) const;
    [[nodiscard]] Ages unpackAges(const Texels& texels) const;

    [[nodiscard]] State stateAt(const Texels& texels, Point cell) const;
    void setState(Texels& texels, Point cell, State state) const;
    void setAge(Texels& texels, Point cell, int age) const;

private:
    template <typename Visit>
    void forEachRow(const Pattern& pattern, const Visit& visit) const;
    template <typename Fill>
    [[nodiscard]] Pattern patternFromRows(int planes, const Fill& fill) const;

    Rect m_area;
    Point m_origin;
    int m_planes;
};

} // namespace vivarium
