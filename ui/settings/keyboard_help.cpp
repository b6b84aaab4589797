#include "ui/settings/keyboard_help.h"

#include "ui/canvas/canvas.h"
#include "ui/settings/commands/command_search.h"
#include "ui/settings/commands/shortcut_sheet.h"
#include "ui/settings/preferences.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/notices.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>

#include <algorithm>

namespace vivarium {

namespace {

/// Null if nothing in the panel can be seen and take the focus.
QWidget* firstTabStop(QWidget* panel)
{
    QList<QWidget*> widgets = panel->findChildren<QWidget*>();
    widgets.prepend(panel);
    const auto found = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() && widget->isVisible();
    });
    return found == widgets.end() ? nullptr : *found;
}

} // namespace

KeyboardHelp::KeyboardHelp(Context& context, Preferences& preferences)
    : m_context(context)
{
    const auto search = [&context] {
        auto* dialog = new CommandSearch(context);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    };
    const auto showSheet = [&context, &preferences] {
        auto* sheet = new ShortcutSheet(context);
        sheet->setAttribute(Qt::WA_DeleteOnClose);
        connect(sheet, &ShortcutSheet::editRequested, &preferences, &Preferences::editShortcuts);
        sheet->open();
    };
    context.bars.add(
        MenuSection::HelpGuides,
        {context.actions.add({"help.searchCommands", tr("Search &Commands…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                             search),
         context.actions.add({"help.shortcuts", tr("&Keyboard Shortcuts…"), {Qt::CTRL | Qt::Key_Slash}}, showSheet)});
    context.bars.add(MenuSection::ViewTabs, {context.actions.add({"view.nextPanel", tr("Next Pan&el"), {Qt::Key_F6}},
                                                                 [this] { focusNextPanel(); })});
}

void KeyboardHelp::focusNextPanel()
{
    // The notices lie inside the canvas, so they are looked at first.
    QWidgetList panels{&m_context.notices};
    for (QDockWidget* dock : m_context.window.findChildren<QDockWidget*>()) {
        // A dock behind another's tab counts as visible, but lies out of sight.
        if (dock->isVisible() && (dock->isFloating() || !dock->visibleRegion().isEmpty()))
            panels << dock->widget();
    }
    const auto holder = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });

    QWidget* next = nullptr;
    for (auto panel = holder == panels.end() ? panels.begin() : holder + 1; panel != panels.end() && !next; ++panel)
        next = firstTabStop(*panel);
    if (next == nullptr)
        next = &m_context.canvas;
    next->activateWindow();
    next->setFocus(Qt::TabFocusReason);
}

} // namespace vivarium
