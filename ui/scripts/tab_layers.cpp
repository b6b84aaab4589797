#include "ui/scripts/tab_layers.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

constexpr const char* scriptNotesProperty = "scriptNotes";

} // namespace

TabLayers::TabLayers(Context& context)
    : m_context(context)
{
    m_showTimer.setSingleShot(true);
    m_showTimer.setInterval(250);
    connect(&m_showTimer, &QTimer::timeout, this, [this] { answerIfShown(true); });
    connect(&context.workspace, &Workspace::frameChanged, this, [this] { answerIfShown(false); });
    context.workspace.watch(Change::Work, this, [this] { answerIfShown(false); });
}

void TabLayers::begin(const QString& label, const QString& tempFolder)
{
    m_label = label;
    m_tempFolder = tempFolder;
    Workspace& workspace = m_context.workspace;
    if (!m_context.cells.isAvailable())
        workspace.add(PatternFile());
    for (const Workspace::Tab& tab : workspace.tabs()) {
        auto* document = qobject_cast<Document*>(tab.document);
        if (document == nullptr)
            continue;
        const int layer = static_cast<int>(m_seats.size());
        const auto twin =
            std::ranges::find_if(m_sheets, [document](const auto& held) { return held.second.document == document; });
        const int sheet = twin != m_sheets.end() ? twin->first : layer;
        m_sheets.try_emplace(sheet, document, false, document->fileName());
        m_seats.push_back({layer, sheet, tab.id});
        if (tab.id == workspace.currentTab().id)
            m_currentLayer = layer;
    }
    // However many tabs are open, a script has as much room as in a fresh Golly.
    m_maxLayers = script::Desk().maxLayers + static_cast<int>(m_seats.size()) - 1;
}

void TabLayers::end()
{
    for (const auto& [sheet, held] : m_sheets) {
        if (Document* document = documentOf(sheet)) {
            document->giveBack(true);
            adoptFile(held);
        }
    }
    m_sheets.clear();
    m_seats.clear();
    m_onShown = nullptr;
}

Document* TabLayers::documentOf(int sheet) const
{
    const auto found = m_sheets.find(sheet);
    Document* document = found != m_sheets.end() ? found->second.document.data() : nullptr;
    return m_context.workspace.documents().contains(document) ? document : nullptr;
}

int TabLayers::tabIndexOf(int layer) const
{
    const auto seat = std::ranges::find(m_seats, layer, &Seat::layer);
    return seat != m_seats.end() ? m_context.workspace.indexOfTab(seat->tab) : -1;
}

script::Desk TabLayers::desk() const
{
    const Workspace& workspace = m_context.workspace;
    const Camera& shown = m_context.canvas.camera();
    script::Desk desk{{}, -1, m_maxLayers, shown.width(), shown.height(), m_context.canvas.devicePixelRatioF()};
    for (const Seat& seat : m_seats) {
        const int index = workspace.indexOfTab(seat.tab);
        if (index < 0)
            continue;
        const Workspace::Tab& tab = workspace.tabs()[index];
        const bool isCurrent = index == workspace.currentTabIndex();
        const Camera camera = isCurrent ? shown : tab.camera.value_or(Camera());
        desk.layers.push_back({seat.layer, seat.sheet, workspace.nameOf(tab), camera.centre(), camera.zoom()});
        if (isCurrent)
            desk.currentId = seat.layer;
    }
    return desk;
}

void TabLayers::borrow(int sheet, std::function<void(const std::optional<script::Contents>&)> use)
{
    Document* document = documentOf(sheet);
    if (document == nullptr) {
        use(std::nullopt);
        return;
    }
    // A document that is closed while the request waits never answers it.
    const auto answer = std::make_shared<decltype(use)>(std::move(use));
    const auto onClosed = connect(document, &QObject::destroyed, this, [answer] { (*answer)(std::nullopt); });
    document->lend(m_label, [=, this, isFirst = !document->isLent()](const Handover& handover) {
        disconnect(onClosed);
        const auto held = m_sheets.find(sheet);
        if (held == m_sheets.end())
            return;
        if (isFirst)
            held->second.hasUsersWork = document->isModified();
        (*answer)(script::Contents{handover, held->second.path, document->property(scriptNotesProperty).toMap()});
    });
}

void TabLayers::publish(const script::Desk& desk, const std::map<int, script::Contents>& sheets,
                        std::function<void()> done)
{
    Workspace& workspace = m_context.workspace;
    setAsideFiles(sheets);
    const bool hasAdded = addTabs(desk, sheets);
    for (const auto& [sheet, contents] : sheets) {
        if (Document* document = documentOf(sheet)) {
            document->takeOver(contents.handover);
            document->setProperty(scriptNotesProperty, contents.notes);
            m_sheets[sheet].path = contents.path;
            m_sheets[sheet].isAsInFile = contents.isAsInFile;
        }
    }
    removeTabs(desk);
    orderTabs(desk);

    // The user may look at another tab while the script works on.
    const int current = tabIndexOf(desk.currentId);
    if ((std::exchange(m_currentLayer, desk.currentId) != desk.currentId || hasAdded) && current >= 0)
        workspace.setCurrentTab(current);
    for (const script::Layer& layer : desk.layers) {
        const int index = tabIndexOf(layer.id);
        if (index >= 0 && layer.isRenamed)
            workspace.renameTab(index, layer.name);
        if (index >= 0 && layer.hasMoved)
            showView(layer);
    }
    m_onShown = std::move(done);
    m_showTimer.start();
    answerIfShown(false);
}

