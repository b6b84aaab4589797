#include "ui/editing/tools/drag_tool.h"

#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/refusals.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace vivarium {

DragTool::DragTool(Context& context)
    : m_context(context)
    , m_shape(context.canvas)
{
}

void DragTool::press(const Pointer& pointer)
{
    if (!pointer.cell) {
        refuseFarCell(m_context.notices);
        return;
    }
    m_drag = {*pointer.cell};
    m_start = pointer.position;
    drag(pointer);
}

void DragTool::drag(const Pointer& pointer)
{
    if (!m_drag || !pointer.cell)
        return;
    m_position = pointer.position;
    m_drag->to = *pointer.cell;
    m_drag->modifiers = pointer.modifiers;
    m_drag->isClick = m_drag->isClick && (m_position - m_start).manhattanLength() < clickSlack;
    m_shape.setPattern(shapeOf(*m_drag));
    m_context.canvas.updateOverlay();
}

void DragTool::release(const Pointer& pointer)
{
    drag(pointer);
    if (m_drag)
        apply(m_shape.pattern(), *m_drag);
    end();
}

bool DragTool::wantsKey(const QKeyEvent& event) const
{
    return m_drag && event.key() == Qt::Key_Escape;
}

void DragTool::pressKey(const QKeyEvent& /*event*/)
{
    end();
}

void DragTool::paintOverlay(QPainter& painter)
{
    if (!m_drag)
        return;
    paintShape(painter, m_shape, *m_drag);
    if (m_drag->isClick)
        return;

    const Rect box = Rect::spanning(m_drag->from, m_drag->to);
    const QString size = tr("%1 × %2").arg(formatNumber(toBig(box.width), 9), formatNumber(toBig(box.height), 9));
    m_context.canvas.paintTag(painter, size, m_position + QPointF(16, 16));
}

void DragTool::end()
{
    m_drag.reset();
    m_shape.setPattern({});
    m_context.canvas.updateOverlay();
}

} // namespace vivarium
