#include "ui/canvas/navigation/split_view.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/navigation/pane.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QSplitter>
#include <QTabBar>

#include <cmath>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

void showOnCanvas(Canvas& canvas, Camera camera, const Rule& rule)
{
    camera.setTiling(rule);
    camera.resize(canvas.camera().width(), canvas.camera().height(), canvas.devicePixelRatioF());
    canvas.setCamera(camera);
}

} // namespace

SplitView::SplitView(Context& context, QTabBar& tabs)
    : m_context(context)
    , m_splitter(*qobject_cast<QSplitter*>(context.canvas.parentWidget()))
    , m_toggle(
          context.cells.addToggle({"view.split", tr("&Split the View"), {Qt::CTRL | Qt::Key_Backslash}}, false,
                                  [this](bool isOn) { isOn ? showBeside(m_context.cells.document()) : unsplit(); }))
    , m_linksCameras(context.cells.addToggle({"view.linkCameras", tr("Link the Tabs' &Cameras")}, true,
                                             [this](bool) { matchCamera(); }))
    , m_linksRuns(
          context.cells.addToggle({"view.linkRuns", tr("Link the Tabs' &Runs")}, true, [this](bool) { linkRuns(); }))
{
    QMenu* menu = context.bars.addSubmenu(MenuSection::ViewTabs, tr("Split View"));
    menu->addActions({m_toggle,
                      context.cells.add({"view.besideNextTab", tr("Show the Next &Tab Beside This")},
                                        [this] { showNextTabBeside(); }),
                      context.cells.add({"view.otherSide", tr("&Work on the Other Side"), {Qt::Key_Backslash}},
                                        [this] { activatePane(); })});
    menu->addSeparator();
    menu->addActions({m_linksCameras, m_linksRuns});

    tabs.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tabs, &QWidget::customContextMenuRequested, this, [this, &tabs](QPoint at) { showTabMenu(tabs, at); });
    Workspace& workspace = context.workspace;
    connect(&workspace, &Workspace::currentAboutToChange, this,
            [this] { m_leadersCamera = m_context.canvas.camera(); });
    connect(&workspace, &Workspace::currentTabChanged, this, &SplitView::followCurrent);
    connect(&workspace, &Workspace::frameChanged, this, &SplitView::matchRun);
    connect(&workspace, &Workspace::closed, this, [this](const DocumentBase* closed) {
        if (m_pane != nullptr && m_pane->document() == closed)
            unsplit();
    });
    connect(&context.canvas, &Canvas::cameraChanged, this, &SplitView::matchCamera);
}

void SplitView::showTabMenu(QTabBar& tabs, QPoint position)
{
    const int index = tabs.tabAt(position);
    if (index < 0)
        return;
    auto* menu = new QMenu(&tabs);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCommand = [&, id = m_context.workspace.tabs()[index].id](const QString& command) {
        QAction* action = m_context.actions.action(command);
        menu->addAction(action->text(), this, [&workspace = m_context.workspace, id, action] {
            if (workspace.indexOfTab(id) >= 0) {
                workspace.setCurrentTab(workspace.indexOfTab(id));
                action->trigger();
            }
        });
    };
    addCommand(u"file.duplicate"_s);
    if (auto* document = qobject_cast<Document*>(m_context.workspace.tabs()[index].document);
        document != nullptr && m_context.cells.isAvailable())
        menu->addAction(tr("Show in Split View"), document, [this, document] { showBeside(*document); });
    menu->addSeparator();
    addCommand(u"file.close"_s);
    menu->popup(tabs.mapToGlobal(position));
}

void SplitView::showBeside(Document& document)
{
    if (m_pane == nullptr) {
        m_pane = new Pane(m_context);
        m_pane->setObjectName("secondView");
        m_pane->setAccessibleName(tr("Second view"));
        m_pane->setMinimumWidth(120);
        m_pane->setCursor(Qt::OpenHandCursor);
        m_pane->view().setOverlay([this](QPainter& painter) { paintPane(painter); });
        m_pane->installEventFilter(this);
        m_splitter.addWidget(m_pane);
    }
    m_leader = &m_context.cells.document();
    m_pane->setDocument(&document);
    m_pane->setCamera(m_context.canvas.camera());
    m_pane->show();
    m_splitter.setSizes({m_splitter.width(), m_splitter.width()});
    m_toggle->setChecked(true);
    linkRuns();
}

void SplitView::showNextTabBeside()
{
    const QList<Document*> documents = m_context.workspace.cellDocuments();
    if (documents.size() < 2)
        m_context.notices.post(Notices::Level::Info, tr("No other pattern is open."));
    else
        showBeside(*documents[(documents.indexOf(&m_context.cells.document()) + 1) % documents.size()]);
}

void SplitView::unsplit()
{
    if (m_askedFor && other() != nullptr)
        other()->stopSteps();
    m_toggle->setChecked(false);
    m_pane->setDocument(nullptr);
    m_pane->hide();
}

