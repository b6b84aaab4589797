#include "ui/editing/tools/flood_tool.h"

#include "core/editing/filling.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/cell_access.h"

namespace vivarium {

QString FloodTool::hint() const
{
    return tr("Click: fill an enclosed area  ·  Ctrl: erase");
}

void FloodTool::press(const Pointer& pointer)
{
    if (!pointer.cell) {
        refuseFarCell(m_context.notices);
        return;
    }
    const State ink = pointer.modifiers.testFlag(Qt::ControlModifier) ? State{0} : m_context.tools.drawingState();
    m_context.cells.document().edit(tr("Flood Fill"),
                                    [start = *pointer.cell, ink](DocumentState state, const Job& job) {
                                        return flooded(std::move(state), start, ink, job);
                                    });
}

} // namespace vivarium
