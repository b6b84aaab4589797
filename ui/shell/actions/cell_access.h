#pragma once

#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"

namespace vivarium {

/// How a feature says that it needs a document of cells. What it adds or governs here is disabled while the current
/// document is of another kind.
class CellAccess : public QObject {
public:
    CellAccess(Workspace& workspace, ActionRegistry& actions);

    [[nodiscard]] bool isAvailable() const { return qobject_cast<Document*>(&m_workspace.current()) != nullptr; }
    /// The current document. Where that has no cells, an empty one that is in no tab, so displays need no other case.
    [[nodiscard]] Document& document() const;

    /// See ActionRegistry.
    QAction* add(const Command& command, std::function<void()> onTriggered);
    QAction* addToggle(const Command& command, bool isOn, std::function<void(bool)> onTriggered);
    void govern(QWidget* widget);

private:
    QAction* govern(QAction* action);
    void followCurrent();

    Workspace& m_workspace;
    ActionRegistry& m_actions;
    mutable std::unique_ptr<Document> m_standIn;
    QList<QAction*> m_commands;
    QList<QAction*> m_heldBack; ///< Those that their features want enabled.
};

} // namespace vivarium
