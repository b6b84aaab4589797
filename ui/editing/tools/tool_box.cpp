#include "ui/editing/tools/tool_box.h"

#include "ui/canvas/canvas.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <utility>

namespace vivarium {

ToolBox::ToolBox(CellAccess& cells, Bars& bars, Canvas& canvas)
    : m_cells(cells)
    , m_bars(bars)
    , m_canvas(canvas)
{
}

ToolBox::~ToolBox() = default;

void ToolBox::add(const Command& command, std::unique_ptr<Tool> tool)
{
    QAction* action = m_cells.addToggle(command, false, [this, tool = tool.get()](bool) {
        m_canvas.setTool(tool);
        tool->takeUp();
    });
    m_group.addAction(action);
    m_bars.add(MenuSection::EditTools, {action});
    if (command.icon != nullptr)
        m_bars.add(ToolBarSection::Tools, {action});
    m_tools.push_back(std::move(tool));
    if (m_tools.size() == 1)
        action->trigger();
}

void ToolBox::setDrawingState(State state)
{
    if (std::exchange(m_drawingState, state) != state)
        emit drawingStateChanged();
}

} // namespace vivarium
