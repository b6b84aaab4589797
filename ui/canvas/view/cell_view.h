#pragma once

#include "core/engines/engines.h"
#include "ui/canvas/view/scene.h"

#include <QWidget>

#include <functional>

namespace vivarium {

class GlView;

/// Shows cells, through OpenGL 3.3 where there is any and in software otherwise. It takes no input: mouse and touch
/// events go to its parent. Make the first one before showing its window, or Qt creates the native window anew.
class CellView : public QWidget {
    Q_OBJECT

public:
    /// Draws over the cells, in logical pixels.
    using Overlay = std::function<void(QPainter&)>;

    explicit CellView(QWidget* parent = nullptr);
    ~CellView() override;

    [[nodiscard]] bool usesGl() const { return m_glView != nullptr; }
    /// For the Simulation whose frames this view shows; empty without OpenGL. It may outlive the view.
    [[nodiscard]] ShaderFactory shaderFactory() const;

    /// The size in device pixels, which the camera should have.
    [[nodiscard]] QSize pixelSize() const;

    /// Until a new raster comes, the last one is drawn where its cells now lie.
    void setCamera(const Camera& camera);
    void setLook(const Look& look);
    void setRule(const Rule& rule);
    void setRaster(Raster raster);
    [[nodiscard]] const Palette& colours() const { return m_scene.palette; }

    void setOverlay(Overlay overlay);
    /// A new camera redraws the overlay; a new raster does not.
    void updateOverlay();

    /// The cells as they are on screen, in device pixels, without the overlay.
    [[nodiscard]] QImage picture();

signals:
    /// The driver failed, and the view now draws in software. It cannot show the shader engine's rasters any more.
    void glLost();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void onGlFailed();
    void useSoftware();
    void updatePalette();

    Scene m_scene;
    Look m_look;
    Overlay m_overlay;
    QWidget* m_cellLayer = nullptr;
    QWidget* m_overlayLayer = nullptr;
    GlView* m_glView = nullptr;
};

} // namespace vivarium
