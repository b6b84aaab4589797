#pragma once

#include "ui/settings/commands/command_list.h"

#include <QCoreApplication>
#include <QTreeWidget>

class QLineEdit;

namespace vivarium {

/// Commands with their places and shortcuts, narrowed by a search field. Up and Down in that field move in the table.
class CommandTable : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(CommandTable)

public:
    enum Column { NameColumn, PlaceColumn, KeysColumn };

    CommandTable(QList<ListedCommand> commands, QLineEdit& search);

    /// In the order of the rows, hidden ones too.
    [[nodiscard]] const QList<ListedCommand>& commands() const { return m_commands; }
    /// Null if nothing matches the search.
    [[nodiscard]] const ListedCommand* currentCommand() const;
    /// Reads the shortcuts again.
    void showShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& query);

    QList<ListedCommand> m_commands;
    QLineEdit& m_search;
};

} // namespace vivarium
