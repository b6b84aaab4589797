#include "ui/settings/golly_keys.h"

#include "ui/shell/actions/action_registry.h"

#include <QAction>

#include <array>

namespace vivarium {

namespace {

struct GollyKeys {
    const char* command;
    const char* keys;
};

/// Only where Golly differs from our defaults.
constexpr auto gollyScheme = std::to_array<GollyKeys>({
    {"run.play", "Return; Enter"},
    {"run.stepOne", "Space"},
    {"run.step", "Tab"},
    {"edit.undo", "Ctrl+Z; Z"},
    {"edit.redo", "Ctrl+Shift+Z; Shift+Z"},
    {"edit.paste", "Ctrl+V; V"},
    {"edit.randomFill", "Ctrl+5"},
    {"edit.clear", ""},
    {"edit.preferences", "Ctrl+,; ,"},
    {"selection.all", "Ctrl+A; A"},
    {"selection.escape", "Esc; K"},
    {"selection.shrink", "S"},
    {"tool.pencil", "F2"},
    {"tool.select", "F4"},
    {"tool.pan", "F5"},
    {"view.follow", "T"},
    {"view.fitSelection", "Shift+F"},
    {"view.zoomIn", "]; Ctrl++"},
    {"view.zoomOut", "[; Ctrl+-"},
    {"view.pixelZoom", "1"},
    {"view.gridLines", "L"},
    {"view.properties", "I"},
    {"help.manual", "F1; H"},
    // Ours that lost their keys above.
    {"tool.label", "Shift+L"},
    {"tool.line", "Shift+U"},
    {"tool.stamp", "Shift+V"},
});

} // namespace

void useGollyKeys(ActionRegistry& actions)
{
    for (const auto& [command, text] : gollyScheme) {
        QList<QKeySequence> keys = QKeySequence::listFromString(QString::fromLatin1(text));
        keys.removeAll(QKeySequence());
        const QString id = QString::fromLatin1(command);
        actions.setShortcuts(id, keys);
        for (const QAction* rival : actions.conflicts(id)) {
            QList<QKeySequence> left = rival->shortcuts();
            left.removeIf([&keys](const QKeySequence& key) { return keys.contains(key); });
            actions.setShortcuts(rival->objectName(), left);
        }
    }
}

} // namespace vivarium
