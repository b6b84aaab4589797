#include "ui/settings/commands/shortcut_sheet.h"

#include "ui/settings/commands/command_list.h"
#include "ui/shell/form_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace vivarium {

namespace {

QHBoxLayout* sheetLine(const ListedCommand& command)
{
    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->addWidget(makeLabel(command.name), 1);
    line->addSpacing(8);
    for (const QKeySequence& keys : command.action->shortcuts())
        line->addWidget(makeLabel(keys.toString(QKeySequence::NativeText), "keyCap"));
    return line;
}

/// The commands flow down columns of equal length. A menu that is split has its title again.
QWidget* sheetPage(const QList<ListedCommand>& commands, qsizetype columnCount)
{
    const qsizetype perColumn = (commands.size() + columnCount - 1) / columnCount;
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(20, 4, 20, 8);
    columns->setSpacing(32);
    for (qsizetype first = 0; first < commands.size(); first += perColumn) {
        auto* column = new QVBoxLayout;
        column->setSpacing(3);
        columns->addLayout(column);
        QString menu;
        for (const ListedCommand& command : commands.mid(first, perColumn)) {
            if (command.menu != menu) {
                menu = command.menu;
                column->addSpacing(10);
                column->addWidget(makeLabel(menu, "heading"));
            }
            column->addLayout(sheetLine(command));
        }
        column->addStretch();
    }
    return page;
}

} // namespace

ShortcutSheet::ShortcutSheet(Context& context)
    : QDialog(&context.window)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    QList<ListedCommand> commands = listCommands(context);
    commands.removeIf([](const ListedCommand& command) { return command.action->shortcuts().isEmpty(); });

    auto* area = new QScrollArea;
    area->setAccessibleName(tr("Keyboard shortcuts"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    const QSize room = screen()->availableSize() * 0.92;
    const int scrollBarWidth = area->verticalScrollBar()->sizeHint().width();
    for (const qsizetype columnCount : {3, 2, 1}) {
        area->setWidget(sheetPage(commands, columnCount));
        if (area->widget()->sizeHint().width() + scrollBarWidth <= room.width())
            break;
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(20, 0, 20, 0);
    QPushButton* edit = buttons->addButton(tr("Change &Shortcuts…"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(edit, &QPushButton::clicked, this, [this] {
        accept();
        emit editRequested();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 14);
    column->addWidget(area);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    area->setFocus();

    const QSize frame(scrollBarWidth, 2 * buttons->sizeHint().height());
    resize((area->widget()->sizeHint() + frame).boundedTo(room));
}

} // namespace vivarium
