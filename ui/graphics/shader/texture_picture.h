#pragma once

#include "core/render/raster.h"

#include <qopengl.h>

namespace vivarium {

/// A raster's samples in a finished RGBA8 texture of the application's share group, one texel each. Nothing writes
/// to the texture while this object lives, so whoever draws from it holds it until the drawing is done.
class TexturePicture : public DevicePicture {
public:
    [[nodiscard]] virtual GLuint texture() const = 0;
};

} // namespace vivarium
