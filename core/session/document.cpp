#include "core/session/document.h"

#include "core/editing/floating.h"
#include "core/formats/formats.h"
#include "core/session/wording.h"

#include <QFileInfo>
#include <QThread>

#include <utility>

namespace vivarium {

Document::Document(const PatternFile& file, QString title, Options options)
    : m_history(tr("Start").toStdString(), {file.world, {}, file.metadata}, options.historyBudget)
    , m_title(std::move(title))
    , m_saved{m_history.current().lastEdit.number, file}
{
    m_frame.generation = file.world.generation;

    connect(&m_requests, &RequestQueue::changed, this, &Document::onRequestsChanged);

    options.simulation.onNews = [this] {
        if (!m_hasNews.exchange(true))
            QMetaObject::invokeMethod(this, &Document::takeNews, Qt::QueuedConnection);
    };
    m_simulation = std::make_unique<Simulation>(file.world, std::move(options.simulation));
}

Document::~Document() = default;

void Document::edit(const QString& label, Edit edit)
{
    endStroke();
    enqueueEdit([this, label, edit = std::move(edit)] { startEdit(label, edit, committed(state()), false); });
}

void Document::editPiece(const QString& label, Edit edit, Merge merge)
{
    pause();
    enqueueEdit([this, label, edit = std::move(edit), merge] {
        const bool mayMerge =
            merge == Merge::Always || (merge == Merge::IfSameLabel && m_history.current().label == label.toStdString());
        startEdit(label, edit, state(), mayMerge && state().floating && !m_history.canRedo());
    });
}

void Document::putPieceBack()
{
    moveInHistory([this] {
        std::size_t index = m_history.index();
        while (index > 0 && m_history.at(index).state.floating)
            --index;
        if (state().floating && m_history.at(index).state.world.pattern == state().floating->before)
            m_history.jumpTo(index);
    });
    // The history may have lost the entry to go back to, or have a selection in between.
    editPiece(tr("Put Back"), [](DocumentState state, const Job&) { return putBack(std::move(state)); });
}

void Document::paint(const QString& label, Brush brush)
{
    if (!std::exchange(m_wantsStroke, true))
        enqueueEdit([this, label] { startStroke(label); });
    enqueue([this, brush = std::move(brush)] {
        if (!m_stroke->isRefused)
            m_simulation->paint(brush(m_stroke->start));
    });
}

void Document::startStroke(const QString& label)
{
    // A run may have made more than a file can hold, and what is drawn on that could never be saved.
    const Ticket ticket = m_simulation->edit([](const World& world, const Job& job) -> Result<World> {
        const Result<void> savable = checkSavable(world, job);
        return savable ? Result<World>(world) : std::unexpected(savable.error());
    });
    m_requests.await(ticket, label, [this, label](const Report& report) {
        catchUp(report.world);
        m_stroke = {label, report.world, report.error.has_value()};
    });
}

void Document::endStroke()
{
    if (!std::exchange(m_wantsStroke, false))
        return;
    enqueue([this] {
        withWorld([this](const World& world) {
            catchUp(world);
            m_stroke.reset();
        });
    });
}

void Document::setMetadata(const QString& label, Metadata metadata)
{
    endStroke();
    if (const Result<void> savable = checkSavable(metadata); !savable) {
        emit failed(toText(savable.error()));
        return;
    }
    enqueueEdit([this, label, metadata = std::move(metadata)] {
        recordMerging(label, [&] {
            DocumentState next = committed(state());
            if (std::exchange(next.metadata, metadata) != metadata)
                m_history.recordEdit(label.toStdString(), std::move(next));
        });
    });
}

void Document::restore(const World& edited, const World& latest)
{
    moveInHistory([this, edited, latest] {
        if (edited != state().world)
            m_history.recordEdit(tr("Recovered Edits").toStdString(), {edited, {}, state().metadata}, true);
        catchUp(latest);
    });
}

void Document::undo()
{
    moveInHistory([this] {
        if (m_history.canUndo())
            m_history.jumpTo(m_history.index() - 1);
    });
}

void Document::redo()
{
    moveInHistory([this] { m_history.jumpTo(m_history.index() + 1); });
}

void Document::jumpTo(std::size_t historyIndex)
{
    moveInHistory([this, historyIndex] { m_history.jumpTo(historyIndex); });
}

void Document::reset()
{
    moveInHistory([this] {
        const History::Revision& start = m_history.current().runStart;
        // If only a later generation was saved, the start stays unsaved however far it is run again.
        const bool isBeforeFile =
            start.number == m_saved.revision && start.world.generation < m_saved.file.world.generation;
        if (state().world != start.world)
            m_history.recordReset(tr("Reset").toStdString(), isBeforeFile);
    });
}

void Document::inspect(std::function<void(const DocumentState&)> use)
{
    withState(Kind::Urgent, std::move(use));
}

void Document::inspectAfterSteps(std::function<void(const DocumentState&)> use)
{
    withState(Kind::Other, std::move(use));
}

void Document::inspectWithAges(std::function<void(const DocumentState&, const std::optional<Ages>&)> use)
{
    enqueue([this, use = std::move(use)] {
        const auto ages = std::make_shared<std::optional<Ages>>();
        m_requests.await(
            m_simulation->checkpointWithAges([ages](std::optional<Ages> taken) { *ages = std::move(taken); }),
            tr("Reading the cells"), [this, use, ages](const Report& report) {
                DocumentState now = state();
                now.world = report.world;
                use(now, *ages);
            });
    });
}

void Document::play()
{
    endStroke();
    m_wantsToRun = true;
    enqueue([this] {
        m_isPlaying = true;
        m_simulation->play();
    });
}

void Document::pause()
{
    endStroke();
    m_wantsToRun = false;
    enqueue([this] {
        if (std::exchange(m_isPlaying, false))
            m_requests.await(m_simulation->pause(), tr("Pausing"),
                             [this](const Report& report) { catchUp(report.world); });
    });
}

void Document::advance(const BigInt& generations)
{
    travel([this, generations] { return m_simulation->advance(generations); });
}

void Document::stepBack(const BigInt& generations)
{
    travel([this, generations] { return m_simulation->stepBack(generations); });
}

void Document::seek(const BigInt& generation)
{
    travel([this, generation] { return m_simulation->seek(generation); });
}

void Document::scrub(const BigInt& generation)
{
    // A short seek may finish, so that the picture shows generations that were asked for.
    if (!longWork().isEmpty())
        stopSteps();
    m_requests.drop(Kind::Step);
    if (m_wantsToRun)
        pause();
    endStroke();
    m_requests.add(Kind::Step, [this, generation] {
        m_requests.await(m_simulation->seek(generation), tr("Stepping"), [this](const Report& report) {
            recordMerging(QStringLiteral("scrub"), [&] { catchUp(report.world); });
        });
    });
}

void Document::stopSteps()
{
    m_requests.drop(Kind::Step);
    if (m_requests.awaitedKind() == Kind::Step)
        m_simulation->pause();
}

void Document::cancel()
{
    stopSteps();
    if (m_requests.awaitedKind())
        m_simulation->cancel();
    pause();
}

void Document::settleNow(QDeadlineTimer deadline)
{
    // The display may be gone already, so the window hears of this only if it lives on.
    const QSignalBlocker quiet(this);
    stopSteps();
    pause();
    for (; !isSettled() && !deadline.hasExpired(); takeNews())
        QThread::msleep(1);
    QMetaObject::invokeMethod(this, &Document::changed, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &Document::frameChanged, Qt::QueuedConnection);
}

void Document::setSpeed(Speed speed)
{
    m_simulation->setSpeed(speed);
}

void Document::setViewport(const Viewport& viewport)
{
    m_simulation->setViewport(viewport);
}

void Document::setReportsBounds(bool reportsBounds)
{
    m_simulation->setReportsBounds(reportsBounds);
}

void Document::setEngine(std::optional<EngineKind> kind)
{
    m_engine = kind;
    m_simulation->setEngine(kind);
    emit changed();
}

void Document::setSaved(const QString& fileName, Saved saved)
{
    m_fileName = fileName;
    if (!fileName.isEmpty())
        m_title = QFileInfo(fileName).fileName();
    m_saved = std::move(saved);
    emit changed();
}

bool Document::isModified() const
{
    return isUnsaved(m_history.current(), m_saved);
}

void Document::startEdit(const QString& label, const Edit& edit, const DocumentState& start, bool amends)
{
    // The simulation knows only the world. The rest of the state travels beside it, and is read after the report.
    const auto next = std::make_shared<DocumentState>(start);
    const Ticket ticket = m_simulation->edit([next, edit](const World& world, const Job& job) -> Result<World> {
        next->world = world;
        Result<DocumentState> edited = edit(*next, job);
        if (!edited)
            return std::unexpected(edited.error());
        if (edited->world.pattern.root() != world.pattern.root() || edited->world.rule != world.rule) {
            if (const Result<void> savable = checkSavable(edited->world, job); !savable)
                return std::unexpected(savable.error());
        }
        *next = std::move(*edited);
        return next->world;
    });
    m_requests.await(ticket, label, [this, label, next, amends](const Report& report) {
        if (!report.beforeEdit)
            return;
        catchUp(*report.beforeEdit);
        next->world = report.world;
        if (*next == state())
            return;
        if (amends)
            m_history.amendEdit(*next);
        else
            m_history.recordEdit(label.toStdString(), *next, m_isPlaying);
    });
}

/// For use inside a request. The simulation is asked only if it may be ahead of the history.
void Document::withWorld(std::function<void(const World&)> use)
{
    if (!m_isPlaying && !m_stroke) {
        use(World(state().world));
        return;
    }
    m_requests.await(m_simulation->checkpoint(), tr("Reading the cells"),
                     [use = std::move(use)](const Report& report) { use(report.world); });
}

void Document::withState(Kind kind, std::function<void(const DocumentState&)> use)
{
    m_requests.add(
        kind, [this, use = std::move(use)] { withWorld([this, use](const World& world) { use(stateWith(world)); }); });
}

void Document::onRequestsChanged()
{
    if (!longWork().isEmpty() && m_requests.awaitedKind() == Kind::Step && m_requests.hasWaiting(Kind::Urgent))
        stopSteps();
    emit changed();
}

void Document::travel(std::function<Ticket()> command)
{
    pause();
    m_requests.add(Kind::Step, [this, command = std::move(command)] {
        m_requests.await(command(), tr("Stepping"), [this](const Report& report) { catchUp(report.world); });
    });
}

void Document::moveInHistory(std::function<void()> move)
{
    // A short step is waited for, so that it is the step that an undo takes back.
    if (!longWork().isEmpty())
        stopSteps();
    pause();
    m_requests.add(Kind::HistoryMove, [this, move = std::move(move)] {
        const History::Entry before = m_history.current();
        move();
        const History::Entry& after = m_history.current();
        if (after.state.world == before.state.world && after.lastEdit.number == before.lastEdit.number)
            return;
        std::optional<World> timelineStart;
        if (after.lastEdit.world.generation < after.state.world.generation)
            timelineStart = after.lastEdit.world;
        m_requests.await(m_simulation->load(after.state.world, timelineStart), tr("Loading"), [](const Report&) {});
    });
}

/// What `record` records takes the place of the newest entry, if the last call made that for the same `kind`.
void Document::recordMerging(const QString& kind, const std::function<void()>& record)
{
    if (kind == m_mergingKind && m_history.current().serial == m_mergingSerial && !m_history.canRedo())
        m_history.takeBack();
    const std::uint64_t before = m_history.current().serial;
    record();
    m_mergingSerial = m_history.current().serial;
    m_mergingKind = m_mergingSerial != before ? kind : QString();
}

void Document::takeNews()
{
    m_hasNews = false;
    const std::vector<Report> reports = m_simulation->takeReports();
    for (const Report& report : reports) {
        const bool wasStepping = report.ticket == 0 || m_requests.awaitedKind() == Kind::Step;
        if (report.ticket == 0) {
            m_isPlaying = false;
            catchUp(report.world);
            pause();
        } else {
            m_requests.answer(report);
        }
        if (!report.error || report.error->code == ErrorCode::Cancelled)
            continue;
        emit failed(wasStepping ? explainStop(*report.error) : toText(*report.error));
    }
    m_requests.startNext();
    if (!reports.empty())
        emit changed();
    if (std::optional<Frame> frame = m_simulation->takeFrame()) {
        m_frame = std::move(*frame);
        if (m_frame.hasLostShader && (!std::exchange(m_hasToldOfLostShader, true) || m_engine == EngineKind::Shader)) {
            if (m_engine == EngineKind::Shader)
                setEngine(std::nullopt);
            emit failed(tr("The shader engine does not work, so cells are stepped on the processor."));
        }
        emit frameChanged();
    }
}

/// Why stepping stopped, and what the user can do about it.
QString Document::explainStop(const Error& error) const
{
    if (error.code == ErrorCode::Unsupported && m_engine)
        return tr("%1 Run > Engine > Automatic picks an engine that can run it.").arg(toText(error));
    if (error.code == ErrorCode::OutOfMemory)
        return tr("%1 Edit > Preferences sets the engine's memory for tabs that you open afterwards.")
            .arg(toText(error));
    return toText(error);
}

/// A piece floats only until the world moves on.
DocumentState Document::stateWith(const World& world) const
{
    DocumentState now = world == state().world ? state() : committed(state());
    now.world = world;
    return now;
}

/// Records what the simulation has done since the last entry: the open stroke, or else a run.
void Document::catchUp(const World& world)
{
    if (world == state().world)
        return;
    if (m_stroke) {
        m_history.recordEdit(m_stroke->label.toStdString(), stateWith(world), m_isPlaying);
        return;
    }
    const QString label =
        world.generation < state().world.generation ? tr("Step Back to Generation %1") : tr("Run to Generation %1");
    m_history.recordRun(label.arg(formatNumber(world.generation)).toStdString(), world);
}

} // namespace vivarium