/// Null unless the two sides show two documents.
Document* SplitView::other() const
{
    const bool isTwo = m_pane != nullptr && m_leader == &m_context.cells.document() && m_pane->document() != m_leader;
    return isTwo ? m_pane->document() : nullptr;
}

void SplitView::activatePane()
{
    if (Document* document = other()) {
        m_context.workspace.setCurrent(*document);
    } else if (m_toggle->isChecked()) {
        m_leadersCamera = m_context.canvas.camera();
        changeSides();
    }
    m_context.canvas.setFocus();
}

void SplitView::changeSides()
{
    const Camera panesCamera = m_pane->camera();
    const QList<int> sizes = m_splitter.sizes();
    m_splitter.insertWidget(0, m_splitter.widget(1));
    m_splitter.setSizes(sizes);
    m_pane->setCamera(m_leadersCamera);
    showOnCanvas(m_context.canvas, panesCamera, m_context.cells.document().rule());
}

void SplitView::followCurrent()
{
    Document* before = std::exchange(m_leader, &m_context.cells.document());
    if (!m_toggle->isChecked() || before == m_leader)
        return;
    const bool wasClosed = !m_context.workspace.cellDocuments().contains(before);
    if (m_pane->document() == before) {
        m_pane->setDocument(m_leader);
        m_pane->setCamera(m_context.canvas.camera());
    } else if (m_pane->document() != m_leader || wasClosed) {
        // A third tab has nothing to do with the pair.
        unsplit();
    } else {
        m_pane->setDocument(before);
        changeSides();
        m_askedFor.reset();
        if (m_linksRuns->isChecked() && before->isRunning()) {
            m_lead = -m_lead;
            before->pause();
            m_leader->play();
        } else {
            // An edit may have kept one of the two from going back. Changing sides must run neither.
            m_leader->stopSteps();
            m_lead = before->frame().generation - m_leader->frame().generation;
        }
    }
}

void SplitView::movePane(const Camera& camera)
{
    if (other() != nullptr && m_linksCameras->isChecked())
        showOnCanvas(m_context.canvas, camera, m_leader->rule());
    else
        m_pane->setCamera(camera);
}

void SplitView::matchCamera()
{
    if (other() != nullptr && m_linksCameras->isChecked())
        m_pane->setCamera(m_context.canvas.camera());
}

void SplitView::linkRuns()
{
    if (other() == nullptr)
        return;
    if (std::exchange(m_askedFor, std::nullopt))
        other()->stopSteps();
    if (m_linksRuns->isChecked() && other()->isRunning())
        other()->pause();
    m_lead = other()->frame().generation - m_leader->frame().generation;
}

void SplitView::matchRun()
{
    Document* follower = other();
    if (follower == nullptr || !m_linksRuns->isChecked() || follower->isLent())
        return;
    const BigInt wanted = std::max<BigInt>(m_leader->frame().generation + m_lead,
                                           follower->history().current().lastEdit.world.generation);
    if (wanted != m_askedFor.value_or(follower->frame().generation)) {
        m_askedFor = wanted;
        follower->scrub(wanted);
    }
}

void SplitView::paintPane(QPainter& painter)
{
    const Document* document = m_pane->document();
    if (document == nullptr)
        return;
    if (m_context.actions.action(u"view.labels"_s)->isChecked()) {
        m_marks.setMarks(document->state().metadata.annotations.marks);
        m_marks.paint(painter, m_marks.placed(m_pane->camera(), m_pane->devicePixelRatioF()),
                      m_context.canvas.look().isOnLight());
    }
    const QString title = document->title().left(40);
    const QString caption =
        other() != nullptr ? tr("%1, generation %2").arg(title, formatNumber(document->frame().generation, 12)) : title;
    m_context.canvas.paintTag(painter, tr("%1: click to work here").arg(caption), {8, 8});
}

bool SplitView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QPointF position =
        event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event)->position() : QPointF();
    Camera camera = m_pane->camera();
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_panPosition = position;
        m_hasPanned = false;
        return true;
    case QEvent::MouseMove:
        if (m_panPosition && (m_hasPanned || (position - *m_panPosition).manhattanLength() >= clickSlack)) {
            const Pixel by = m_pane->toPixel(position - *std::exchange(m_panPosition, position));
            camera.pan(by.x, by.y);
            movePane(camera);
            m_hasPanned = true;
        }
        return true;
    case QEvent::MouseButtonRelease:
        if (std::exchange(m_panPosition, std::nullopt) && !m_hasPanned)
            activatePane();
        return true;
    case QEvent::Wheel:
        zoomByWheel(camera, static_cast<QWheelEvent*>(event)->angleDelta().y(), m_pane->toPixel(position));
        movePane(camera);
        return true;
    default:
        return false;
    }
}

} // namespace vivarium
