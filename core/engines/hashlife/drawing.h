#pragma once

#include "core/engines/hashlife/measure.h"
#include "core/render/raster.h"

namespace vivarium::hashlife {

/// Like `rasterise`.
[[nodiscard]] Raster draw(const NodeStore& store, Populations& populations, Square root, const Viewport& viewport);

} // namespace vivarium::hashlife
