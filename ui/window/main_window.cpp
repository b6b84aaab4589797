#include "ui/window/main_window.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/mark_display.h"
#include "ui/canvas/navigation/follower.h"
#include "ui/canvas/navigation/minimap.h"
#include "ui/canvas/navigation/places.h"
#include "ui/canvas/navigation/split_view.h"
#include "ui/canvas/navigation/view_controls.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/editing/commands/clipboard.h"
#include "ui/editing/commands/drops.h"
#include "ui/editing/commands/fill_commands.h"
#include "ui/editing/commands/placer.h"
#include "ui/editing/commands/repeat_commands.h"
#include "ui/editing/commands/rule_commands.h"
#include "ui/editing/commands/selection_commands.h"
#include "ui/editing/commands/text_dialog.h"
#include "ui/editing/commands/undo_controls.h"
#include "ui/editing/selection/collision_preview.h"
#include "ui/editing/selection/piece_bar.h"
#include "ui/editing/selection/selection_display.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/states/state_palette.h"
#include "ui/editing/states/state_pointer.h"
#include "ui/editing/tools/state_picker.h"
#include "ui/editing/tools/symmetry_controls.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/editing/tools/tool_set.h"
#include "ui/fields/field_editor.h"
#include "ui/files/closer.h"
#include "ui/files/disk_watch.h"
#include "ui/files/document_tabs.h"
#include "ui/files/export/picture_commands.h"
#include "ui/files/field_saver.h"
#include "ui/files/open_tabs.h"
#include "ui/files/opener.h"
#include "ui/files/recent_files.h"
#include "ui/files/recovery_offer.h"
#include "ui/files/saver.h"
#include "ui/graphics/shader/shader_factory.h"
#include "ui/learning/circuit_controls.h"
#include "ui/learning/guidance.h"
#include "ui/learning/learning_dock.h"
#include "ui/learning/stager.h"
#include "ui/learning/why_view.h"
#include "ui/panels/analysis/analyser.h"
#include "ui/panels/finding/comparer.h"
#include "ui/panels/finding/finder.h"
#include "ui/panels/history_dock.h"
#include "ui/panels/plot/plot_dock.h"
#include "ui/panels/properties_dock.h"
#include "ui/panels/search/soup_search.h"
#include "ui/run/extinction_watch.h"
#include "ui/run/gl_watch.h"
#include "ui/run/run_controls.h"
#include "ui/run/speed_control.h"
#include "ui/run/status_fields.h"
#include "ui/run/time_commands.h"
#include "ui/run/timeline_bar.h"
#include "ui/run/work_monitor.h"
#include "ui/scripts/console_dock.h"
#include "ui/scripts/script_menu.h"
#include "ui/scripts/script_runner.h"
#include "ui/settings/keyboard_help.h"
#include "ui/settings/looks/full_screen.h"
#include "ui/settings/looks/look_controls.h"
#include "ui/settings/preferences.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"
#include "ui/shell/theme/icons.h"
#include "ui/shell/theme/theme.h"
#include "ui/window/about.h"
#include "ui/window/appearance.h"
#include "ui/window/help/manual_window.h"
#include "ui/window/library_dock.h"
#include "ui/window/start_up.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto geometrySetting = "window/geometry"_L1;
constexpr auto layoutSetting = "window/layout"_L1;

} // namespace

struct MainWindow::Services {
    explicit Services(QMainWindow& window)
        : actions(window, settings)
        , bars(window, actions)
        , tasks(*window.statusBar())
        , context{window, settings, actions, bars, workspace, cells, *canvas, tools, *notices, tasks}
    {
        auto* centre = new QWidget;
        auto* column = new QVBoxLayout(centre);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(tabs);
        auto* sides = new QSplitter;
        sides->setChildrenCollapsible(false);
        sides->addWidget(canvas);
        column->addWidget(sides, 1);
        window.setCentralWidget(centre);
        canvas->setWorkspace(workspace, cells);
        workspace.fieldOptions().shader = makeFieldShaderFactory();
    }

    QSettings settings;
    ActionRegistry actions;
    Bars bars;
    QTabBar* tabs = new QTabBar;
    Canvas* canvas = new Canvas;
    Notices* notices = new Notices(canvas);
    Workspace workspace{{.simulation = {.shader = canvas->view().shaderFactory()}}};
    CellAccess cells{workspace, actions};
    ToolBox tools{cells, bars, *canvas};
    Tasks tasks;
    Context context;
};

/// Within a section of a menu or the toolbar, items appear in this order.
struct MainWindow::Features {
    Context& context;
    QTabBar& tabs;
    RecoveryOptions recoveryOptions;

    Preferences preferences{context};
    Opener opener{context};
    Saver saver{context};
    FieldSaver fieldSaver{context, saver};
    Closer closer{context, saver, fieldSaver};
    RecentFiles recentFiles{context, opener, saver};
    DocumentTabs documentTabs{context, tabs, closer};
    OpenTabs openTabs{context, opener, saver};
    DiskWatch diskWatch{context, opener, saver};
    RecoveryKeeper recoveryKeeper{context.workspace, recoveryOptions};
    RecoveryOffer recoveryOffer{context, recoveryKeeper};

