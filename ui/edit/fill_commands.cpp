#include "ui/edit/fill_commands.h"

#include "core/editing/random_fill.h"
#include "core/pattern/combine.h"
#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/shell/notices.h"

#include <QRandomGenerator>

namespace vivarium {

FillCommands::FillCommands(Context& context)
    : m_context(context)
{
    const QList<QAction*> actions{
        context.actions.add({"edit.randomFill", tr("Random &Fill"), {Qt::Key_R}, "random"}, [this] { fillAtRandom(); }),
        context.actions.add({"edit.clear", tr("Cl&ear All"), {Qt::Key_C}, "clear"}, [this] { clear(); }),
    };
    for (QAction* action : actions)
        action->setAutoRepeat(false);
    context.bars.add(MenuSection::EditCells, actions);
    context.bars.add(ToolBarSection::Cells, actions);
}

void FillCommands::clear()
{
    // Whatever is drawn next would die under the pencil if the run went on.
    Document& document = m_context.workspace.current();
    document.pause();
    document.edit(tr("Clear All"), [](const DocumentState& state, const Job&) {
        return DocumentState{{.rule = state.world.rule}, {}, state.metadata};
    });
}

void FillCommands::fillAtRandom()
{
    const std::optional<Rect> view = toRect(m_context.canvas.camera().visibleCells());
    if (!view && !m_context.workspace.current().rule().topology().isFinite()) {
        m_context.notices.post(Notices::Level::Info, tr("Cells this far from the origin cannot be edited."));
        return;
    }
    const auto fill = [view, seed = QRandomGenerator::global()->generate64()](DocumentState state,
                                                                              const Job& job) -> Result<DocumentState> {
        World& world = state.world;
        const Topology& grid = world.rule.topology();
        const Rect area = grid.isFinite() ? grid.area() : grid.area().intersected(view.value_or(Rect()));
        const Result<Pattern> soup = randomPattern(area, density, seed, job);
        if (!soup)
            return std::unexpected(soup.error());
        const Pattern rest = erased(world.pattern, area);
        // With nothing of the old pattern left, this is a fresh start.
        if (rest.isEmpty())
            world.generation = 0;
        world.pattern = combined(rest, *soup, Blend::Over);
        return state;
    };
    m_context.workspace.current().edit(tr("Random Fill"), fill);
}

} // namespace vivarium
