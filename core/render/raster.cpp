#include "core/render/raster.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vivarium {

namespace {

std::uint8_t densityOf(std::uint64_t population, int level)
{
    const double share = level < 32 ? static_cast<double>(population) / static_cast<double>(1ULL << (2 * level))
                                    : std::ldexp(static_cast<double>(population), -2 * level);
    return static_cast<std::uint8_t>(std::clamp(share * 255, 1.0, 255.0));
}

std::uint8_t ageAt(std::span<const Plane> freshness, int x, int y)
{
    return static_cast<std::uint8_t>(maxAge - stateAt(freshness, x, y));
}

/// The states of cells x to x + 7 of row y, one a byte, the first in the lowest.
std::uint64_t eightStates(std::span<const Plane> tile, int x, int y)
{
    static constexpr auto spread = [] {
        std::array<std::uint64_t, 256> table{};
        for (unsigned bits = 0; bits < 256; ++bits) {
            for (int i = 0; i < 8; ++i)
                table[bits] |= std::uint64_t{(bits >> i) & 1U} << (8 * i);
        }
        return table;
    }();
    std::uint64_t states = 0;
    for (std::size_t p = 0; p < tile.size(); ++p)
        states |= spread[(tile[p][y] >> x) & 0xFF] << p;
    return states;
}

/// One row of a tile, a byte for each cell.
std::array<State, tileSide> statesInRow(std::span<const Plane> tile, int y)
{
    std::array<std::uint64_t, tileSide / 8> words{};
    for (int i = 0; i < tileSide / 8; ++i) {
        words[i] = eightStates(tile, 8 * i, y);
        if constexpr (std::endian::native == std::endian::big)
            words[i] = std::byteswap(words[i]);
    }
    return std::bit_cast<std::array<State, tileSide>>(words);
}

/// Draws one tile. `part` is the visible part of it, in samples from its corner, which lies at sample `corner`.
struct TileDrawing {
    Raster& raster;
    Point corner;
    Rect part;
    std::span<const Plane> cells;
    std::span<const Plane> freshness;

    Sample* rowStart(int y) const
    {
        return &raster.at(static_cast<int>(corner.x + part.x), static_cast<int>(corner.y + y));
    }

    void drawCells() const
    {
        for (auto y = static_cast<int>(part.y); y < part.bottom(); ++y) {
            const auto states = statesInRow(cells, y);
            const auto fresh = statesInRow(freshness, y);
            std::array<Sample, tileSide> row;
            for (int x = 0; x < tileSide; ++x) {
                row[x] = {states[x], static_cast<std::uint8_t>(maxAge - fresh[x]),
                          static_cast<std::uint8_t>(states[x] != 0 ? 255 : 0)};
            }
            std::copy_n(row.begin() + part.x, part.width, rowStart(y));
        }
    }

    void drawBlocks(int shift) const
    {
        const int side = 1 << shift;
        const std::uint64_t visible =
            columnMask(static_cast<int>(part.x) << shift, static_cast<int>(part.right()) << shift);
        const Plane set = occupied(cells);
        for (auto j = static_cast<int>(part.y); j < part.bottom(); ++j) {
            std::array<std::uint16_t, tileSide / 2> counts{};
            std::array<std::uint16_t, tileSide / 2> shown{}; // A cell that is set, as 64 y + x.
            for (int y = j * side; y < (j + 1) * side; ++y) {
                for (std::uint64_t row = set[y] & visible; row != 0; row &= row - 1) {
                    const int x = std::countr_zero(row);
                    ++counts[x >> shift];
                    shown[x >> shift] = static_cast<std::uint16_t>((y * tileSide) + x);
                }
            }
            Sample* sample = rowStart(j);
            for (auto i = static_cast<int>(part.x); i < part.right(); ++i, ++sample) {
                if (counts[i] == 0)
                    continue;
                const int x = shown[i] % tileSide;
                const int y = shown[i] / tileSide;
                *sample = {stateAt(cells, x, y), ageAt(freshness, x, y),
                           static_cast<std::uint8_t>(std::max(1, (counts[i] * 255) >> (2 * shift)))};
            }
        }
    }
};

void drawTileAtSample(Raster& raster, Point corner, std::span<const Plane> cells, std::span<const Plane> freshness)
{
    const Viewport& viewport = raster.viewport;
    const int side = tileSide >> viewport.shift;
    const Rect part = Rect{-corner.x, -corner.y, viewport.width, viewport.height}.intersected({0, 0, side, side});
    const TileDrawing drawing{raster, corner, part, cells, freshness};
    if (viewport.shift == 0)
        drawing.drawCells();
    else
        drawing.drawBlocks(viewport.shift);
}

std::span<const Plane> planesOf(const Node* leaf)
{
    return leaf != nullptr ? std::span(leaf->tile()) : std::span<const Plane>();
}

const Node* childOf(const Node* node, int quadrant)
{
    return node != nullptr ? node->children()[quadrant].get() : nullptr;
}

Sample summaryOf(const Node* cells, const Node* freshness)
{
    const std::uint8_t density = densityOf(cells->population(), cells->level());
    if (cells->planeCount() == 1 && freshness == nullptr)
        return {1, maxAge, density};
    while (!cells->isLeaf()) {
        int quadrant = 0;
        while (!cells->children()[quadrant])
            ++quadrant;
        cells = childOf(cells, quadrant);
        freshness = childOf(freshness, quadrant);
    }
    const Plane& top = cells->tile().back();
    const auto y =
        static_cast<int>(std::ranges::find_if(top, [](std::uint64_t row) { return row != 0; }) - top.begin());
    const int x = std::countr_zero(top[y]);
    return {stateAt(cells->tile(), x, y), ageAt(planesOf(freshness), x, y), density};
}

/// `corner` is in samples.
void drawNode(Raster& raster, Point corner, int level, const Node* cells, const Node* freshness)
{
    const Viewport& viewport = raster.viewport;
    const std::int64_t side = std::int64_t{1} << (level - viewport.shift);
    const bool showsTrails = viewport.shift == 0 && freshness != nullptr;
    if ((cells == nullptr && !showsTrails) || corner.x >= viewport.width || corner.y >= viewport.height ||
        corner.x + side <= 0 || corner.y + side <= 0)
        return;
    if (side == 1) {
        raster.at(static_cast<int>(corner.x), static_cast<int>(corner.y)) = summaryOf(cells, freshness);
    } else if (level == tileLevel) {
        drawTileAtSample(raster, corner, planesOf(cells), planesOf(freshness));
    } else {
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const Point offset{(quadrant & 1) * (side / 2), (quadrant >> 1) * (side / 2)};
            drawNode(raster, corner + offset, level - 1, childOf(cells, quadrant), childOf(freshness, quadrant));
        }
    }
}

