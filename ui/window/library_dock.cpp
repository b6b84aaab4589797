#include "ui/window/library_dock.h"

#include "ui/files/opener.h"
#include "ui/learning/stager.h"
#include "ui/library/library_panel.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/theme/icons.h"

#include <QDockWidget>
#include <QMainWindow>

namespace vivarium {

using namespace Qt::StringLiterals;

LibraryDock::LibraryDock(Context& context, Opener& opener, Stager& stager)
    : m_panel(new LibraryPanel)
{
    QDockWidget* dock =
        context.bars.addDock("view.library", tr("Library"), {Qt::CTRL | Qt::Key_L}, Qt::RightDockWidgetArea, m_panel);
    context.window.resizeDocks({dock}, {53 * dock->fontMetrics().averageCharWidth()}, Qt::Horizontal);
    QAction* toggle = context.actions.action(u"view.library"_s);
    toggle->setIcon(themedIcon("library"));
    context.bars.add(ToolBarSection::View, {toggle});

    context.bars.add(
        MenuSection::FileOpen,
        {context.actions.add({"file.searchLibrary", tr("Search the &Library"), {QKeySequence::Find}}, [this, dock] {
            dock->show();
            dock->raise();
            m_panel->focusSearch();
        })});
    connect(m_panel, &LibraryPanel::patternActivated, this, [&opener, &stager](const PatternFile& file) {
        opener.open(file);
        stager.stage(file.world, Staging::of(file));
    });
    connect(m_panel, &LibraryPanel::fileActivated, &opener,
            [&opener](const QString& fileName) { opener.open(QStringList{fileName}); });
}

} // namespace vivarium
