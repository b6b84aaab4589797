// What the canvas shows. Its input is in canvas_input.cpp.

#include "ui/canvas/canvas.h"

#include "core/session/workspace.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/shell/actions/cell_access.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace vivarium {

Canvas::Canvas(QWidget* parent)
    : QWidget(parent)
    , m_view(new CellView(this))
{
    setAccessibleName(tr("Cells"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(240, 160);
    m_scrollTimer.setInterval(30);
    connect(&m_scrollTimer, &QTimer::timeout, this, &Canvas::scrollTowardsPointer);
    m_view->setOverlay([this](QPainter& painter) {
        for (const auto& overlay : m_overlays) {
            painter.save();
            overlay(painter);
            painter.restore();
        }
        if (Tool* tool = activeTool())
            tool->paintOverlay(painter);
    });
}

void Canvas::setWorkspace(Workspace& workspace, CellAccess& cells)
{
    m_cells = &cells;
    connect(&workspace, &Workspace::currentChanged, this,
            [this, &workspace] { setEnabled(&m_cells->playable() == &workspace.current()); });
    connect(&workspace, &Workspace::closed, this,
            [this](const DocumentBase* closed) { m_documentViews.erase(closed); });
    connect(&workspace, &Workspace::currentAboutToChange, this, [this] {
        finishTool();
        documentView().hide();
    });
    connect(&workspace, &Workspace::currentChanged, this, &Canvas::showCurrentDocument);
    workspace.watch(Change::Rule, this, &Canvas::showRule);
    connect(&workspace, &Workspace::frameChanged, this, [this] {
        Raster raster = documentView().raster();
        raster.isOddGeneration = m_cells->document().frame().generation % 2 != 0;
        m_view->setRaster(std::move(raster));
    });
    showCurrentDocument();
}

void Canvas::setCover(QWidget* cover)
{
    if (cover == m_cover)
        return;
    QWidget* old = std::exchange(m_cover, cover);
    setFocusProxy(cover);
    setAttribute(Qt::WA_AcceptTouchEvents, cover == nullptr);
    m_view->setVisible(cover == nullptr);
    if (cover != nullptr) {
        cover->setGeometry(rect());
        cover->show();
    }
    if (old != nullptr && old->isAncestorOf(window()->focusWidget()))
        setFocus();
    if (old != nullptr)
        old->hide();
}

View& Canvas::documentView()
{
    Document& document = m_cells->document();
    return m_documentViews.try_emplace(&document, document).first->second;
}

void Canvas::setTool(Tool* tool)
{
    finishTool();
    m_tool = tool;
    updateCursor();
    updateOverlay();
    emit toolChanged();
}

void Canvas::addOverlay(std::function<void(QPainter&)> overlay)
{
    m_overlays.push_back(std::move(overlay));
}

void Canvas::updateOverlay()
{
    m_view->updateOverlay();
}

void Canvas::setLook(const Look& look)
{
    m_look = look;
    showLook();
    emit lookChanged();
}

void Canvas::setCamera(const Camera& camera)
{
    m_refit = nullptr;
    m_camera = camera;
    applyCamera();
}

void Canvas::pan(QPointF by)
{
    Camera camera = m_camera;
    camera.pan(toPixel(by).x, toPixel(by).y);
    setCamera(camera);
}

void Canvas::zoomBySteps(int steps, QPointF at)
{
    Camera camera = m_camera;
    camera.zoomBySteps(steps, toPixel(at));
    setCamera(camera);
}

void Canvas::reveal(const BigRect& area, QMarginsF margins)
{
    const QRectF room = QRectF(rect()).marginsRemoved(margins);
    const QRectF shown = outlineOf(area).boundingRect();
    if (room.contains(shown.center()))
        return;
    const auto shiftOf = [](double first, double last, double lowest, double highest) {
        if (last - first > highest - lowest)
            std::swap(first, last);
        return first < lowest ? lowest - first : std::min(highest - last, 0.0);
    };
    const QPointF by(shiftOf(shown.left(), shown.right(), room.left(), room.right()),
                     shiftOf(shown.top(), shown.bottom(), room.top(), room.bottom()));
    if (by.manhattanLength() > room.width()) {
        Camera camera = m_camera;
        camera.centreOn(area);
        setCamera(camera);
    } else if (!by.isNull()) {
        pan(by);
    }
}

void Canvas::zoomByFactor(double factor, QPointF at)
{
    Camera camera = m_camera;
    camera.zoomByFactor(factor, toPixel(at));
    setCamera(camera);
}

void Canvas::fit(const World& world)
{
    const DocumentState& state = m_cells->document().state();
    const std::optional<BigRect> cells = world.pattern.bounds().transform(
        [&state](const BigRect& bounds) { return state.metadata.annotations.withMarksNear(bounds); });
    m_refit = [this, cells, grid = world.rule.topology(), hasBar = !state.selection.isEmpty()](Camera& camera) {
        const auto devicePixels = [this](int logical) { return qRound(logical * devicePixelRatioF()); };
        if (grid.isFinite()) {
            // With no margin, a grid as large as the screen fills it at one cell a pixel.
            camera.fill(toBigRect(grid.area()), window()->isFullScreen() ? 0 : devicePixels(8),
                        devicePixels(Camera::maxCellSize));
            if (!cells || camera.zoom().shift == 0)
                return;
        }
        if (cells)
            camera.fit(*cells, devicePixels(hasBar ? marginForBar() : 24), devicePixels(32));
        else
            camera.fit({0, 0, 1, 1}, 0, devicePixels(16));
    };
    matchViewSize();
}

void Canvas::fit(const BigRect& area)
{
    m_refit = [this, area](Camera& camera) {
        camera.fit(area, qRound(24 * devicePixelRatioF()), qRound(48 * devicePixelRatioF()));
    };
    matchViewSize();
}

BigPoint Canvas::cellAt(QPointF position) const
{
    return m_camera.cellAt(toPixel(position));
}

QPointF Canvas::middleOf(Point cell) const
{
    return toPosition(m_camera.middleOf(toBig(cell)));
}

QPolygonF Canvas::outlineOf(const BigRect& area) const
{
    QPolygonF outline;
    for (const Pixel corner : m_camera.cornersOf(area))
        outline << toPosition(corner);
    return outline;
}

void Canvas::paintTag(QPainter& painter, const QString& text, QPointF position, Qt::Corner corner) const
{
    QRectF plate(position, painter.fontMetrics().size(0, text) + QSize(12, 6));
    if (corner == Qt::TopRightCorner || corner == Qt::BottomRightCorner)
        plate.moveRight(position.x());
    if (corner == Qt::BottomLeftCorner || corner == Qt::BottomRightCorner)
        plate.moveBottom(position.y());
    plate.moveTo(std::max(std::min(plate.x(), width() - plate.width()), 0.0),
                 std::max(std::min(plate.y(), height() - plate.height()), 0.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().toolTipBase());
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(palette().color(QPalette::ToolTipText));
    painter.drawText(plate, Qt::AlignCenter, text);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    m_view->setGeometry(rect());
    if (m_cover != nullptr)
        m_cover->setGeometry(rect());
    matchViewSize();
}

void Canvas::showCurrentDocument()
{
    const Document& document = m_cells->document();
    m_rule = document.rule();
    m_view->setRule(m_rule);
    m_refit = nullptr;
    m_camera = documentView().camera().value_or(Camera());
    m_camera.setTiling(m_rule);
    if (documentView().camera())
        matchViewSize();
    else
        fit(document.state().world);
}

void Canvas::showRule()
{
    const Document& document = m_cells->document();
    if (document.rule() != m_rule) {
        const bool hasNewGrid = document.rule().topology() != m_rule.topology();
        m_rule = document.rule();
        m_view->setRule(m_rule);
        m_camera.setTiling(m_rule);
        if (hasNewGrid && (m_rule.topology().isFinite() || !showsMiddleOf(document.state().world.pattern)))
            fit(document.state().world);
        else
            matchViewSize();
    }
}

bool Canvas::showsMiddleOf(const Pattern& pattern) const
{
    const std::optional<BigRect> bounds = pattern.bounds();
    return !bounds || QRectF(rect()).contains(outlineOf(*bounds).boundingRect().center());
}

void Canvas::showLook()
{
    Look look = m_look;
    look.hasFrame = !window()->isFullScreen();
    m_view->setLook(look);
}

void Canvas::matchViewSize()
{
    showLook();
    const QSize size = m_view->pixelSize();
    m_camera.resize(size.width(), size.height(), devicePixelRatioF());
    if (m_refit)
        m_refit(m_camera);
    applyCamera();
}

void Canvas::applyCamera()
{
    m_view->setCamera(m_camera);
    // A document that has not been seen yet is fitted when its turn comes, at the size that the canvas has then.
    if (isVisible())
        documentView().setCamera(m_camera);
    documentView().show(m_camera.viewport());
    hoverAt(m_hoverPosition);
    emit cameraChanged();
}

Pixel Canvas::toPixel(QPointF position) const
{
    return {position.x() * devicePixelRatioF(), position.y() * devicePixelRatioF()};
}

QPointF Canvas::toPosition(Pixel pixel) const
{
    return QPointF(pixel.x, pixel.y) / devicePixelRatioF();
}

} // namespace vivarium