/// Otherwise the next Save would put the script's pattern in the place of the file's.
void TabLayers::setAsideFiles(const std::map<int, script::Contents>& sheets)
{
    for (const auto& [sheet, contents] : sheets) {
        Document* document = documentOf(sheet);
        if (!contents.isReplaced || document == nullptr || document->fileName().isEmpty() ||
            QFileInfo(document->fileName()) == QFileInfo(contents.path))
            continue;
        document->giveBack(false);
        m_sheets.erase(sheet);
        std::erase_if(m_seats, [sheet](const Seat& seat) { return seat.sheet == sheet; });
    }
}

bool TabLayers::addTabs(const script::Desk& desk, const std::map<int, script::Contents>& sheets)
{
    Workspace& workspace = m_context.workspace;
    const std::size_t before = m_seats.size();
    for (const script::Layer& layer : desk.layers) {
        if (std::ranges::count(m_seats, layer.id, &Seat::layer) != 0)
            continue;
        workspace.keepPlaceholder();
        if (Document* shared = documentOf(layer.sheet)) {
            workspace.addClone(*shared);
            workspace.renameTab(workspace.currentTabIndex(), layer.name);
        } else if (!m_sheets.contains(layer.sheet) && sheets.contains(layer.sheet)) {
            Document& document = workspace.add(PatternFile(), layer.name);
            document.lend(m_label, [](const Handover&) {});
            m_sheets[layer.sheet] = {&document};
        } else {
            continue;
        }
        m_seats.push_back({layer.id, layer.sheet, workspace.currentTab().id});
    }
    return m_seats.size() != before;
}

void TabLayers::removeTabs(const script::Desk& desk)
{
    Workspace& workspace = m_context.workspace;
    for (const Seat& seat : std::vector(m_seats)) {
        if (std::ranges::count(desk.layers, seat.layer, &script::Layer::id) != 0)
            continue;
        Document* document = documentOf(seat.sheet);
        if (const int index = tabIndexOf(seat.layer); index >= 0 && document != nullptr) {
            const bool isPrecious = document->isLent() ? m_sheets[seat.sheet].hasUsersWork : !document->isSafeToClose();
            if (isPrecious && workspace.tabCount(*document) == 1)
                document->giveBack(false);
            else
                workspace.closeTab(index);
        }
        std::erase_if(m_seats, [&seat](const Seat& other) { return other.layer == seat.layer; });
        if (std::ranges::count(m_seats, seat.sheet, &Seat::sheet) == 0) {
            if (Document* stillOpen = documentOf(seat.sheet))
                stillOpen->giveBack(true);
            m_sheets.erase(seat.sheet);
        }
    }
}

/// Tabs that are no layers stay among them.
void TabLayers::orderTabs(const script::Desk& desk)
{
    const auto placeOf = [&desk](const Seat& seat) {
        return std::ranges::find(desk.layers, seat.layer, &script::Layer::id);
    };
    if (std::ranges::is_sorted(m_seats, {}, placeOf))
        return;
    std::ranges::sort(m_seats, {}, placeOf);
    int previous = -1;
    for (const Seat& seat : m_seats) {
        const int index = m_context.workspace.indexOfTab(seat.tab);
        if (index >= 0 && index < previous)
            m_context.workspace.move(index, previous);
        previous = std::max(previous, index);
    }
}

void TabLayers::showView(const script::Layer& layer)
{
    const int index = tabIndexOf(layer.id);
    Camera camera = m_context.canvas.camera();
    camera.setTiling(documentOf(layer.sheet)->rule().tiling());
    camera.setZoom(layer.zoom);
    camera.centreOn(layer.centre);
    m_context.workspace.setTabCamera(index, camera);
    if (index == m_context.workspace.currentTabIndex())
        m_context.canvas.setCamera(camera);
}

/// A document that the script left just as it opened or saved it counts as that file, unless an undo could bring back
/// work that is in no file.
void TabLayers::adoptFile(const Held& held)
{
    Document* document = held.document;
    const DocumentBase* owner = m_context.workspace.documentFor(held.path);
    const bool isFree = owner == nullptr && document->fileName().isEmpty() && !held.hasUsersWork;
    if (!held.isAsInFile || held.path.startsWith(m_tempFolder) || (owner != document && !isFree))
        return;
    document->inspect([document, path = held.path](const DocumentState& state) {
        document->setSaved(path, {document->history().current().lastEdit.number,
                                  {state.world, state.metadata},
                                  FileStamp::of(toPath(path))});
    });
}

/// A frame that is not yet delivered is dropped at the next update, so a script that did not wait would show nothing.
void TabLayers::answerIfShown(bool isOverdue)
{
    if (!m_onShown)
        return;
    const Document& document = m_context.cells.document();
    if (!isOverdue && document.isLent() && (!document.isSettled() || !document.isFrameCurrent()))
        return;
    m_showTimer.stop();
    std::exchange(m_onShown, nullptr)();
}

} // namespace vivarium
