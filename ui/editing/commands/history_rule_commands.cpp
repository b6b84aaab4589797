#include "ui/editing/commands/history_rule_commands.h"

#include "core/editing/marking.h"
#include "core/editing/rule_change.h"
#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QMenu>

namespace vivarium {

HistoryRuleCommands::HistoryRuleCommands(Context& context)
    : m_context(context)
{
    QMenu* menu = context.bars.addSubmenu(MenuSection::RunRule, tr("&History Rule"));
    menu->addActions({addConversion("history.toHistory", tr("Convert to &History"), Annotation::History),
                      addConversion("history.toSuper", tr("Convert to &Super"), Annotation::Super),
                      addConversion("history.toPlain", tr("Convert to &Plain Rule"), Annotation::None)});
    menu->addSeparator();

    const auto marking = [](Marking what) {
        return [what](DocumentState state) { return withSelectionMarked(std::move(state), what); };
    };
    m_clearTrails = addMarking("history.clearTrails", tr("&Clear Trails"), withoutTrails);
    m_markings = {addMarking("history.mark", tr("&Mark Selected Live Cells"), marking(Marking::LiveCells)),
                  addMarking("history.markArea", tr("Mark &Whole Selection"), marking(Marking::WholeArea)),
                  addMarking("history.unmark", tr("&Unmark Selection"), withSelectionUnmarked)};
    menu->addAction(m_clearTrails);
    menu->addActions(m_markings);

    context.workspace.watch(Change::Rule | Change::State, this, &HistoryRuleCommands::enableCommands);
    enableCommands();
}

QAction* HistoryRuleCommands::addConversion(const char* id, const QString& text, Annotation form)
{
    QAction* action = m_context.cells.add({id, text}, [this, label = QString(text).remove(u'&'), form] {
        m_context.cells.document().edit(
            label, [form](DocumentState state, const Job&) { return convertedTo(std::move(state), form); });
    });
    return m_conversions[form] = action;
}

QAction* HistoryRuleCommands::addMarking(const char* id, const QString& text,
                                         std::function<Result<DocumentState>(DocumentState)> apply)
{
    return m_context.cells.add({id, text}, [this, label = QString(text).remove(u'&'), apply = std::move(apply)] {
        Document& document = m_context.cells.document();
        document.edit({label, [apply](DocumentState state, const Job&) { return apply(std::move(state)); },
                       document.state().floating ? Edit::Kind::Piece : Edit::Kind::Whole});
    });
}

void HistoryRuleCommands::enableCommands()
{
    const Document& document = m_context.cells.document();
    const Annotation present = formOf(document.rule());
    // A rule that has no other form is told why, so its commands stay enabled.
    for (const auto& [form, action] : m_conversions)
        action->setEnabled(form != present);
    m_clearTrails->setEnabled(present != Annotation::None);
    for (QAction* action : std::as_const(m_markings))
        action->setEnabled(present != Annotation::None && !document.state().selection.isEmpty());
}

} // namespace vivarium
