#pragma once

#include "ui/settings/commands/command_list.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QKeyEvent;
class QLabel;
class QPushButton;

namespace vivarium {

class CommandTable;

/// Changes any command's shortcuts, and shows where two commands have the same keys.
class ShortcutEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ShortcutEditor)

public:
    explicit ShortcutEditor(Context& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QPushButton* addButton(const QString& text, const std::function<void()>& onClicked);
    void listen(QPushButton* button);
    void takeKeys(const QKeyEvent& event);
    void setShortcuts(const QList<QKeySequence>& shortcuts);
    void freeKeys();
    void resetAll();
    void refresh();
    void explain(const QStringList& allInConflict);
    [[nodiscard]] QList<ListedCommand> rivalsOf(const ListedCommand& command) const;

    ActionRegistry& m_actions;
    CommandTable* m_table;
    QLabel* m_explanation;
    QPushButton* m_change;
    QPushButton* m_add;
    QPushButton* m_clear;
    QPushButton* m_reset;
    QPushButton* m_free;
    QPushButton* m_listener = nullptr; ///< The button that waits for keys, if one does.
};

} // namespace vivarium
