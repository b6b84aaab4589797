#include "ui/shell/actions/cell_access.h"

#include <QWidget>

#include <utility>

namespace vivarium {

CellAccess::CellAccess(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace)
    , m_actions(actions)
{
    connect(&workspace, &Workspace::currentChanged, this, &CellAccess::followCurrent);
}

Document& CellAccess::document() const
{
    if (auto* cells = qobject_cast<Document*>(&m_workspace.current()))
        return *cells;
    if (!m_standIn)
        m_standIn = std::make_unique<Document>(PatternFile(), QString(), Document::Options());
    return *m_standIn;
}

QAction* CellAccess::add(const Command& command, std::function<void()> onTriggered)
{
    return govern(m_actions.add(command, std::move(onTriggered)));
}

QAction* CellAccess::addToggle(const Command& command, bool isOn, std::function<void(bool)> onTriggered)
{
    return govern(m_actions.addToggle(command, isOn, std::move(onTriggered)));
}

void CellAccess::govern(QWidget* widget)
{
    connect(&m_workspace, &Workspace::currentChanged, widget, [this, widget] { widget->setEnabled(isAvailable()); });
}

QAction* CellAccess::govern(QAction* action)
{
    m_commands << action;
    connect(action, &QAction::enabledChanged, this, [this](bool isEnabled) {
        if (isEnabled && !isAvailable())
            followCurrent();
    });
    return action;
}

/// It comes before the features hear of the new document, so each still has the last word on its commands.
void CellAccess::followCurrent()
{
    if (isAvailable()) {
        for (QAction* action : std::exchange(m_heldBack, {}))
            action->setEnabled(true);
        return;
    }
    for (QAction* action : std::as_const(m_commands)) {
        if (action->isEnabled()) {
            m_heldBack << action;
            action->setEnabled(false);
        }
    }
}

} // namespace vivarium
