#include "core/engines/tiles/tile_view.h"

#include "core/engines/tiles/tile_ages.h"
#include "core/pattern/pattern_builder.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace vivarium::tiles {

namespace {

bool isClear(const Plane& plane)
{
    return std::accumulate(plane.begin(), plane.end(), std::uint64_t{0}, std::bit_or()) == 0;
}

/// `set` must not be clear.
Rect boundsWithin(const Plane& set)
{
    std::uint64_t columns = 0;
    Rows rows = 0;
    for (int y = 0; y < tileSide; ++y) {
        columns |= set[y];
        rows |= Rows{set[y] != 0} << y;
    }
    return Rect::spanning({std::countr_zero(columns), std::countr_zero(rows)},
                          {tileSide - 1 - std::countl_zero(columns), tileSide - 1 - std::countl_zero(rows)});
}

template <typename PlanesOf>
Pattern patternOf(const TileStore& store, const PlanesOf& planesOf)
{
    std::vector<PlacedLeaf> leaves;
    for (LiveTile* tile : store.tiles()) {
        std::span<const Plane> planes = planesOf(*tile);
        while (!planes.empty() && isClear(planes.back()))
            planes = planes.first(planes.size() - 1);
        if (!planes.empty())
            leaves.push_back({tile->index, Node::leaf(Tile(planes.begin(), planes.end()))});
    }
    return withLeaves({}, std::move(leaves));
}

} // namespace

TileView::TileView(const TileStore& store, std::uint64_t clock)
    : m_store(store)
    , m_clock(clock)
    , m_parity(static_cast<int>(clock % 2))
{
}

std::span<const Plane> TileView::statesOf(LiveTile& tile) const
{
    return tile.states(m_store.layout(), m_parity);
}

std::span<const Plane> TileView::freshnessOf(LiveTile& tile) const
{
    if (tile.ages == nullptr)
        return {};
    countAges(tile, m_store.layout(), m_clock);
    return tile.ages->freshness;
}

int TileView::populationOf(LiveTile& tile) const
{
    std::int16_t& population = tile.population[m_parity];
    if (population == LiveTile::uncounted) {
        const std::span<const Plane> states = statesOf(tile);
        population = static_cast<std::int16_t>(states.size() == 1 ? countBits(states[0]) : countBits(occupied(states)));
    }
    return population;
}

bool TileView::isBlank(LiveTile& tile) const
{
    return std::ranges::all_of(statesOf(tile), isClear) &&
           std::ranges::all_of(tile.states(m_store.layout(), m_parity ^ 1), isClear) &&
           std::ranges::all_of(freshnessOf(tile), isClear);
}

std::uint64_t TileView::population() const
{
    std::uint64_t total = 0;
    for (LiveTile* tile : m_store.tiles())
        total += populationOf(*tile);
    return total;
}

std::uint64_t TileView::oddPopulation() const
{
    std::uint64_t total = 0;
    for (LiveTile* tile : m_store.tiles())
        total += countBits(statesOf(*tile).front());
    return total;
}

std::optional<Rect> TileView::bounds() const
{
    std::optional<Rect> bounds;
    for (LiveTile* tile : m_store.tiles()) {
        const Point corner = cornerOf(tile->index);
        if (bounds && bounds->contains(corner) && bounds->contains(corner + Point{tileSide - 1, tileSide - 1}))
            continue;
        if (populationOf(*tile) == 0)
            continue;
        const Rect cells = boundsWithin(occupied(statesOf(*tile))).translated(corner);
        bounds = bounds ? bounds->united(cells) : cells;
    }
    return bounds;
}

Plane TileView::folded(Point corner) const
{
    std::array<Plane, 8> sums{};
    for (LiveTile* tile : m_store.tiles()) {
        const std::span<const Plane> states = statesOf(*tile);
        for (std::size_t p = 0; p < states.size() && tile->population[m_parity] != 0; ++p) {
            Plane sum = sums[p];
            for (int y = 0; y < tileSide; ++y)
                sum[y] ^= states[p][y];
            sums[p] = sum;
        }
    }
    Plane print{};
    for (int p = 0; p < m_store.layout().statePlanes; ++p) {
        for (int y = 0; y < tileSide; ++y)
            print[y] ^= std::rotr(sums[p][(y + corner.y) & (tileSide - 1)],
                                  static_cast<int>(corner.x & (tileSide - 1)) + (7 * p));
    }
    return print;
}

Pattern TileView::pattern() const
{
    return patternOf(m_store, [&](LiveTile& tile) { return statesOf(tile); });
}

Ages TileView::ages() const
{
    return Ages(patternOf(m_store, [&](LiveTile& tile) { return freshnessOf(tile); }));
}

std::vector<LiveTile*> TileView::tilesIn(const Rect& cells) const
{
    std::vector<LiveTile*> tiles;
    if (cells.isEmpty())
        return tiles;
    const Rect indices =
        Rect::spanning(tileIndexOf(cells.topLeft()), tileIndexOf({cells.right() - 1, cells.bottom() - 1}));
    if (indices.width > std::ssize(m_store.tiles()) / indices.height) {
        std::ranges::copy_if(m_store.tiles(), std::back_inserter(tiles),
                             [&](LiveTile* tile) { return indices.contains(tile->index); });
        return tiles;
    }
    for (std::int64_t y = indices.y; y < indices.bottom(); ++y) {
        for (std::int64_t x = indices.x; x < indices.right(); ++x) {
            if (LiveTile* tile = m_store.find({x, y}))
                tiles.push_back(tile);
        }
    }
    return tiles;
}

Raster TileView::render(const Viewport& viewport) const
{
    Raster raster = Raster::blank(viewport, m_store.hasAges());
    const std::vector<LiveTile*> tiles = tilesIn(cellsIn(viewport));
    if (viewport.shift >= tileLevel) {
        drawWholeTiles(raster, tiles);
        return raster;
    }
    for (LiveTile* tile : tiles) {
        const bool showsTrails = viewport.shift == 0 && m_store.hasAges();
        if (showsTrails || populationOf(*tile) > 0)
            drawTile(raster, cornerOf(tile->index), statesOf(*tile), freshnessOf(*tile));
    }
    return raster;
}

void TileView::drawWholeTiles(Raster& raster, std::span<LiveTile* const> tiles) const
{
    const Viewport& viewport = raster.viewport;
    const std::optional<Point> origin = toPoint(viewport.origin);
    if (!origin)
        return;
    const int shift = std::min(viewport.shift - tileLevel, 63);
    const double densityOfOne = std::ldexp(255.0, -2 * viewport.shift);
    std::vector<std::uint64_t> populations(raster.samples.size());
    for (LiveTile* tile : tiles) {
        const int population = populationOf(*tile);
        if (population == 0)
            continue;
        const Point at = Point{tile->index.x >> shift, tile->index.y >> shift} - *origin;
        const auto i = static_cast<std::size_t>((at.y * viewport.width) + at.x);
        Sample& sample = raster.samples[i];
        if (populations[i] == 0) {
            const Plane set = occupied(statesOf(*tile));
            const auto y = static_cast<int>(std::ranges::find_if(set, std::identity()) - set.begin());
            const int x = std::countr_zero(set[y]);
            sample.state = stateAt(statesOf(*tile), x, y);
            sample.age = static_cast<std::uint8_t>(maxAge - stateAt(freshnessOf(*tile), x, y));
        }
        populations[i] += population;
        sample.density =
            static_cast<std::uint8_t>(std::clamp(static_cast<double>(populations[i]) * densityOfOne, 1.0, 255.0));
    }
}

} // namespace vivarium::tiles
