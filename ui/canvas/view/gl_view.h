#pragma once

#include "core/render/layout.h"
#include "ui/canvas/view/scene.h"
#include "ui/graphics/shader/gl_tools.h"

#include <QOpenGLWidget>

#include <array>
#include <memory>

namespace vivarium {

/// Draws a scene with OpenGL, pixel for pixel as `paintCells` does. Make one only if `isGlAvailable()`.
class GlView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// `scene` must outlive the view.
    GlView(const Scene& scene, QWidget* parent);
    ~GlView() override;

    void paletteChanged();
    void rasterChanged();

signals:
    /// The driver cannot draw the scene.
    void failed();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseGl();
    void uploadPalette();
    void uploadIcons(std::shared_ptr<const IconSheet> icons);
    [[nodiscard]] GLuint samplesTexture();
    [[nodiscard]] QOpenGLShaderProgram* programFor(const Layout& layout);
    void setUniforms(QOpenGLShaderProgram& program, const Layout& layout, int viewHeight);
    void holdUntilDrawn(std::shared_ptr<const DevicePicture> picture);

    const Scene& m_scene;
    std::unique_ptr<Gl> m_gl;
    std::array<std::unique_ptr<QOpenGLShaderProgram>, 96> m_programs;
    GLuint m_vertexArray = 0;
    GLuint m_paletteTexture = 0;
    GLuint m_iconsTexture = 0;
    std::shared_ptr<const IconSheet> m_icons; ///< What that texture holds. Null while no icons show.
    GLuint m_samplesTexture = 0;
    QSize m_samplesSize;
    bool m_isPaletteStale = true;
    bool m_isRasterStale = true;
    std::shared_ptr<const DevicePicture> m_drawnPicture;
    GLsync m_drawn = nullptr;
};

} // namespace vivarium
