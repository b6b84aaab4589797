#include "ui/canvas/canvas.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace vivarium {

void zoomByWheel(Camera& camera, int turn, Pixel pointer)
{
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (turn % notch == 0)
        camera.zoomBySteps(turn / notch, pointer);
    else
        camera.zoomByFactor(std::exp2(0.5 * turn / notch), pointer);
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        // A touchpad also moves the mouse, and sends its pinches as native gestures.
        if (static_cast<QTouchEvent*>(event)->deviceType() != QInputDevice::DeviceType::TouchScreen)
            break;
        touch(*static_cast<QTouchEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomByFactor(std::exp(gesture->value()), gesture->position());
            return true;
        }
        break;
    case QEvent::ShortcutOverride:
        if (m_tool != nullptr && m_tool->wantsKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::Show:
    case QEvent::ScreenChangeInternal: // The pixel ratio may be another; Qt 6.4 has no event for just that.
        matchViewSize();
        break;
    case QEvent::WindowBlocked: // The dialog gets the release.
        releaseTool();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    hoverAt(event->position());
    if (event->button() == Qt::LeftButton)
        pressTool(pointerAt(event->position(), event->modifiers()), event->type() == QEvent::MouseButtonDblClick);
    else if (event->button() == Qt::MiddleButton)
        m_panPosition = event->position();
    updateCursor();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_hoverPosition = event->position();
    if (m_panPosition)
        pan(event->position() - *std::exchange(m_panPosition, event->position()));
    else
        moveTool(pointerAt(event->position(), event->modifiers()));
    hoverAt(event->position());
    updateCursor();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        moveTool(pointerAt(event->position(), event->modifiers()));
        releaseTool();
    } else if (event->button() == Qt::MiddleButton) {
        m_panPosition.reset();
    }
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    if (turn == 0)
        return;
    Camera camera = m_camera;
    zoomByWheel(camera, turn, toPixel(event->position()));
    setCamera(camera);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (m_tool != nullptr && m_tool->wantsKey(*event))
        m_tool->pressKey(*event);
    else
        event->ignore();
}

void Canvas::enterEvent(QEnterEvent* event)
{
    hoverAt(event->position());
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    hoverAt(std::nullopt);
}

/// One finger works the tool. Two pan and zoom, and must not leave a cell behind, so the first finger waits until it
/// has moved or lifted.
void Canvas::touch(const QTouchEvent& event)
{
    const QList<QEventPoint>& fingers = event.points();
    if (fingers.size() != 1 || event.type() == QEvent::TouchCancel) {
        m_undecidedTouch.reset();
        releaseTool();
        const std::optional<QLineF> before = std::exchange(m_pinch, std::nullopt);
        if (fingers.size() != 2 || event.touchPointStates().testFlag(QEventPoint::Released))
            return;
        m_pinch = QLineF(fingers[0].position(), fingers[1].position());
        if (before && before->length() > 0 && m_pinch->length() > 0) {
            pan(m_pinch->center() - before->center());
            zoomByFactor(m_pinch->length() / before->length(), m_pinch->center());
        }
        return;
    }

    const QPointF position = fingers.first().position();
    const bool isLifted = event.type() == QEvent::TouchEnd;
    if (event.type() == QEvent::TouchBegin) {
        setFocus();
        m_pinch.reset();
        m_undecidedTouch = position;
    }
    if (m_undecidedTouch) {
        const bool hasMoved = (position - *m_undecidedTouch).manhattanLength() >= QApplication::startDragDistance();
        if (!hasMoved && !isLifted)
            return;
        pressTool(pointerAt(*std::exchange(m_undecidedTouch, std::nullopt), event.modifiers()));
        if (!hasMoved)
            releaseTool();
    }
    if (m_heldPointer)
        moveTool(pointerAt(position, event.modifiers()));
    if (isLifted)
        releaseTool();
}

void Canvas::pressTool(const Pointer& pointer, bool isDoubleClick)
{
    releaseTool();
    if (m_tool == nullptr)
        return;
    m_heldPointer = pointer;
    m_heldTool = toolFor(pointer);
    m_scrollTimer.start();
    if (isDoubleClick)
        m_heldTool->doubleClick(pointer);
    else
        m_heldTool->press(pointer);
}

void Canvas::moveTool(const Pointer& pointer)
{
    if (m_heldPointer) {
        if (std::exchange(m_heldPointer, pointer)->position != pointer.position)
            m_heldTool->drag(pointer);
    } else if (m_tool != nullptr) {
        if (m_mover != nullptr)
            m_mover->hover(pointer);
        m_tool->hover(pointer);
    }
}

void Canvas::scrollTowardsPointer()
{
    if (!m_heldPointer || !m_heldTool->scrollsView())
        return;
    // The band starts inside the canvas, because in full screen the pointer cannot leave it.
    static constexpr double band = 8;
    static constexpr double fastest = 60;
    const auto speed = [](double position, int size) {
        return std::clamp((std::clamp(position, band, size - band) - position) / 2, -fastest, fastest);
    };
    const QPointF position = m_heldPointer->position;
    const QPointF by(speed(position.x(), width()), speed(position.y(), height()));
    if (by.isNull())
        return;
    pan(by);
    m_heldPointer = pointerAt(position, m_heldPointer->modifiers);
    m_heldTool->drag(*m_heldPointer);
}

void Canvas::releaseTool()
{
    m_scrollTimer.stop();
    if (const std::optional<Pointer> pointer = std::exchange(m_heldPointer, std::nullopt))
        m_heldTool->release(*pointer);
}

void Canvas::finishTool()
{
    releaseTool();
    if (m_tool != nullptr)
        m_tool->finish();
}

void Canvas::hoverAt(std::optional<QPointF> position)
{
    m_hoverPosition = position;
    std::optional<BigPoint> cell;
    if (position)
        cell = cellAt(*position);
    if (cell == m_hoveredCell)
        return;
    m_hoveredCell = std::move(cell);
    updateOverlay();
    emit hoveredCellChanged();
}

void Canvas::updateCursor()
{
    if (m_panPosition)
        setCursor(Qt::ClosedHandCursor);
    else if (const Tool* tool = activeTool())
        setCursor(tool->cursor());
}

/// The one that has the pointer, or would get it if it were pressed now.
Tool* Canvas::activeTool() const
{
    if (m_heldPointer)
        return m_heldTool;
    return m_hoverPosition ? toolFor(pointerAt(*m_hoverPosition, QApplication::keyboardModifiers())) : m_tool;
}

Tool* Canvas::toolFor(const Pointer& pointer) const
{
    return m_tool != nullptr && m_mover != nullptr && m_mover->claims(pointer) ? m_mover : m_tool;
}

Pointer Canvas::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    return {position, toPoint(cellAt(position)), modifiers};
}

} // namespace vivarium
