#include "core/render/layout.h"

#include <cstdlib>

namespace vivarium {
namespace {

/// With these, every sum in `rasterColumn` fits 32 bits.
constexpr int maxZoomDifference = 12;
constexpr std::int64_t farAway = std::int64_t{1} << 29;

struct SampleSpan {
    std::int64_t first;
    std::int64_t count;
};

SampleSpan gridSpan(std::int64_t start, std::int64_t side, const BigInt& origin, int shift, int samples)
{
    const std::int64_t beyond = samples + 2;
    if (side == 0)
        return {-2, beyond + 2};
    const std::int64_t first = clampToInt64((toBig(start) >> shift) - origin, -2, beyond);
    const std::int64_t end = clampToInt64((toBig(start + side - 1) >> shift) + 1 - origin, -2, beyond);
    return {first, end - first};
}

std::int64_t phaseOf(const BigInt& origin, int spacing)
{
    return static_cast<std::int64_t>(mpz_fdiv_ui(origin.get_mpz_t(), spacing)) + 1;
}

} // namespace

Layout::Layout(const Camera& camera, const Topology& topology, const Raster& shown, const Palette& palette)
    : width(camera.width())
    , height(camera.height())
    , lattice(camera.lattice())
    , gridPixels{-1, -1, width + 2, height + 2}
    , majorSpacing(palette.showsBlocks() ? 2 : 10)
{
    const Viewport& raster = shown.viewport;
    const Viewport view = camera.viewport();
    const SampleSpan columns = gridSpan(topology.area().x, topology.width, view.origin.x, view.shift, view.width);
    const SampleSpan rows = gridSpan(topology.area().y, topology.height, view.origin.y, view.shift, view.height);
    grid = {columns.first, rows.first, columns.count, rows.count};
    const bool showsIcons = palette.icons(lattice.cellPixels()) != nullptr;
    lattice.isGapless = palette.shape() == CellShape::Gapless && !showsIcons;
    if (lattice.tiling == Tiling::Square) {
        // The first pixel that shows a sample. The bias keeps what is divided positive.
        const auto pixelOf = [this](std::int64_t sample, int offset) {
            const std::int64_t bias = 4 * std::int64_t{lattice.cellWidth};
            return (((sample * lattice.cellWidth) - offset + ((bias + 1) * lattice.grain) - 1) / lattice.grain) - bias;
        };
        const Point first{pixelOf(grid.x, lattice.offsetX), pixelOf(grid.y, lattice.offsetY)};
        gridPixels = {first.x, first.y, pixelOf(grid.right(), lattice.offsetX) - first.x,
                      pixelOf(grid.bottom(), lattice.offsetY) - first.y};
        isRound = palette.shape() == CellShape::Round && lattice.hasGaps() && !showsIcons;
        glow = showsIcons ? 0 : palette.glow();
    }
    const int lag = palette.showsBlocks() && shown.isOddGeneration ? 1 : 0;
    majorPhase = {phaseOf(view.origin.x + lag, majorSpacing), phaseOf(view.origin.y + lag, majorSpacing)};

    if (std::abs(view.shift - raster.shift) > maxZoomDifference) {
        rasterOffset = {farAway, farAway};
        return;
    }
    finer = std::max(view.shift - raster.shift, 0);
    coarser = std::max(raster.shift - view.shift, 0);
    rasterOffset = {clampToInt64((view.origin.x << finer) - (raster.origin.x << coarser), -farAway, farAway),
                    clampToInt64((view.origin.y << finer) - (raster.origin.y << coarser), -farAway, farAway)};
}

} // namespace vivarium
