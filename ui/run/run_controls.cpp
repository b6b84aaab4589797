#include "ui/run/run_controls.h"

#include "core/session/workspace.h"
#include "ui/run/engine_names.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/theme/icons.h"

#include <QActionGroup>
#include <QMenu>

namespace vivarium {

RunControls::RunControls(Context& context)
    : m_context(context)
    , m_play(context.cells.add({"run.play", tr("&Play"), {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter}, "play"},
                               [this] { playOrPause(); }))
{
    m_play->setAutoRepeat(false);
    QAction* step = context.cells.add({"run.step", tr("&Step"), {Qt::Key_S}, "step"}, [&cells = context.cells] {
        cells.playable().advance(cells.playable().stepSize());
    });
    QAction* stepOne = context.cells.add({"run.stepOne", tr("Step One Generation"), {Qt::Key_N}},
                                         [this] { m_context.cells.playable().advance(1); });
    QAction* stepBack =
        context.cells.add({"run.stepBack", tr("Step &Back"), {Qt::Key_B}, "step-back"},
                          [&cells = context.cells] { cells.playable().stepBack(cells.playable().stepSize()); });
    QAction* reset = context.cells.add({"run.reset", tr("&Reset"), {Qt::CTRL | Qt::Key_R}, "reset", true},
                                       [this] { m_context.cells.playable().reset(); });

    for (QAction* action : {m_play, step, stepOne, stepBack, reset})
        context.cells.forPlayables(action);
    context.bars.add(MenuSection::RunPlay, {m_play, step, stepBack, stepOne});
    context.bars.add(MenuSection::RunTravel, {reset});
    context.bars.add(ToolBarSection::Run, {reset, stepBack, m_play, step});
    addEngineMenu();
    context.workspace.watch(Change::Run | Change::Work, this, &RunControls::refresh);
    refresh();
}

void RunControls::addEngineMenu()
{
    QMenu* menu = m_context.bars.addSubmenu(MenuSection::RunEngine, tr("&Engine"));
    auto* group = new QActionGroup(this);
    const auto addEngine = [&](const char* id, std::optional<EngineKind> kind) {
        QAction* action = m_context.cells.addToggle({id, kind ? engineName(*kind) : tr("Automatic")}, !kind,
                                                    [this, kind](bool) { m_context.cells.playable().setEngine(kind); });
        menu->addAction(group->addAction(action));
        if (kind != EngineKind::HashLife)
            m_context.cells.forPlayables(action);
        m_context.workspace.watch(Change::Engine, this, [this, action, kind] {
            action->setChecked(m_context.cells.playable().engine() == kind);
        });
    };
    addEngine("run.engine.automatic", std::nullopt);
    menu->addSeparator();
    addEngine("run.engine.shader", EngineKind::Shader);
    addEngine("run.engine.tiles", EngineKind::Tiles);
    addEngine("run.engine.hashlife", EngineKind::HashLife);
}

void RunControls::playOrPause()
{
    PlayableDocument& document = m_context.cells.playable();
    if (document.isRunning())
        document.pause();
    else if (document.longWork().isEmpty())
        document.play();
    else
        document.stopSteps();
}

void RunControls::refresh()
{
    const PlayableDocument& document = m_context.cells.playable();
    const bool isMoving = document.isRunning() || !document.longWork().isEmpty();
    const QString text = isMoving ? tr("&Pause") : tr("&Play");
    if (m_play->text() != text) {
        ActionRegistry::rename(*m_play, text);
        m_play->setIcon(themedIcon(isMoving ? "pause" : "play"));
    }
}

} // namespace vivarium
