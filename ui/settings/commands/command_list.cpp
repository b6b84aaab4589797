#include "ui/settings/commands/command_list.h"

#include "ui/shell/actions/action_registry.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QString withoutMarks(const QString& label)
{
    return QAction(label).iconText().remove(u'…');
}

void visitMenu(const QWidget& menu, const QStringList& path,
               const std::function<void(QAction*, const QStringList&)>& visit)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            visitMenu(*action->menu(), path + QStringList{withoutMarks(action->text())}, visit);
        else
            visit(action, path);
    }
}

} // namespace

bool ListedCommand::matches(const QString& query) const
{
    const QString text = QStringList{name, action->iconText(), place, shortcutsText(action->shortcuts())}.join(u' ');
    return std::ranges::all_of(query.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) ||
               QString(u' ' + keywords).contains(u' ' + word, Qt::CaseInsensitive);
    });
}

QList<ListedCommand> listCommands(const Context& context)
{
    QList<ListedCommand> commands;
    QList<QAction*> unlisted = context.actions.actions();
    const auto list = [&](QAction* action, const QStringList& path) {
        if (unlisted.removeOne(action)) {
            commands.append({action, withoutMarks(context.actions.text(action->objectName())), path.value(0),
                             path.join(u" › "_s), context.actions.keywords(action->objectName())});
        }
    };
    visitMenu(*context.window.menuBar(), {}, list);
    while (!unlisted.isEmpty())
        list(unlisted.first(), {QCoreApplication::translate("CommandList", "Other")});
    return commands;
}

QString shortcutsText(const QList<QKeySequence>& shortcuts)
{
    QStringList texts;
    for (const QKeySequence& keys : shortcuts)
        texts << keys.toString(QKeySequence::NativeText);
    return texts.join(QCoreApplication::translate("CommandList", " or "));
}

} // namespace vivarium
