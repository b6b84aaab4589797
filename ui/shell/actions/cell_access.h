#pragma once

#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"

#include <map>

namespace vivarium {

/// How a feature says what it needs of a document. What it adds or governs here is disabled while the current document
/// lacks that, unless the editor of that kind of document has borrowed the command.
class CellAccess : public QObject {
public:
    CellAccess(Workspace& workspace, ActionRegistry& actions);

    [[nodiscard]] bool isAvailable() const { return qobject_cast<Document*>(&m_workspace.current()) != nullptr; }
    /// The current document. Where that has no cells, an empty one that is in no tab, so displays need no other case.
    [[nodiscard]] Document& document() const;
    /// The same for whatever runs and has a history.
    [[nodiscard]] PlayableDocument& playable() const;

    /// These need cells. See ActionRegistry.
    QAction* add(const Command& command, std::function<void()> onTriggered);
    QAction* addToggle(const Command& command, bool isOn, std::function<void(bool)> onTriggered);
    void govern(QWidget* panel);
    /// For a command from here that needs only `playable`.
    QAction* forPlayables(QAction* action);

    /// While there are no cells, the command does this instead, and is enabled whenever `isOffered` says so.
    void borrow(const char* id, std::function<void()> onTriggered, std::function<bool()> isOffered);
    /// For when an answer of `isOffered` may have changed.
    void refresh();

private:
    struct Governed {
        bool needsCells = true;
        std::optional<bool> wish; ///< While the command is not its feature's, whether that wants it enabled.
        std::function<void()> borrower;
        std::function<bool()> isOffered;
    };

    Workspace& m_workspace;
    ActionRegistry& m_actions;
    mutable std::unique_ptr<Document> m_standIn;
    std::map<QAction*, Governed> m_commands;
    bool m_isRefreshing = false;
};

} // namespace vivarium
