#include "ui/editing/tools/move_tool.h"

#include "core/pattern/combine.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/shell/actions/cell_access.h"

#include <utility>

namespace vivarium {

MoveTool::MoveTool(Context& context, SelectionEditor& editor)
    : m_context(context)
    , m_editor(editor)
{
}

bool MoveTool::claims(const Pointer& pointer) const
{
    if (m_editor.isCarrying())
        return true;
    switch (m_context.canvas.tool()->purpose()) {
    case Purpose::Draws:
        return m_editor.holding() == SelectionEditor::Holding::Piece;
    case Purpose::Selects:
        return m_editor.holding() != SelectionEditor::Holding::Nothing &&
               !pointer.modifiers.testFlag(Qt::ShiftModifier) && isOnSelection(pointer.position) &&
               !m_editor.handleAt(pointer.position);
    case Purpose::Looks:
        break;
    }
    return false;
}

void MoveTool::press(const Pointer& pointer)
{
    // A finger has not hovered.
    hover(pointer);
    const bool wasCarried = m_editor.isCarrying();
    m_editor.putDown();
    if (pointer.cell && (wasCarried || isOnSelection(pointer.position)))
        m_press = pointer;
    else
        m_editor.commit();
}

void MoveTool::drag(const Pointer& pointer)
{
    if (!m_press || !pointer.cell || m_editor.holding() == SelectionEditor::Holding::Nothing)
        return;
    if (!m_isDragging) {
        if (pointer.cell == m_press->cell || (pointer.position - m_press->position).manhattanLength() < clickSlack)
            return;
        m_isDragging = true;
        m_editor.startDrag(*m_press->cell);
    }
    if (std::exchange(m_last, pointer).cell != pointer.cell)
        m_editor.dragTo(*pointer.cell);
}

void MoveTool::release(const Pointer& /*pointer*/)
{
    // Otherwise nothing could be selected with the mouse once everything is.
    if (m_press && !m_isDragging && m_editor.holding() == SelectionEditor::Holding::Selection &&
        !m_editor.growObjectAt(*m_press->cell))
        m_editor.deselect();
    m_press.reset();
    m_isDragging = false;
}

void MoveTool::doubleClick(const Pointer& pointer)
{
    if (!pointer.cell || !m_editor.growObjectAt(*pointer.cell))
        m_editor.deselect();
}

void MoveTool::hover(const Pointer& pointer)
{
    if (std::exchange(m_last, pointer).cell != pointer.cell && pointer.cell && m_editor.isCarrying())
        m_editor.carryTo(*pointer.cell);
}

QCursor MoveTool::cursor() const
{
    return m_press || m_editor.isCarrying() || isOnSelection(m_last.position) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

bool MoveTool::isOnSelection(QPointF position) const
{
    // Zoomed out, a small selection would be too hard to hit.
    const double slack = m_context.canvas.camera().zoom().pixels < clickSlack ? clickSlack : 0;
    const QPointF corner(slack, slack);
    const std::optional<Point> from = toPoint(m_context.canvas.cellAt(position - corner));
    const std::optional<Point> to = toPoint(m_context.canvas.cellAt(position + corner));
    return from && to && !cropped(m_context.cells.document().state().selection, Rect::spanning(*from, *to)).isEmpty();
}

} // namespace vivarium