/// The node of that level whose top left cell is 2^level times `index`.
NodePtr nodeAt(const Pattern& pattern, int level, const BigPoint& index)
{
    const int rootLevel = std::max(pattern.level(), level + 1 + std::max(bitWidth(index.x), bitWidth(index.y)));
    const BigInt half = powerOfTwo(rootLevel - 1 - level);
    const BigPoint path{index.x + half, index.y + half};
    NodePtr node = pattern.rootAt(rootLevel);
    for (int bit = rootLevel - 1 - level; node && bit >= 0; --bit)
        node = node->children()[(2 * mpz_tstbit(path.y.get_mpz_t(), bit)) + mpz_tstbit(path.x.get_mpz_t(), bit)];
    return node;
}

} // namespace

Raster Raster::blank(const Viewport& viewport, bool hasAges)
{
    return {viewport, hasAges, std::vector<Sample>(static_cast<std::size_t>(viewport.width) * viewport.height), {}};
}

Raster rasterise(const Pattern& pattern, const Ages* ages, const Viewport& viewport)
{
    // Big integers find the four nodes that cover the viewport; below them, sample coordinates are small.
    const int blockBits =
        std::max<int>(tileLevel, std::bit_width(static_cast<unsigned>(std::max(viewport.width, viewport.height))));
    const int level = viewport.shift + blockBits;
    Raster raster = Raster::blank(viewport, ages != nullptr);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const BigPoint index{(viewport.origin.x >> blockBits) + (quadrant & 1),
                             (viewport.origin.y >> blockBits) + (quadrant >> 1)};
        const auto corner =
            toPoint({(index.x << blockBits) - viewport.origin.x, (index.y << blockBits) - viewport.origin.y});
        const NodePtr freshness = ages != nullptr ? nodeAt(ages->freshness(), level, index) : nullptr;
        drawNode(raster, *corner, level, nodeAt(pattern, level, index).get(), freshness.get());
    }
    return raster;
}

void drawTile(Raster& raster, Point corner, std::span<const Plane> cells, std::span<const Plane> freshness)
{
    const int shift = raster.viewport.shift;
    if (const auto origin = toPoint(raster.viewport.origin))
        drawTileAtSample(raster, Point{corner.x >> shift, corner.y >> shift} - *origin, cells, freshness);
}

Rect cellsIn(const Viewport& viewport)
{
    const auto cell = [&](const BigInt& origin, int sample) {
        return clampToInt64(BigInt(origin + sample) << viewport.shift, -coordinateLimit, coordinateLimit);
    };
    const Point first{cell(viewport.origin.x, 0), cell(viewport.origin.y, 0)};
    return {first.x, first.y, cell(viewport.origin.x, viewport.width) - first.x,
            cell(viewport.origin.y, viewport.height) - first.y};
}

} // namespace vivarium
