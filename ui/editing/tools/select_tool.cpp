#include "ui/editing/tools/select_tool.h"

#include "core/session/workspace.h"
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
    return tr("Drag: select a rectangle  ·  Double-click: select an object  ·  Shift: add");
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    if (pointer.cell)
        m_editor.selectObject(*pointer.cell, selectingWith(pointer.modifiers));
}

Pattern SelectTool::shapeOf(Drag& drag) const
{
    return drag.isClick ? Pattern() : rectangleMask(drag.from, drag.to, context().cells.document().rule().topology());
}

void SelectTool::paintShape(QPainter& painter, Stencil& shape, const Drag& /*drag*/)
{
    shape.paintOutline(painter, QPen(selectionColour(context().canvas), 1, Qt::DashLine));
}

void SelectTool::apply(const Pattern& shape, const Drag& drag)
{
    if (!shape.isEmpty())
        m_editor.select(tr("Select"), [shape](const World&) { return shape; }, selectingWith(drag.modifiers));
    else if (selectingWith(drag.modifiers) == Selecting::Replace)
        m_editor.deselect();
}

} // namespace vivarium
