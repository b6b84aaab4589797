#include "core/session/recovery/recovery_keeper.h"

#include "core/session/wording.h"

#include <QFile>
#include <QPointer>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

/// A stroke is not in the history until it ends.
bool hasUnsavedWork(const Document& document)
{
    return document.isModified() || document.isPainting();
}

UnsavedWork workOf(const Document& document, const DocumentState& state)
{
    const History::Entry& entry = document.history().current();
    return {.title = document.title(),
            .fileName = document.fileName(),
            .savedGeneration = document.saved().file.world.generation,
            .metadata = state.metadata,
            .runStart = entry.runStart.world,
            .lastEdit = document.isPainting() ? state.world : entry.lastEdit.world,
            .latest = state.world,
            .stamp = document.saved().stamp};
}

} // namespace

RecoveryKeeper::RecoveryKeeper(Workspace& workspace, const RecoveryOptions& options)
    : m_workspace(workspace)
    , m_store(options.folder)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(options.delay);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryKeeper::keepAll);

    workspace.forEach<Document>(this, [this](Document* document) { watch(document); });
    connect(&workspace, &Workspace::closed, this, [this](const DocumentBase* document) {
        if (auto kept = m_kept.extract(qobject_cast<const Document*>(document)))
            forget(kept.mapped());
    });
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_disk.waitForDone();
}

void RecoveryKeeper::claimOrphans(std::function<void(const QList<RecoveryStore::Orphan>&)> use)
{
    m_disk.run([this](const Job&) { return m_store.claimOrphans(); }, std::move(use));
}

void RecoveryKeeper::adopt(const Document& document, const QString& path)
{
    m_kept[&document] = {.path = path, .work = workOf(document, document.state()), .hasFile = true};
}

void RecoveryKeeper::remove(const QString& path)
{
    m_disk.run([path](const Job&) { return QFile::remove(path); }, [](bool) {});
}

void RecoveryKeeper::keepNow()
{
    // A session manager waits only a few seconds, and an edit may take minutes.
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    for (Document* document : m_workspace.cellDocuments())
        document->settleNow(deadline);
    m_disk.waitForDone();
    for (auto& [document, kept] : m_kept) {
        const UnsavedWork work = workOf(*document, document->state());
        if (!hasUnsavedWork(*document) || (kept.work == work && !kept.isWriting))
            continue;
        kept.hasFile = true;
        kept.work = m_store.write(work, kept.path, {}) ? std::optional(work) : std::nullopt;
    }
}

void RecoveryKeeper::discardAll()
{
    for (auto& [document, kept] : m_kept)
        forget(kept);
    m_kept.clear();
}

void RecoveryKeeper::watch(Document* document)
{
    m_kept[document].path = m_store.pathOf(++m_lastNumber);
    connect(document, &Document::changed, this, [this, document] { onChanged(document); });
}

void RecoveryKeeper::onChanged(const Document* document)
{
    const auto found = m_kept.find(document);
    if (found == m_kept.end())
        return;
    Kept& kept = found->second;
    if (!hasUnsavedWork(*document)) {
        // A stroke that has just ended counts as a change only once the document has recorded it.
        if (document->isSettled())
            forget(kept);
        return;
    }
    const bool isMoving = document->isRunning() || document->isPainting();
    if (!m_timer.isActive() && (isMoving || kept.work != workOf(*document, document->state())))
        m_timer.start();
}

void RecoveryKeeper::keepAll()
{
    for (Document* document : m_workspace.cellDocuments()) {
        const auto found = m_kept.find(document);
        if (found == m_kept.end() || !hasUnsavedWork(*document))
            continue;
        Kept& kept = found->second;
        // The cells of the moment may be stuck behind hours of Go to Generation. Edits must not wait for them.
        const UnsavedWork recorded = workOf(*document, document->state());
        if (!document->isSettled() &&
            (!kept.work || kept.work->lastEdit != recorded.lastEdit || kept.work->metadata != recorded.metadata))
            keep(document, document->state());
        if (std::exchange(kept.isReading, true))
            continue;
        document->inspectAfterSteps([self = QPointer(this), document](const DocumentState& state) {
            if (self && self->m_kept.contains(document)) {
                self->m_kept[document].isReading = false;
                self->keep(document, state);
            }
        });
    }
}

void RecoveryKeeper::keep(const Document* document, const DocumentState& state)
{
    Kept& kept = m_kept.at(document);
    const UnsavedWork work = workOf(*document, state);
    if (kept.isWriting || !hasUnsavedWork(*document) || kept.work == work)
        return;
    kept.work = work;
    kept.hasFile = true;
    kept.isWriting = true;
    kept.writing = m_disk.run([this, work, path = kept.path](const Job& job) { return m_store.write(work, path, job); },
                              [this, path = kept.path](const Result<void>& written) { finishWriting(path, written); });
}

void RecoveryKeeper::finishWriting(const QString& path, const Result<void>& written)
{
    const auto found = std::ranges::find(m_kept, path, [](const auto& entry) { return entry.second.path; });
    if (found == m_kept.end())
        return;
    auto& [document, kept] = *found;
    kept.isWriting = false;
    if (written) {
        m_hasWarned = false;
    } else if (written.error().code != ErrorCode::Cancelled) {
        kept.work.reset();
        if (!std::exchange(m_hasWarned, true)) {
            emit failed(tr("Unsaved work in “%1” would not survive a crash. %2")
                            .arg(document->title(), toText(written.error())));
        }
    }
    onChanged(document);
}

void RecoveryKeeper::forget(Kept& kept)
{
    kept.work.reset();
    if (!std::exchange(kept.hasFile, false))
        return;
    kept.writing.request_stop();
    remove(kept.path);
}

} // namespace vivarium
