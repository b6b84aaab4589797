#include "ui/settings/looks/full_screen.h"

#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/notices.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

#include <utility>

namespace vivarium {

FullScreen::FullScreen(Context& context)
    : m_context(context)
    , m_action(context.actions.addToggle({"view.fullScreen", tr("F&ull Screen"), {Qt::Key_F11}}, false,
                                         [this](bool isOn) { setFullScreen(isOn); }))
    , m_leave(context.actions.add({.id = "view.leaveFullScreen",
                                   .text = tr("Leave Full Screen"),
                                   .shortcuts = {Qt::Key_Escape},
                                   .overridesKeys = true},
                                  [this] { setFullScreen(false); }))
{
    m_leave->setEnabled(false);
    m_action->setAutoRepeat(false);
    context.bars.add(MenuSection::ViewLook, {m_action});
    context.window.installEventFilter(this);
    // A command that leads to a hidden field, such as the rule's, brings the window back with it.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (now != nullptr && now->window() == &m_context.window && !now->isVisible())
            setFullScreen(false);
    });
}

bool FullScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        matchWindowState();
    else if (event->type() == QEvent::Close)
        setFullScreen(false); // The layout that is saved must be the usual one.
    return false;
}

void FullScreen::matchWindowState()
{
    const bool isOn = m_context.window.isFullScreen();
    m_action->setChecked(isOn);
    m_leave->setEnabled(isOn);
    if (isOn && m_hidden.isEmpty())
        hideSurroundings();
    if (isOn)
        return;
    for (QWidget* widget : std::exchange(m_hidden, {})) {
        if (widget != nullptr)
            widget->show();
    }
    for (QWidget* dock : std::exchange(m_frontDocks, {})) {
        if (dock != nullptr)
            dock->raise();
    }
}

void FullScreen::hideSurroundings()
{
    const QMainWindow& window = m_context.window;
    QWidgetList widgets = window.centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    widgets << window.menuBar() << window.statusBar();
    for (QToolBar* toolBar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        widgets << toolBar;
    for (QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        widgets << dock;
        if (!dock->visibleRegion().isEmpty())
            m_frontDocks << dock;
    }

    m_context.canvas.setFocus();
    m_context.notices.dismissAll();
    for (QWidget* widget : std::as_const(widgets)) {
        if (widget != m_context.canvas.parentWidget() && !widget->isHidden()) {
            m_hidden << widget;
            widget->hide();
        }
    }
}

void FullScreen::setFullScreen(bool isOn)
{
    QMainWindow& window = m_context.window;
    if (window.isFullScreen() != isOn)
        window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isOn));
}

} // namespace vivarium
