#include "ui/graphics/shader/word_texture.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace vivarium {

WordTexture::WordTexture(Gl& gl, QSize size, int layers)
    : m_gl(gl)
    , m_size(size)
    , m_layers(layers)
{
    gl.glGenTextures(1, &m_texture);
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
    // With the default filters an integer texture reads as zero, and there is no error.
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32UI, size.width(), size.height(), layers, 0, GL_RGBA_INTEGER,
                    GL_UNSIGNED_INT, nullptr);

    gl.glGenFramebuffers(1, &m_framebuffer);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    std::vector<GLenum> attachments;
    for (int layer = 0; layer < layers; ++layer) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + layer);
        gl.glFramebufferTextureLayer(GL_FRAMEBUFFER, attachments.back(), m_texture, 0, layer);
    }
    gl.glDrawBuffers(layers, attachments.data());
}

WordTexture::~WordTexture()
{
    // A lost context cannot be made current, and its objects have gone with it.
    if (!QOpenGLContext::currentContext())
        return;
    m_gl.glDeleteFramebuffers(1, &m_framebuffer);
    m_gl.glDeleteTextures(1, &m_texture);
}

void WordTexture::bindTo(int unit) const
{
    m_gl.glActiveTexture(GL_TEXTURE0 + unit);
    m_gl.glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
}

void WordTexture::draw()
{
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    m_gl.glViewport(0, 0, m_size.width(), m_size.height());
    drawEverywhere(m_gl);
}

void WordTexture::compute(QSize groups)
{
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    gl.glBindImageTexture(0, m_texture, 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_RGBA32UI);
    gl.glDispatchCompute(groups.width(), groups.height(), 1);
    gl.glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                       GL_TEXTURE_UPDATE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}

void WordTexture::write(const Texels& texels)
{
    const QRect area = texels.area;
    bindTo(0);
    m_gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, area.x(), area.y(), 0, area.width(), area.height(), m_layers,
                         GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels.words.data());
}

Texels WordTexture::read(QRect area) const
{
    Texels texels(area, m_layers);
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    for (int layer = 0; layer < m_layers; ++layer) {
        m_gl.glReadBuffer(GL_COLOR_ATTACHMENT0 + layer);
        m_gl.glReadPixels(area.x(), area.y(), area.width(), area.height(), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                          &texels.words[texels.indexOf(4 * area.x(), area.y(), layer)]);
    }
    return texels;
}

} // namespace vivarium
