#include "ui/editing/tools/tool_set.h"

#include "all_tools.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

namespace vivarium {

namespace {

struct ToolRow {
    Command command;
    std::unique_ptr<Tool> (*make)(Context&, SelectionEditor&) = nullptr;
};

template <typename Made>
std::unique_ptr<Tool> makeTool(Context& context, SelectionEditor& editor)
{
    if constexpr (std::is_constructible_v<Made, Context&, SelectionEditor&>)
        return std::make_unique<Made>(context, editor);
    else
        return std::make_unique<Made>(context);
}

} // namespace

ToolSet::ToolSet(Context& context, SelectionEditor& editor)
    : m_mover(context, editor)
{
    const std::vector<ToolRow> allTools{
        {{"tool.pencil", tr("Pencil"), {Qt::Key_P}, "pencil"}, makeTool<PencilTool>},
        {{"tool.line", tr("L&ine"), {Qt::Key_L}, "line"}, makeTool<LineTool>},
        {{"tool.rectangle", tr("Rect&angle"), {Qt::Key_U}, "rectangle"}, makeTool<RectangleTool>},
        {{"tool.select", tr("&Select"), {Qt::Key_M}, "select"}, makeTool<SelectTool>},
        {{"tool.stamp", tr("Sta&mp"), {Qt::Key_T}, "stamp"}, makeTool<StampTool>},
        {{"tool.pan", tr("Pa&n"), {Qt::Key_H}, "pan"}, makeTool<PanTool>},
        {{"tool.flood", tr("Flood Fill"), {Qt::SHIFT | Qt::Key_B}}, makeTool<FloodTool>},
        {{"tool.ruler", tr("Ruler"), {Qt::Key_D}}, makeTool<RulerTool>},
        {{"tool.label", tr("Labels, Arrows and Boxes"), {Qt::Key_A}}, makeTool<LabelTool>},
    };
    for (const auto& [command, make] : allTools)
        context.tools.add(command, make(context, editor));
    m_stamp = context.tools.find<StampTool>();

    context.bars.add(MenuSection::EditTools, {context.cells.addToggle({"tool.fillRectangles", tr("Fill Rectan&gles")},
                                                                      false, [&tools = context.tools](bool isOn) {
                                                                          tools.setFillsRectangles(isOn);
                                                                      })});
    context.canvas.setMover(&m_mover);
}

} // namespace vivarium
