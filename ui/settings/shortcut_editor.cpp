#include "ui/settings/shortcut_editor.h"

#include "ui/settings/commands/command_table.h"
#include "ui/settings/golly_keys.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/question.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace vivarium {

namespace {

/// The keys as a shortcut names them. Empty while only modifiers are down.
QKeySequence shortcutOf(const QKeyEvent& event)
{
    const int key = event.key() == Qt::Key_Backtab ? Qt::Key_Tab : event.key();
    if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_Super_L ||
        key == Qt::Key_Super_R || key == Qt::Key_unknown || key == 0)
        return {};
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // Shift is already part of a symbol such as "<".
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key)))
        modifiers &= ~Qt::ShiftModifier;
    return QKeyCombination(modifiers, static_cast<Qt::Key>(key));
}

} // namespace

ShortcutEditor::ShortcutEditor(Context& context)
    : m_actions(context.actions)
{
    auto* search = new QLineEdit(this);
    search->setPlaceholderText(tr("Search by command, menu or key"));
    m_table = new CommandTable(listCommands(context), *search);
    m_table->setParent(this);
    m_change = addButton(tr("C&hange"), [this] { listen(m_change); });
    m_add = addButton(tr("&Add"), [this] { listen(m_add); });
    m_clear = addButton(tr("C&lear"), [this] { setShortcuts({}); });
    m_reset = addButton(tr("&Reset"), [this] {
        setShortcuts(m_actions.defaultShortcuts(m_table->currentCommand()->action->objectName()));
    });
    QPushButton* resetAllButton = addButton(tr("R&eset All…"), [this] {
        ask(*window(), tr("Reset every shortcut?"), tr("The keys that you chose will be forgotten."),
            {{tr("Reset All"), QMessageBox::AcceptRole, [this] { resetAll(); }}});
    });
    QPushButton* golly = addButton(tr("Use &Golly's Keys"), [this] {
        useGollyKeys(m_actions);
        refresh();
        m_explanation->setText(
            tr("Golly's keys are in use. The commands whose keys have changed are bold in the list."));
    });
    golly->setToolTip(tr("Enter plays, Space and Tab step, and so on. Reset All brings Vivarium's keys back."));
    m_free = addButton(tr("&Keep Only Here"), [this] { freeKeys(); });
    m_explanation = new QLabel;
    m_explanation->setObjectName("shortcutExplanation");
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setWordWrap(true);
    m_explanation->setProperty("muted", true);
    m_explanation->setMinimumHeight((2 * fontMetrics().height()) + 4);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_change, m_add, m_clear, m_reset})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(resetAllButton);
    auto* head = new QHBoxLayout;
    head->addWidget(search, 1);
    head->addWidget(golly);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_explanation, 1);
    foot->addWidget(m_free);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 0);
    column->addLayout(head);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    column->addLayout(foot);
    setFocusProxy(search);

    for (QPushButton* button : {m_change, m_add}) {
        button->setCheckable(true);
        button->installEventFilter(this);
    }
    search->installEventFilter(this);
    m_table->installEventFilter(this);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::refresh);
    connect(m_table, &QTreeWidget::itemDoubleClicked, m_change, &QPushButton::click);
    refresh();
}

bool ShortcutEditor::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (watched != m_listener) {
        // Enter in the search field or the table would otherwise close the dialog.
        const bool isEnter = key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
        if (isEnter)
            (watched == m_add ? m_add : m_change)->click();
        return isEnter;
    }
    if (event->type() == QEvent::FocusOut)
        listen(nullptr);
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    if (key != nullptr && !key->isAutoRepeat())
        takeKeys(*key);
    return key != nullptr || event->type() == QEvent::ShortcutOverride;
}

QPushButton* ShortcutEditor::addButton(const QString& text, const std::function<void()>& onClicked)
{
    auto* button = new QPushButton(text, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, onClicked);
    return button;
}

void ShortcutEditor::listen(QPushButton* button)
{
    if (button != nullptr)
        button->setFocus();
    m_listener = button == m_listener ? nullptr : button;
    refresh();
}

