#include "ui/editing/commands/fill_commands.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/commands/random_fill_dialog.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QMainWindow>
#include <QRandomGenerator>

namespace vivarium {

FillCommands::FillCommands(Context& context, SelectionEditor& editor)
    : m_context(context)
    , m_editor(editor)
{
    const QList<QAction*> actions{
        context.cells.add({"edit.randomFill", tr("Random Fill"), {Qt::Key_R}, "random"},
                          [this] { fillAtRandom({density, QRandomGenerator::global()->generate64()}); }),
        context.cells.add({"edit.clear", tr("Cl&ear All"), {Qt::Key_C}, "clear"}, [this] { clear(); }),
    };
    for (QAction* action : actions)
        action->setAutoRepeat(false);
    QAction* dialog = context.cells.add({"edit.randomFillDialog", tr("Custom Ran&dom Fill…"), {Qt::SHIFT | Qt::Key_R}},
                                        [this] { askForSoup(); });
    context.bars.add(MenuSection::EditCells, {actions.first(), dialog, actions.last()});
    context.bars.add(ToolBarSection::Cells, actions);
}

void FillCommands::clear()
{
    // Whatever is drawn next would die under the pencil if the run went on.
    Document& document = m_context.cells.document();
    document.pause();
    document.edit(edits::clearAll());
}

void FillCommands::askForSoup()
{
    const QString target = m_editor.holding() != SelectionEditor::Holding::Nothing   ? tr("Fills the selection.")
                           : m_context.cells.document().rule().topology().isFinite() ? tr("Fills the whole grid.")
                                                                                     : tr("Fills the view.");
    Soup offered = m_lastSoup;
    offered.seed = static_cast<std::uint64_t>(RandomFillDialog::newSeed());
    auto* dialog = new RandomFillDialog(offered, target, m_context.cells.document().rule().tiling(), &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_lastSoup = dialog->soup();
        fillAtRandom(m_lastSoup);
    });
    dialog->open();
}

void FillCommands::fillAtRandom(Soup soup)
{
    const std::optional<Rect> view = toRect(m_context.canvas.camera().visibleCells());
    if (!view && !m_context.cells.document().rule().topology().isFinite()) {
        refuseFarCell(m_context.notices);
        return;
    }
    soup.state = m_context.tools.liveState();
    m_editor.edit(tr("Random Fill"), [soup, view](DocumentState state, const Job& job) {
        return filledAtRandom(std::move(state), soup, view.value_or(Rect()), job);
    });
}

} // namespace vivarium
