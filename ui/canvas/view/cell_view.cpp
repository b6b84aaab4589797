#include "ui/canvas/view/cell_view.h"

#include "ui/canvas/view/gl_view.h"
#include "ui/graphics/pictures.h"
#include "ui/graphics/shader/gl_support.h"
#include "ui/graphics/shader/shader_factory.h"

#include <QPainter>

#include <atomic>

namespace vivarium {
namespace {

class PaintedLayer : public QWidget {
public:
    PaintedLayer(std::function<void(QPainter&)> paint, QWidget* parent)
        : QWidget(parent)
        , m_paint(std::move(paint))
    {
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

CellView::CellView(QWidget* parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // The overlay is a widget of its own, so it looks the same over either view, and a new frame does not repaint it.
    m_overlayLayer = new PaintedLayer(
        [this](QPainter& painter) {
            if (m_overlay)
                m_overlay(painter);
        },
        this);
    if (!isGlAvailable()) {
        useSoftware();
        return;
    }
    m_cellLayer = m_glView = new GlView(m_scene, this);
    m_cellLayer->lower();
    connect(m_glView, &GlView::failed, this, &CellView::onGlFailed, Qt::QueuedConnection);
}

CellView::~CellView()
{
    delete m_cellLayer;
}

ShaderFactory CellView::shaderFactory() const
{
    if (!usesGl())
        return {};
    // The software view cannot show that engine's pictures, so there is no such engine once it has taken over.
    const auto isLost = std::make_shared<std::atomic<bool>>(false);
    connect(this, &CellView::glLost, this, [isLost] { *isLost = true; });
    return [isLost, factory = makeShaderFactory()](const EngineOptions& options) {
        return makeEngine(EngineKind::Shader, options, *isLost ? ShaderFactory() : factory);
    };
}

QSize CellView::pixelSize() const
{
    return size() * devicePixelRatio();
}

void CellView::setCamera(const Camera& camera)
{
    if (camera == m_scene.camera)
        return;
    m_scene.camera = camera;
    m_cellLayer->update();
    updateOverlay();
}

void CellView::setLook(const Look& look)
{
    if (std::exchange(m_look, look) != look)
        updatePalette();
}

void CellView::setRule(const Rule& rule)
{
    if (std::exchange(m_scene.rule, rule) != rule)
        updatePalette();
}

void CellView::setRaster(Raster raster)
{
    m_scene.raster = std::move(raster);
    if (m_glView)
        m_glView->rasterChanged();
    m_cellLayer->update();
}

void CellView::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    updateOverlay();
}

void CellView::updateOverlay()
{
    m_overlayLayer->update();
}

QImage CellView::picture()
{
    if (!m_glView)
        return paintedImage(m_scene.raster, m_scene.camera, m_scene.rule.topology(), m_scene.palette);
    m_glView->resize(size());
    QImage image = m_glView->grabFramebuffer().convertToFormat(QImage::Format_RGB32);
    image.setDevicePixelRatio(1);
    return image;
}

void CellView::resizeEvent(QResizeEvent* /*event*/)
{
    m_cellLayer->resize(size());
    m_overlayLayer->resize(size());
}

void CellView::onGlFailed()
{
    if (!m_glView)
        return;
    delete std::exchange(m_glView, nullptr);
    useSoftware();
    emit glLost();
}

void CellView::useSoftware()
{
    m_cellLayer = new PaintedLayer(
        [this](QPainter& painter) {
            QImage image = picture();
            if (image.size() != pixelSize())
                painter.fillRect(rect(), QColor::fromRgb(m_scene.palette.background()));
            image.setDevicePixelRatio(devicePixelRatio());
            painter.drawImage(0, 0, image);
        },
        this);
    m_cellLayer->setAttribute(Qt::WA_OpaquePaintEvent);
    m_cellLayer->resize(size());
    m_cellLayer->lower();
    m_cellLayer->show();
}

void CellView::updatePalette()
{
    m_scene.palette = Palette(m_look, m_scene.rule);
    if (m_glView)
        m_glView->paletteChanged();
    m_cellLayer->update();
}

} // namespace vivarium