    UndoControls undoControls{context};
    SelectionEditor selectionEditor{context};
    ToolSet toolSet{context, selectionEditor};
    SymmetryControls symmetryControls{context};
    StatePicker statePicker{context};
    FillCommands fillCommands{context, selectionEditor};
    Placer placer{context, selectionEditor, toolSet.stamp()};
    Drops drops{context, opener, placer};
    Clipboard clipboard{context, opener, placer, selectionEditor, toolSet.stamp()};
    RepeatCommands repeatCommands{context, selectionEditor, clipboard};
    RuleCommands ruleCommands{context};

    RunControls runControls{context};
    SpeedControl speedControl{context};
    TimeCommands timeCommands{context};
    StatusFields statusFields{context};
    WorkMonitor workMonitor{context};
    GlWatch glWatch{context};

    ViewControls viewControls{context};
    Follower follower{context};
    Stager stager{context, speedControl, follower};
    WhyView whyView{context};
    Guidance guidance{context};
    ExtinctionWatch extinctionWatch{context};
    CircuitControls circuitControls{context};

    Places places{context};
    MarkDisplay markDisplay{context};
    SplitView splitView{context, tabs};
    Appearance appearance{context};
    LibraryDock libraryDock{context, opener, stager};
    LearningDock learningDock{context, opener, stager};
    HistoryDock historyDock{context};
    PropertiesDock propertiesDock{context};
    TimelineBar timelineBar{context};
    KeyboardHelp keyboardHelp{context, preferences};

    SelectionCommands selectionCommands{context, selectionEditor, toolSet.stamp(), libraryDock.panel()};
    SelectionDisplay selectionDisplay{context, selectionEditor};
    CollisionPreview collisionPreview{context, selectionEditor, selectionCommands.menu()};
    PieceBar pieceBar{context, selectionEditor, collisionPreview};

    LookControls lookControls{context};
    StatePalette* statePalette = new StatePalette(context);
    StatePointer statePointer{context};
    FullScreen fullScreen{context};

    Analyser analyser{context};
    SoupSearch soupSearch{context, analyser.menu(), analyser.catalogue()};
    Finder finder{context, opener};
    Comparer comparer{context, finder.menu()};
    Minimap minimap{context};
    PictureCommands pictureCommands{context, markDisplay};
    PlotDock plotDock{context};

    FieldEditor fieldEditor{context, opener};
    ScriptRunner scriptRunner{context};
    ConsoleDock consoleDock{context, scriptRunner};
    ScriptMenu scriptMenu{context, scriptRunner, opener};
};

MainWindow::MainWindow(const RecoveryOptions& recovery)
{
    applyTheme(savedTheme(QSettings()));
    setWindowIcon(themedIcon("vivarium"));
    statusBar()->setSizeGripEnabled(false);
    m_services = std::make_unique<Services>(*this);
    m_features = std::make_unique<Features>(context(), *m_services->tabs, recovery);
    TextDialog::addCommand(context(), m_features->selectionEditor);
    ManualWindow::addCommand(context());
    addAboutCommand(context());

    if (!restoreGeometry(m_services->settings.value(geometrySetting).toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.94));
    restoreState(m_services->settings.value(layoutSetting).toByteArray());
}

MainWindow::~MainWindow()
{
    // The canvas calls into tools, overlays and the workspace, so it has to fall silent before they go.
    hide();
    m_services->canvas->setTool(nullptr);
    m_features.reset();
    delete takeCentralWidget();
}

void MainWindow::start(const QStringList& fileNames)
{
    // From the second start on, the saved layout says whether the welcome is still open.
    const bool isFirstStart = !m_services->settings.contains(layoutSetting);
    show();
    if (isFirstStart && fileNames.isEmpty()) {
        m_features->learningDock.showWelcome();
        layout()->activate();
    }
    context().canvas.setFocus();
    m_features->glWatch.check();
    m_features->recoveryOffer.lookForWork();
    const Preferences::StartUp startUp = m_features->preferences.startUp();
    const bool hasTabs = startUp == Preferences::StartUp::LastTabs && m_features->openTabs.restore();
    if (!fileNames.isEmpty())
        m_features->opener.open(fileNames);
    else if (startUp == Preferences::StartUp::Empty || hasTabs)
        context().workspace.addPlaceholder({}); // The first one was made before the memory budgets were read.
    else
        startSoup(context());
}

void MainWindow::openFromOutside(const QStringList& fileNames)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    m_features->opener.open(fileNames);
}

void MainWindow::keepWork()
{
    m_features->recoveryKeeper.keepNow();
    m_features->soupSearch.keepNow();
    m_services->settings.sync();
}

Context& MainWindow::context() const
{
    return m_services->context;
}

bool MainWindow::event(QEvent* event)
{
    // With no window manager nobody hands the keyboard back after a dialog, and every shortcut would stay dead.
    if (event->type() == QEvent::WindowUnblocked && isVisible() && QGuiApplication::platformName() == "xcb"_L1)
        activateWindow();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_features->closer.confirmWindowClose());
    if (event->isAccepted()) {
        m_features->recoveryKeeper.discardAll();
        m_features->openTabs.remember();
        m_services->settings.setValue(geometrySetting, saveGeometry());
        m_services->settings.setValue(layoutSetting, saveState());
    }
}

} // namespace vivarium
