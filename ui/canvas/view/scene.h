#pragma once

#include "core/render/camera.h"
#include "core/render/palette.h"

namespace vivarium {

/// All that a view draws.
struct Scene {
    Camera camera;
    Rule rule;
    Palette palette{Look{}, rule};
    Raster raster;
};

} // namespace vivarium
