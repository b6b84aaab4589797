#include "ui/canvas/navigation/minimap.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/navigation/pane.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMouseEvent>
#include <QPainter>

namespace vivarium {

namespace {

/// Whether the map need not be fitted anew, which at every frame would make it shake.
bool stillSuits(const BigRect& fitted, const BigRect& area)
{
    const bool holds = area.x >= fitted.x && area.y >= fitted.y && area.x + area.width <= fitted.x + fitted.width &&
                       area.y + area.height <= fitted.y + fitted.height;
    return holds && 3 * (area.width + area.height + 8) > fitted.width + fitted.height;
}

} // namespace

Minimap::Minimap(Context& context)
    : m_context(context)
    , m_holder(new QWidget)
{
    m_holder->setMinimumSize(200, 170);
    m_holder->setMaximumHeight(320);
    (new QVBoxLayout(m_holder))->setContentsMargins({});
    QDockWidget* dock =
        context.bars.addDock("view.minimap", tr("Minimap"), {Qt::CTRL | Qt::Key_M}, Qt::RightDockWidgetArea, m_holder);
    dock->hide();
    context.cells.govern(m_holder);
    // Queued, because the pane must not be made in the middle of the dock's own showing.
    connect(dock, &QDockWidget::visibilityChanged, this, &Minimap::setShown, Qt::QueuedConnection);
    connect(&context.workspace, &Workspace::currentChanged, this, &Minimap::followDocument);
    connect(&context.workspace, &Workspace::frameChanged, this, &Minimap::fitPattern);
}

void Minimap::setShown(bool isShown)
{
    m_isShown = isShown;
    if (isShown && m_pane == nullptr) {
        m_pane = new Pane(m_context);
        m_pane->setObjectName("minimap");
        m_pane->setAccessibleName(tr("Minimap"));
        m_pane->setCursor(Qt::PointingHandCursor);
        m_pane->view().setOverlay([this](QPainter& painter) { paintFrame(painter); });
        m_pane->installEventFilter(this);
        m_holder->layout()->addWidget(m_pane);
        connect(&m_context.canvas, &Canvas::cameraChanged, &m_pane->view(), &CellView::updateOverlay);
    }
    followDocument();
}

void Minimap::followDocument()
{
    if (m_pane == nullptr)
        return;
    if (Document* before = m_pane->document())
        before->setReportsBounds(this, false);
    m_pane->setDocument(m_isShown ? &m_context.cells.document() : nullptr);
    if (Document* now = m_pane->document())
        now->setReportsBounds(this, true);
    m_fitted.reset();
    fitPattern();
}

void Minimap::fitPattern()
{
    if (m_pane == nullptr || m_pane->document() == nullptr)
        return;
    const Document& document = *m_pane->document();
    const Topology& grid = document.rule().topology();
    const BigRect area =
        grid.isFinite() ? toBigRect(grid.area()) : document.frame().bounds.value_or(BigRect{-32, -32, 64, 64});
    if (m_fitted && stillSuits(*m_fitted, area))
        return;
    const BigInt spare = grid.isFinite() ? BigInt(0) : BigInt(2 + (std::max(area.width, area.height) / 16));
    m_fitted = {area.x - spare, area.y - spare, area.width + (2 * spare), area.height + (2 * spare)};
    Camera camera = m_pane->camera();
    camera.fill(*m_fitted, 0, qRound(4 * m_pane->devicePixelRatioF()));
    m_pane->setCamera(camera);
}

void Minimap::paintFrame(QPainter& painter) const
{
    QPolygonF corners;
    for (const Pixel corner : m_pane->camera().cornersOf(m_context.canvas.camera().visibleCells()))
        corners << QPointF(corner.x, corner.y) / m_pane->devicePixelRatioF();

    // It stays in sight, however small or far off the canvas's part is.
    constexpr double least = 6;
    const QRectF shown = corners.boundingRect();
    const QRectF room = QRectF(m_pane->rect()).adjusted(1, 1, -1, -1);
    QRectF frame(QPointF(std::clamp(shown.left(), room.left(), room.right() - least),
                         std::clamp(shown.top(), room.top(), room.bottom() - least)),
                 QSizeF());
    frame.setRight(std::max(std::min(shown.right(), room.right()), frame.left() + least));
    frame.setBottom(std::max(std::min(shown.bottom(), room.bottom()), frame.top() + least));
    painter.setPen(QPen(selectionColour(m_context.canvas), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
}

bool Minimap::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        m_fitted.reset();
        QMetaObject::invokeMethod(this, &Minimap::fitPattern, Qt::QueuedConnection);
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
        Camera camera = m_context.canvas.camera();
        camera.centreOn(m_pane->camera().cellAt(m_pane->toPixel(static_cast<QMouseEvent*>(event)->position())));
        m_context.canvas.setCamera(camera);
        m_context.canvas.setFocus();
        return true;
    }
    return false;
}

} // namespace vivarium
