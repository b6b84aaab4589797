#pragma once

#include "core/render/camera.h"
#include "core/render/palette.h"

#include <QImage>

// Cells as images. These need no display, and work on any thread.

namespace vivarium {

[[nodiscard]] QImage paintedImage(const Raster& raster, const Camera& camera, const Topology& topology,
                                  const Palette& palette);

/// The whole pattern, centred, in state colours. `size` is in device pixels.
[[nodiscard]] QImage thumbnail(const Pattern& pattern, const Rule& rule, QSize size, const Look& look = {});

} // namespace vivarium
