#pragma once

#include "ui/shell/context.h"

#include <QKeySequence>
#include <QString>

class QAction;

namespace vivarium {

/// A command as lists show it. All text is plain text.
struct ListedCommand {
    QAction* action = nullptr;
    QString name;  ///< As it was registered, whatever the action says at the moment.
    QString menu;  ///< The title in the menu bar.
    QString place; ///< With its submenus, as in "View › Theme".
    QString keywords;

    /// Whether each word of `query` is in the name, the place or the shortcuts.
    [[nodiscard]] bool matches(const QString& query) const;
};

/// Every command in the order of the menus, and then those that are in none.
[[nodiscard]] QList<ListedCommand> listCommands(const Context& context);

/// As the user's system writes keys.
[[nodiscard]] QString shortcutsText(const QList<QKeySequence>& shortcuts);

} // namespace vivarium