void ShortcutEditor::takeKeys(const QKeyEvent& event)
{
    const QKeySequence keys = shortcutOf(event);
    if (keys.isEmpty())
        return;
    QList<QKeySequence> shortcuts;
    if (m_listener == m_add)
        shortcuts = m_table->currentCommand()->action->shortcuts();
    if (!shortcuts.contains(keys))
        shortcuts << keys;
    m_table->setFocus();
    listen(nullptr);
    if (keys != QKeySequence(Qt::Key_Escape))
        setShortcuts(shortcuts);
}

void ShortcutEditor::setShortcuts(const QList<QKeySequence>& shortcuts)
{
    m_actions.setShortcuts(m_table->currentCommand()->action->objectName(), shortcuts);
    refresh();
}

void ShortcutEditor::freeKeys()
{
    const ListedCommand& command = *m_table->currentCommand();
    for (const ListedCommand& rival : rivalsOf(command)) {
        QList<QKeySequence> shortcuts = rival.action->shortcuts();
        shortcuts.removeIf([&command](const QKeySequence& keys) { return command.action->shortcuts().contains(keys); });
        m_actions.setShortcuts(rival.action->objectName(), shortcuts);
    }
    m_table->setFocus();
    refresh();
}

void ShortcutEditor::resetAll()
{
    for (const QAction* action : m_actions.actions())
        m_actions.setShortcuts(action->objectName(), m_actions.defaultShortcuts(action->objectName()));
    refresh();
}

void ShortcutEditor::refresh()
{
    const auto isChanged = [this](const ListedCommand& command) {
        return command.action->shortcuts() != m_actions.defaultShortcuts(command.action->objectName());
    };
    m_table->showShortcuts();
    QStringList allInConflict;
    for (int row = 0; row < m_table->commands().size(); ++row) {
        const ListedCommand& command = m_table->commands()[row];
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        QFont font = m_table->font();
        font.setBold(isChanged(command));
        item->setFont(CommandTable::KeysColumn, font);
        const bool hasRivals = !rivalsOf(command).isEmpty();
        item->setIcon(CommandTable::KeysColumn,
                      hasRivals ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon());
        if (hasRivals)
            allInConflict << command.name;
    }

    const ListedCommand* command = m_table->currentCommand();
    m_change->setEnabled(command != nullptr);
    m_change->setChecked(m_listener == m_change);
    m_add->setEnabled(command != nullptr);
    m_add->setChecked(m_listener == m_add);
    m_clear->setEnabled(command != nullptr && !command->action->shortcuts().isEmpty());
    m_reset->setEnabled(command != nullptr && isChanged(*command));
    explain(allInConflict);
}

void ShortcutEditor::explain(const QStringList& allInConflict)
{
    const ListedCommand* command = m_table->currentCommand();
    QStringList rivals;
    if (command != nullptr) {
        for (const ListedCommand& rival : rivalsOf(*command))
            rivals << tr("“%1”").arg(rival.name);
    }
    if (m_listener != nullptr && command != nullptr) {
        m_explanation->setText(tr("Press the keys for “%1”, or Esc to leave it as it is.").arg(command->name));
    } else if (!rivals.isEmpty()) {
        m_explanation->setText(tr("“%1” has the same keys as %2. They do nothing while they are shared.")
                                   .arg(command->name, QLocale().createSeparatedList(rivals)));
    } else if (!allInConflict.isEmpty()) {
        m_explanation->setText(
            tr("These have keys in conflict: %1.").arg(QLocale().createSeparatedList(allInConflict)));
    } else {
        m_explanation->setText(tr("Choose a command and press Enter, then its new keys."));
    }
    m_free->setVisible(m_listener == nullptr && !rivals.isEmpty());
    markAsMistake(*m_explanation, m_listener == nullptr && !allInConflict.isEmpty());
}

QList<ListedCommand> ShortcutEditor::rivalsOf(const ListedCommand& command) const
{
    const QList<QAction*> conflicts = m_actions.conflicts(command.action->objectName());
    QList<ListedCommand> rivals;
    for (const ListedCommand& other : m_table->commands()) {
        if (conflicts.contains(other.action))
            rivals << other;
    }
    return rivals;
}

} // namespace vivarium
