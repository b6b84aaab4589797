#include "ui/editing/tools/select_tool.h"

#include "core/editing/seams.h"
#include "core/editing/selection.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/shell/actions/cell_access.h"

#include <QPen>

namespace vivarium {

namespace {

Selecting selectingWith(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testFlag(Qt::ShiftModifier) ? Selecting::Add : Selecting::Replace;
}

} // namespace

SelectTool::SelectTool(Context& context, SelectionEditor& editor)
    : DragTool(context)
    , m_editor(editor)
{
}

QString SelectTool::hint() const
{
    return tr("Drag: select a rectangle  ·  Double-click: select an object, and click on for more  ·  Shift: add");
}

void SelectTool::hover(const Pointer& pointer)
{
    m_handle =
        selectingWith(pointer.modifiers) == Selecting::Replace ? m_editor.handleAt(pointer.position) : std::nullopt;
}

void SelectTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_pressed = pointer.cell.value_or(Point());
    m_selectedAtPress = context().cells.document().state().selection;
    DragTool::press(pointer);
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    if (!pointer.cell)
        return;
    // The first click of the two has resized what this is to add to.
    if (selectingWith(pointer.modifiers) == Selecting::Add)
        m_editor.select(
            tr("Select"), [before = m_selectedAtPress](const World&) { return before; }, Selecting::Replace);
    m_editor.selectObject(*pointer.cell, selectingWith(pointer.modifiers));
}

Pattern SelectTool::shapeOf(Drag& drag) const
{
    const Topology& grid = context().cells.document().rule().topology();
    if (drag.isClick)
        return {};
    if (!m_handle)
        return rectangleMask(drag.from, drag.to, grid);
    const Rect box = m_handle->movedBy(drag.to - m_pressed);
    drag.from = box.topLeft();
    drag.to = {box.right() - 1, box.bottom() - 1};
    return grid.wrapsPlainly() ? wrapped(Pattern::filled(box), grid) : Pattern::filled(box);
}

void SelectTool::paintShape(QPainter& painter, Stencil& shape, const Drag& /*drag*/)
{
    shape.paintOutline(painter, QPen(selectionColour(context().canvas), 1, Qt::DashLine));
}

void SelectTool::apply(const Pattern& shape, const Drag& drag)
{
    const Selecting how = m_handle ? Selecting::Replace : selectingWith(drag.modifiers);
    const std::optional<Rect> box = m_editor.box();
    if (!shape.isEmpty()) {
        m_editor.select(tr("Select"), [shape](const World&) { return shape; }, how);
    } else if (how == Selecting::Add && drag.isClick && box) {
        const auto mask = [area = stretchedTo(*box, drag.to)](const World& world) {
            return rectangleMask(area.topLeft(), {area.right() - 1, area.bottom() - 1}, world.rule.topology());
        };
        m_editor.select(tr("Select"), mask, Selecting::Replace);
    } else if (how == Selecting::Replace && !m_editor.growObjectAt(drag.to) && !m_handle) {
        m_editor.deselect();
    }
}

} // namespace vivarium
