#include "ui/settings/looks/full_screen.h"

#include "core/rules/presets.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/notices.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto captionSetting = "view/fullScreenCaption"_L1;
constexpr auto knowsWayOutSetting = "help/knowsFullScreen"_L1;

} // namespace

FullScreen::FullScreen(Context& context)
    : m_context(context)
    , m_action(context.actions.addToggle({"view.fullScreen", tr("F&ull Screen"), {Qt::Key_F11}}, false,
                                         [this](bool isOn) { setFullScreen(isOn); }))
    , m_leave(context.actions.add({.id = "view.leaveFullScreen",
                                   .text = tr("Leave Full Screen"),
                                   .shortcuts = {Qt::Key_Escape},
                                   .overridesKeys = true},
                                  [this] { setFullScreen(false); }))
    , m_hasCaption(context.actions.addToggle({"view.caption", tr("Caption in Full Screen"), {Qt::SHIFT | Qt::Key_F11}},
                                             context.settings.value(captionSetting).toBool(),
                                             [this](bool isOn) {
                                                 m_context.settings.setValue(captionSetting, isOn);
                                                 showCaption();
                                             }))
    , m_caption(makeLabel({}))
{
    m_caption->setObjectName("caption");
    m_caption->setParent(&context.canvas);
    m_caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_caption->hide();
    connect(&context.workspace, &Workspace::frameChanged, this, &FullScreen::showCaption);
    m_leave->setEnabled(false);
    m_action->setAutoRepeat(false);
    context.bars.add(MenuSection::ViewLook, {m_action, m_hasCaption});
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
    showCaption();
    if (isOn && m_hidden.isEmpty())
        hideSurroundings();
    if (isOn)
        return;
    m_context.notices.dismiss(m_wayOut);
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
    if (!m_context.settings.value(knowsWayOutSetting).toBool()) {
        m_context.settings.setValue(knowsWayOutSetting, true);
        m_wayOut = m_context.notices.post(Notices::Level::Info,
                                          tr("%1 leaves full screen. %2 shows a caption.")
                                              .arg(m_context.actions.keysText(m_leave->objectName()),
                                                   m_context.actions.keysText(m_hasCaption->objectName())));
    }
    for (QWidget* widget : std::as_const(widgets)) {
        if (widget != m_context.canvas.parentWidget() && !widget->isHidden()) {
            m_hidden << widget;
            widget->hide();
        }
    }
}

void FullScreen::showCaption()
{
    m_caption->setVisible(m_context.window.isFullScreen() && m_hasCaption->isChecked());
    if (m_caption->isHidden())
        return;
    const Document& document = m_context.cells.document();
    const RulePreset* preset = presetOf(document.rule());
    const QString rule = QString::fromStdString(document.rule().name()).left(40);
    m_caption->setText(tr("%1  ·  Generation %2  ·  Population %3")
                           .arg(preset != nullptr ? u"%1 (%2)"_s.arg(QString::fromUtf8(preset->name), rule) : rule,
                                formatNumber(document.frame().generation, 15),
                                formatNumber(document.frame().livePopulation, 15)));
    if (const PlayableDocument& other = m_context.cells.playable(); &other != &document)
        m_caption->setText(tr("%1  ·  Generation %2").arg(other.title(), formatNumber(other.frame().generation, 15)));
    m_caption->raise();
    m_caption->adjustSize();
    m_caption->move(m_context.canvas.width() - m_caption->width() - 16, 16);
}

void FullScreen::setFullScreen(bool isOn)
{
    QMainWindow& window = m_context.window;
    if (window.isFullScreen() != isOn)
        window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isOn));
}

} // namespace vivarium
