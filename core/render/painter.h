#pragma once

#include "core/render/camera.h"
#include "core/render/palette.h"

#include <span>

namespace vivarium {

/// Draws a raster as the camera sees it. `pixels` holds the camera's width times its height, row by row.
/// What the raster does not cover is drawn dead.
void paintCells(const Raster& raster, const Camera& camera, const Topology& topology, const Palette& palette,
                std::span<Colour> pixels);

} // namespace vivarium
