#include "ui/shell/actions/cell_access.h"

#include "ui/shell/panel_cover.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

#include <utility>

namespace vivarium {

CellAccess::CellAccess(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace)
    , m_actions(actions)
{
    connect(&workspace, &Workspace::currentChanged, this, &CellAccess::refresh);
}

Document& CellAccess::document() const
{
    if (auto* cells = qobject_cast<Document*>(&m_workspace.current()))
        return *cells;
    if (!m_standIn)
        m_standIn = std::make_unique<Document>(PatternFile(), QString(), Document::Options());
    return *m_standIn;
}

PlayableDocument& CellAccess::playable() const
{
    auto* playable = qobject_cast<PlayableDocument*>(&m_workspace.current());
    return playable != nullptr ? *playable : document();
}

QAction* CellAccess::add(const Command& command, std::function<void()> onTriggered)
{
    QAction* action = m_actions.add(command, [] {});
    Governed& governed = m_commands[action];
    connect(action, &QAction::triggered, this, [&governed, onTriggered = std::move(onTriggered)] {
        if (governed.wish && governed.borrower)
            governed.borrower();
        else
            onTriggered();
    });
    connect(action, &QAction::enabledChanged, this, [this, &governed](bool isEnabled) {
        if (governed.wish && !m_isRefreshing) {
            governed.wish = isEnabled;
            refresh();
        }
    });
    return action;
}

QAction* CellAccess::addToggle(const Command& command, bool isOn, std::function<void(bool)> onTriggered)
{
    QAction* action =
        add(command, [this, id = QString::fromStdString(command.id), onTriggered = std::move(onTriggered)] {
            onTriggered(m_actions.action(id)->isChecked());
        });
    ActionRegistry::makeToggle(*action, isOn);
    return action;
}

void CellAccess::govern(QWidget* panel)
{
    new PanelCover(
        QCoreApplication::translate("CellAccess", "This panel is for patterns of cells, not for continuous worlds."),
        panel);
    connect(&m_workspace, &Workspace::currentChanged, panel, [this, panel] { panel->setEnabled(isAvailable()); });
}

QAction* CellAccess::forPlayables(QAction* action)
{
    m_commands.at(action).needsCells = false;
    return action;
}

void CellAccess::borrow(const char* id, std::function<void()> onTriggered, std::function<bool()> isOffered)
{
    Governed& governed = m_commands.at(m_actions.action(QString::fromLatin1(id)));
    governed.borrower = std::move(onTriggered);
    governed.isOffered = std::move(isOffered);
}

/// It comes before the features hear of a new document, so each still has the last word on its commands.
void CellAccess::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const bool hasCells = isAvailable();
    const bool isPlayable = qobject_cast<PlayableDocument*>(&m_workspace.current()) != nullptr;
    for (auto& [action, governed] : m_commands) {
        if (!(governed.needsCells ? hasCells : isPlayable)) {
            governed.wish = governed.wish.value_or(action->isEnabled());
            action->setEnabled(governed.isOffered && governed.isOffered());
        } else if (const std::optional<bool> wish = std::exchange(governed.wish, std::nullopt)) {
            action->setEnabled(*wish);
        }
    }
}

} // namespace vivarium
