#include "ui/settings/commands/command_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

#include <utility>

namespace vivarium {

namespace {

/// Higher for the command that the user more likely means.
int likelihood(const ListedCommand& command, const QString& query)
{
    const bool isExact = command.name.compare(query, Qt::CaseInsensitive) == 0;
    const bool isKeyword = command.keywords.split(u' ').contains(query, Qt::CaseInsensitive);
    return (isExact ? 16 : 0) + (command.action->isEnabled() ? 8 : 0) + (isKeyword ? 4 : 0) +
           (command.name.startsWith(query, Qt::CaseInsensitive) ? 2 : 0) +
           (command.name.contains(query, Qt::CaseInsensitive) ? 1 : 0);
}

} // namespace

CommandTable::CommandTable(QList<ListedCommand> commands, QLineEdit& search)
    : m_commands(std::move(commands))
    , m_search(search)
{
    setObjectName("commands");
    ensurePolished(); // Rows and columns are measured below, and need the style's padding.
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    for (const ListedCommand& command : std::as_const(m_commands)) {
        auto* row = new QTreeWidgetItem(this, {command.name, command.place});
        row->setForeground(PlaceColumn, palette().placeholderText());
    }
    showShortcuts();
    int width = (2 * frameWidth()) + verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < columnCount(); ++column) {
        setColumnWidth(column, sizeHintForColumn(column));
        width += sizeHintForColumn(column);
    }
    setMinimumWidth(width);

    search.setAccessibleName(tr("Search the commands"));
    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, &CommandTable::narrow);
    narrow({});
}

const ListedCommand* CommandTable::currentCommand() const
{
    return currentItem() != nullptr ? &m_commands[indexOfTopLevelItem(currentItem())] : nullptr;
}

void CommandTable::showShortcuts()
{
    for (int row = 0; row < m_commands.size(); ++row)
        topLevelItem(row)->setText(KeysColumn, shortcutsText(m_commands[row].action->shortcuts()));
}

bool CommandTable::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_search && event->type() == QEvent::KeyPress) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key->key())) {
            keyPressEvent(key);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

void CommandTable::narrow(const QString& query)
{
    QTreeWidgetItem* best = nullptr;
    int bestLikelihood = -1;
    for (int row = 0; row < m_commands.size(); ++row) {
        const bool matches = m_commands[row].matches(query);
        topLevelItem(row)->setHidden(!matches);
        if (const int value = likelihood(m_commands[row], query.trimmed()); matches && value > bestLikelihood) {
            bestLikelihood = value;
            best = topLevelItem(row);
        }
    }
    setCurrentItem(best);
}

} // namespace vivarium
