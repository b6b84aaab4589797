#pragma once

#include "ui/graphics/shader/gl_tools.h"
#include "ui/graphics/shader/texture_picture.h"

#include <vector>

namespace vivarium {

/// Textures for frames. One is reused only when nobody else holds it, so the view never sees half a frame.
/// A picture may outlive the pool and its context.
class PicturePool {
public:
    [[nodiscard]] std::shared_ptr<const TexturePicture> take(Gl& gl, QSize size);

private:
    class Picture;
    std::vector<std::shared_ptr<Picture>> m_pictures;
};

} // namespace vivarium
