#include "ui/canvas/navigation/pane.h"

#include "ui/canvas/canvas.h"

#include <QEvent>

namespace vivarium {

Pane::Pane(Context& context)
    : m_cells(new CellView(this))
{
    const auto takeLook = [this, &canvas = context.canvas] { m_cells->setLook(canvas.look()); };
    connect(&context.canvas, &Canvas::lookChanged, this, takeLook);
    takeLook();
}

void Pane::setDocument(Document* document)
{
    if (m_document == document)
        return;
    if (m_document)
        m_document->disconnect(this);
    m_view.reset();
    m_cells->setRaster({});
    m_document = document;
    if (document == nullptr)
        return;

    m_view.emplace(*document);
    connect(document, &Document::frameChanged, this, [this] {
        Raster raster = m_view->raster();
        raster.isOddGeneration = m_document->frame().generation % 2 != 0;
        m_cells->setRaster(std::move(raster));
    });
    connect(document, &Document::changed, this, [this](Changes what) {
        if (what.testFlag(Change::Rule))
            showRule();
        if (what.testAnyFlags(Change::State | Change::File))
            m_cells->updateOverlay();
    });
    showRule();
}

void Pane::showRule()
{
    m_cells->setRule(m_document->rule());
    setCamera(m_camera);
}

void Pane::setCamera(Camera camera)
{
    if (m_document)
        camera.setTiling(m_document->rule());
    camera.resize(m_cells->pixelSize().width(), m_cells->pixelSize().height(), devicePixelRatioF());
    m_camera = std::move(camera);
    m_cells->setCamera(m_camera);
    if (m_view)
        m_view->show(isVisible() ? m_camera.viewport() : Viewport());
}

Pixel Pane::toPixel(QPointF position) const
{
    return {position.x() * devicePixelRatioF(), position.y() * devicePixelRatioF()};
}

bool Pane::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide ||
        type == QEvent::ScreenChangeInternal) {
        m_cells->setGeometry(rect());
        setCamera(m_camera);
    }
    return QWidget::event(event);
}

} // namespace vivarium
