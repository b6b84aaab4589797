#pragma once

#include "ui/graphics/shader/gl_tools.h"
#include "ui/graphics/shader/packed_grid.h"

namespace vivarium {

/// An array texture of four 32-bit words a texel, with a framebuffer that draws to all its layers at once.
/// Its context must be current for every call, and for its destruction.
class WordTexture {
public:
    WordTexture(Gl& gl, QSize size, int layers);
    ~WordTexture();
    WordTexture(const WordTexture&) = delete;
    WordTexture& operator=(const WordTexture&) = delete;

    [[nodiscard]] QRect area() const { return {QPoint(), m_size}; }

    void bindTo(int unit) const;
    /// Runs the bound program on every texel.
    void draw();
    /// Runs the bound compute shader in so many work groups, with this as its image 0.
    void compute(QSize groups);

    void write(const Texels& texels);
    [[nodiscard]] Texels read(QRect area) const;

private:
    Gl& m_gl;
    QSize m_size;
    int m_layers;
    GLuint m_texture = 0;
    GLuint m_framebuffer = 0;
};

} // namespace vivarium
