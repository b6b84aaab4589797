#pragma once

#include "core/render/camera.h"
#include "core/render/palette.h"

namespace vivarium {

/// Where everything falls in a view, in numbers small enough for a shader. "Samples" are those of the camera's
/// viewport; the raster may be an older one, from another place or zoom.
struct Layout {
    Layout(const Camera& camera, const Topology& topology, const Raster& shown, const Palette& palette);

    /// The raster's column or row that shows a sample's. It may lie outside the raster.
    [[nodiscard]] std::int64_t rasterColumn(std::int64_t x) const { return ((x << finer) + rasterOffset.x) >> coarser; }
    [[nodiscard]] std::int64_t rasterRow(std::int64_t y) const { return ((y << finer) + rasterOffset.y) >> coarser; }
    /// Whether the gap after that column or row of samples is a major grid line.
    [[nodiscard]] bool isMajorColumn(std::int64_t x) const { return (x + majorPhase.x) % majorSpacing == 0; }
    [[nodiscard]] bool isMajorRow(std::int64_t y) const { return (y + majorPhase.y) % majorSpacing == 0; }

    int width;
    int height;
    Lattice lattice;
    Rect grid;        ///< The samples on the grid, cut off a little beyond the view.
    Rect gridPixels;  ///< The same in pixels. On hexagons and triangles, the whole view.
    int majorSpacing; ///< Major lines outline Margolus blocks, if the rule has them.
    Point majorPhase;
    // Only squares that show no icons have these.
    bool isRound = false;
    int glow = 0;

    int finer = 0; ///< By how many powers of two the raster is finer than the view, or coarser.
    int coarser = 0;
    Point rasterOffset;
};

} // namespace vivarium
