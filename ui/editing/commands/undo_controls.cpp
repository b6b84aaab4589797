#include "ui/editing/commands/undo_controls.h"

#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/plain_text.h"

namespace vivarium {

UndoControls::UndoControls(Context& context)
    : m_context(context)
    , m_undo(context.cells.add({"edit.undo", tr("&Undo"), {QKeySequence::Undo}, "undo"},
                               [this] { m_context.cells.playable().undo(); }))
    , m_redo(context.cells.add(
          {"edit.redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
          [this] { m_context.cells.playable().redo(); }))
{
    context.bars.add(MenuSection::EditHistory,
                     {context.cells.forPlayables(m_undo), context.cells.forPlayables(m_redo)});
    context.bars.add(ToolBarSection::History, {m_undo, m_redo});
    context.workspace.watch(Change::State | Change::Run | Change::Work, this, &UndoControls::refresh);
    refresh();
}

void UndoControls::refresh()
{
    const PlayableDocument& document = m_context.cells.playable();
    const std::optional<QString> undone = document.undoLabel();
    const std::optional<QString> redone = document.redoLabel();

    // While requests are on their way, the history does not yet say what a key press will find.
    const bool isUnknown = !document.isSettled();
    const bool canRedo = redone && !document.isRunning();
    m_undo->setEnabled(isUnknown || document.isRunning() || undone);
    m_redo->setEnabled(canRedo || document.isMovingInHistory());
    if (document.isRunning())
        ActionRegistry::rename(*m_undo, tr("&Undo Run"));
    else
        ActionRegistry::rename(*m_undo, undone ? tr("&Undo %1").arg(asLabel(*undone)) : tr("&Undo"));
    ActionRegistry::rename(*m_redo, canRedo ? tr("&Redo %1").arg(asLabel(*redone)) : tr("&Redo"));
}

} // namespace vivarium
