#include "ui/settings/commands/command_search.h"

#include "ui/settings/commands/command_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>

namespace vivarium {

CommandSearch::CommandSearch(Context& context)
    : QDialog(&context.window)
{
    setWindowTitle(tr("Search Commands"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Type a command's name"));
    m_table = new CommandTable(listCommands(context), *search);
    m_table->setHeaderHidden(true);
    for (int row = 0; row < m_table->commands().size(); ++row) {
        if (!m_table->commands()[row].action->isEnabled()) {
            m_table->topLevelItem(row)->setForeground(CommandTable::NameColumn,
                                                      palette().brush(QPalette::Disabled, QPalette::Text));
        }
    }

    auto* hint = new QLabel;
    hint->setProperty("muted", true);
    const auto explain = [this, hint] {
        const ListedCommand* command = m_table->currentCommand();
        if (command == nullptr)
            hint->setText(tr("No command matches."));
        else if (!command->action->isEnabled())
            hint->setText(tr("This command has nothing to work on now."));
        else
            hint->setText(tr("Enter runs the command, and Esc closes."));
    };
    explain();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 10);
    column->addWidget(search);
    column->addWidget(m_table);
    column->addWidget(hint);
    resize(90 * fontMetrics().averageCharWidth(), 26 * fontMetrics().height());

    connect(m_table, &QTreeWidget::currentItemChanged, this, explain);
    connect(search, &QLineEdit::returnPressed, this, &CommandSearch::run);
    connect(m_table, &QTreeWidget::itemClicked, this, &CommandSearch::run);
    connect(m_table, &QTreeWidget::itemActivated, this, &CommandSearch::run);
}

void CommandSearch::run()
{
    const ListedCommand* command = m_table->currentCommand();
    if (isHidden() || command == nullptr || !command->action->isEnabled())
        return;
    accept();
    // Queued, so that the command finds the window as it was, with no dialog in front.
    QMetaObject::invokeMethod(command->action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace vivarium
