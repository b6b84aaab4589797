#include "ui/tools/tool_set.h"

#include "ui/actions/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/figure_tool.h"
#include "ui/tools/pan_tool.h"
#include "ui/tools/pencil_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/stamp_tool.h"
#include "ui/tools/tool_box.h"

namespace vivarium {

ToolSet::ToolSet(Context& context, SelectionEditor& editor)
    : m_mover(context, editor)
{
    QAction* fills = context.actions.addToggle({"tool.fillRectangles", tr("Fill Rectan&gles")}, false, [](bool) {});
    auto stamp = std::make_unique<StampTool>(context, editor);
    m_stamp = stamp.get();

    ToolBox& tools = context.tools;
    tools.add({"tool.pencil", tr("Pencil"), {Qt::Key_P}, "pencil"}, std::make_unique<PencilTool>(context));
    tools.add({"tool.line", tr("L&ine"), {Qt::Key_L}, "line"},
              std::make_unique<FigureTool>(context, [] { return Figure::Line; }));
    tools.add({"tool.rectangle", tr("Rect&angle"), {Qt::Key_U}, "rectangle"},
              std::make_unique<FigureTool>(
                  context, [fills] { return fills->isChecked() ? Figure::FilledRectangle : Figure::Frame; }));
    tools.add({"tool.select", tr("&Select"), {Qt::Key_M}, "select"}, std::make_unique<SelectTool>(context, editor));
    QAction* takeStamp = tools.add({"tool.stamp", tr("Sta&mp"), {Qt::Key_T}, "stamp"}, std::move(stamp));
    QObject::connect(takeStamp, &QAction::triggered, takeStamp, [this] { m_stamp->takeSelection(); });
    tools.add({"tool.pan", tr("Pa&n"), {Qt::Key_H}, "pan"}, std::make_unique<PanTool>(context.canvas));
    context.bars.add(MenuSection::EditTools, {fills});
    context.canvas.setMover(&m_mover);
}

} // namespace vivarium
