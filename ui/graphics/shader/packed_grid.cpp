#include "ui/graphics/shader/packed_grid.h"

#include "core/pattern/pattern_builder.h"

#include <bit>

namespace vivarium {
namespace {

constexpr std::uint32_t lowBitOfEachByte = 0x01010101;

/// Four bits become the lowest bits of four bytes, and back.
std::uint32_t spreadNibble(std::uint64_t bits)
{
    return (static_cast<std::uint32_t>(bits & 15) * 0x00204081U) & lowBitOfEachByte;
}

std::uint64_t gatherNibble(std::uint32_t bytes)
{
    return ((bytes & lowBitOfEachByte) * 0x10204080U) >> 28;
}

} // namespace

Texels::Texels(QRect area, int layers)
    : area(area)
    , layers(layers)
    , words(std::size_t{4} * area.width() * area.height() * layers)
{
}

PackedGrid::PackedGrid(const Rect& area, int states)
    : m_area(area)
    , m_origin{area.x & -cellsPerTexel, area.y}
    , m_planes(static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1))))
{
}

QRect PackedGrid::cellTexels(const Rect& cells) const
{
    const auto texelOf = [&](Point cell) {
        return QPoint(static_cast<int>((cell.x - m_origin.x) / cellsPerTexel), static_cast<int>(cell.y - m_origin.y));
    };
    return {texelOf(cells.topLeft()), texelOf({cells.right() - 1, cells.bottom() - 1})};
}

QRect PackedGrid::ageTexels(const Rect& cells) const
{
    constexpr int ratio = cellsPerTexel / agesPerTexel;
    const QRect texels = cellTexels(cells);
    return {texels.x() * ratio, texels.y(), texels.width() * ratio, texels.height()};
}

/// Visits each row of each plane of each tile, with the texture's column and row of its first cell.
template <typename Visit>
void PackedGrid::forEachRow(const Pattern& pattern, const Visit& visit) const
{
    pattern.forEachLeaf(m_area, [&](Point corner, const Node& leaf) {
        const Rect rows = Rect{corner.x, corner.y, tileSide, tileSide}.intersected(m_area);
        for (int plane = 0; plane < std::ssize(leaf.tile()); ++plane) {
            for (std::int64_t y = rows.y; y < rows.bottom(); ++y)
                visit(Point{corner.x, y} - m_origin, plane, leaf.tile()[plane][y - corner.y]);
        }
        return true;
    });
}

/// The inverse: `fill` returns the row's bits.
template <typename Fill>
Pattern PackedGrid::patternFromRows(int planes, const Fill& fill) const
{
    std::vector<PlacedLeaf> leaves;
    for (std::int64_t top = m_area.y & -tileSide; top < m_area.bottom(); top += tileSide) {
        for (std::int64_t left = m_origin.x; left < m_area.right(); left += tileSide) {
            Tile tile(planes);
            for (std::int64_t y = std::max(top, m_area.y); y < std::min(top + tileSide, m_area.bottom()); ++y) {
                for (int plane = 0; plane < planes; ++plane)
                    tile[plane][y - top] = fill(Point{left, y} - m_origin, plane);
            }
            if (NodePtr leaf = Node::leaf(std::move(tile)))
                leaves.push_back({{left >> tileLevel, top >> tileLevel}, std::move(leaf)});
        }
    }
    return withLeaves({}, std::move(leaves));
}

Texels PackedGrid::packCells(const Pattern& pattern) const
{
    Texels texels(cellTexels(m_area), m_planes);
    forEachRow(pattern, [&](Point start, int plane, std::uint64_t bits) {
        const std::size_t index = texels.indexOf(start.x / 32, start.y, plane);
        texels.words.at(index) = static_cast<std::uint32_t>(bits);
        texels.words.at(index + 1) = static_cast<std::uint32_t>(bits >> 32);
    });
    return texels;
}

Pattern PackedGrid::unpackCells(const Texels& texels) const
{
    return patternFromRows(m_planes, [&](Point start, int plane) {
        const std::size_t index = texels.indexOf(start.x / 32, start.y, plane);
        return texels.words[index] | (std::uint64_t{texels.words[index + 1]} << 32);
    });
}

Texels PackedGrid::packAges(const Ages& ages) const
{
    Texels texels(ageTexels(m_area), 1);
    forEachRow(ages.freshness(), [&](Point start, int plane, std::uint64_t bits) {
        for (std::uint32_t* word = &texels.words[texels.indexOf(start.x / 4, start.y)]; bits != 0; bits >>= 4)
            *word++ |= spreadNibble(bits) << plane;
    });
    return texels;
}

Ages PackedGrid::unpackAges(const Texels& texels) const
{
    return Ages(patternFromRows(8, [&](Point start, int plane) {
        const std::uint32_t* words = &texels.words[texels.indexOf(start.x / 4, start.y)];
        std::uint64_t bits = 0;
        for (int word = 0; word < tileSide / 4; ++word)
            bits |= gatherNibble(words[word] >> plane) << (4 * word);
        return bits;
    }));
}

State PackedGrid::stateAt(const Texels& texels, Point cell) const
{
    const auto [x, y] = cell - m_origin;
    std::uint32_t state = 0;
    for (int plane = 0; plane < m_planes; ++plane)
        state |= ((texels.words[texels.indexOf(x / 32, y, plane)] >> (x % 32)) & 1) << plane;
    return static_cast<State>(state);
}

void PackedGrid::setState(Texels& texels, Point cell, State state) const
{
    const auto [x, y] = cell - m_origin;
    for (int plane = 0; plane < m_planes; ++plane) {
        std::uint32_t& word = texels.words[texels.indexOf(x / 32, y, plane)];
        word = (word & ~(1U << (x % 32))) | (((std::uint32_t{state} >> plane) & 1) << (x % 32));
    }
}

void PackedGrid::setAge(Texels& texels, Point cell, int age) const
{
    const auto [x, y] = cell - m_origin;
    const std::int64_t shift = 8 * (x % 4);
    std::uint32_t& word = texels.words[texels.indexOf(x / 4, y)];
    word = (word & ~(0xFFU << shift)) | (static_cast<std::uint32_t>(maxAge - age) << shift);
}

} // namespace vivarium
