#include "ui/scripts/script_settings.h"

#include "ui/canvas/canvas.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/cell_access.h"

#include <QActionGroup>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto cursorOfScripts = "cursor"_L1;
constexpr auto drawingStateOfScripts = "option/drawingstate"_L1;
constexpr std::array togglesOfScripts{std::pair("option/showgrid"_L1, "view.gridLines"_L1),
                                      std::pair("option/fullscreen"_L1, "view.fullScreen"_L1)};

} // namespace

ScriptSettings::ScriptSettings(Context& context)
    : m_context(context)
{
    connect(&context.tools, &ToolBox::drawingStateChanged, this,
            [this] { emit changed(drawingStateOfScripts, int{m_context.tools.drawingState()}); });
}

QVariantMap ScriptSettings::current()
{
    const Tool::Purpose purpose = m_context.canvas.tool()->purpose();
    QAction* pencil = m_context.actions.action(u"tool.pencil"_s);
    m_drawingTool = purpose == Tool::Purpose::Draws ? pencil->actionGroup()->checkedAction() : pencil;
    QVariantMap settings{
        {cursorOfScripts, std::array{u"Draw"_s, u"Select"_s, u"Move"_s}.at(std::to_underlying(purpose))},
        {drawingStateOfScripts, int{m_context.tools.drawingState()}}};
    for (const auto& [name, command] : togglesOfScripts)
        settings.insert(name, m_context.actions.action(command)->isChecked() ? 1 : 0);
    return settings;
}

void ScriptSettings::apply(const QString& name, const QVariant& value)
{
    if (name == cursorOfScripts) {
        QAction* tool = m_context.actions.action(value == u"Select"_s ? u"tool.select"_s : u"tool.pan"_s);
        (value == u"Draw"_s ? m_drawingTool : tool)->trigger();
    } else if (name == drawingStateOfScripts && value.toInt() < m_context.cells.document().rule().stateCount()) {
        m_context.tools.setDrawingState(static_cast<State>(value.toInt()));
    }
    for (const auto& [toggled, command] : togglesOfScripts) {
        if (QAction* action = m_context.actions.action(command);
            name == toggled && action->isChecked() != value.toBool())
            action->trigger();
    }
}

} // namespace vivarium
