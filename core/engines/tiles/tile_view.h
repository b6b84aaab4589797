#pragma once

#include "core/engines/tiles/tile_store.h"
#include "core/render/raster.h"

namespace vivarium::tiles {

/// Reads one generation out of a store. It brings populations and ages up to date as it meets them.
class TileView {
public:
    /// The clock's parity is the generation's.
    TileView(const TileStore& store, std::uint64_t clock);

    [[nodiscard]] std::uint64_t population() const;
    /// The cells in odd states.
    [[nodiscard]] std::uint64_t oddPopulation() const;
    [[nodiscard]] std::optional<Rect> bounds() const;
    [[nodiscard]] Pattern pattern() const;
    /// Every tile and plane XORed together, as if `corner` were a tile's. It is the same wherever the cells lie.
    [[nodiscard]] Plane folded(Point corner) const;
    /// The store must have ages.
    [[nodiscard]] Ages ages() const;
    [[nodiscard]] Raster render(const Viewport& viewport) const;

    /// Whether the tile holds nothing in either generation, not even a trail.
    [[nodiscard]] bool isBlank(LiveTile& tile) const;

private:
    [[nodiscard]] int populationOf(LiveTile& tile) const;
    [[nodiscard]] std::span<const Plane> statesOf(LiveTile& tile) const;
    /// Empty without ages.
    [[nodiscard]] std::span<const Plane> freshnessOf(LiveTile& tile) const;
    [[nodiscard]] std::vector<LiveTile*> tilesIn(const Rect& cells) const;
    void drawWholeTiles(Raster& raster, std::span<LiveTile* const> tiles) const;

    const TileStore& m_store;
    std::uint64_t m_clock;
    int m_parity;
};

} // namespace vivarium::tiles
