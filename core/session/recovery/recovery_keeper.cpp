#include "core/session/recovery/recovery_keeper.h"

#include "core/session/fields/field_document.h"
#include "core/session/wording.h"

#include <QFile>
#include <QPointer>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

/// A stroke is not in the history until it ends.
bool hasOpenStroke(const PlayableDocument& document)
{
    const auto* cells = qobject_cast<const Document*>(&document);
    return cells != nullptr && cells->isPainting();
}

bool hasUnsavedWork(const PlayableDocument& document)
{
    return document.isModified() || hasOpenStroke(document);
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

/// As last recorded.
UnsavedWork workOf(const PlayableDocument& document)
{
    if (const auto* cells = qobject_cast<const Document*>(&document))
        return workOf(*cells, cells->state());
    const auto& field = dynamic_cast<const FieldDocument&>(document);
    const FieldSession::Entry& entry = field.shown().entry;
    return {.title = field.title(),
            .fileName = field.fileName(),
            .stamp = field.saved().stamp,
            .field =
                UnsavedField{field.creature().fields, {entry.runStart.world, entry.lastEdit.world, entry.state.world}}};
}

} // namespace

RecoveryKeeper::RecoveryKeeper(Workspace& workspace, const RecoveryOptions& options)
    : m_workspace(workspace)
    , m_store(options.folder)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(options.delay);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryKeeper::keepAll);

    workspace.forEach<PlayableDocument>(this, [this](PlayableDocument* document) { watch(document); });
    connect(&workspace, &Workspace::closed, this, [this](const DocumentBase* document) {
        if (auto kept = m_kept.extract(qobject_cast<const PlayableDocument*>(document)))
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

void RecoveryKeeper::adopt(const PlayableDocument& document, const QString& path)
{
    m_kept[&document] = {.path = path, .work = workOf(document), .hasFile = true};
}

void RecoveryKeeper::remove(const QString& path)
{
    m_disk.run([path](const Job&) { return QFile::remove(path); }, [](bool) {});
}

void RecoveryKeeper::keepNow()
{
    // A session manager waits only a few seconds, and an edit may take minutes.
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    for (PlayableDocument* document : m_workspace.documentsOf<PlayableDocument>())
        document->settleNow(deadline);
    m_disk.waitForDone();
    for (auto& [document, kept] : m_kept) {
        const UnsavedWork work = workOf(*document);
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

void RecoveryKeeper::watch(PlayableDocument* document)
{
    m_kept[document].path = m_store.pathOf(++m_lastNumber);
    connect(document, &DocumentBase::changed, this, [this, document] { onChanged(document); });
}

void RecoveryKeeper::onChanged(const PlayableDocument* document)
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
    const bool isMoving = document->isRunning() || hasOpenStroke(*document);
    if (!m_timer.isActive() && (isMoving || kept.work != workOf(*document)))
        m_timer.start();
}

void RecoveryKeeper::keepAll()
{
    for (PlayableDocument* document : m_workspace.documentsOf<PlayableDocument>()) {
        const auto found = m_kept.find(document);
        if (found == m_kept.end() || !hasUnsavedWork(*document))
            continue;
        Kept& kept = found->second;
        auto* cells = qobject_cast<Document*>(document);
        if (cells == nullptr) {
            keep(document, workOf(*document));
            continue;
        }
        // The cells of the moment may be stuck behind hours of Go to Generation. Edits must not wait for them.
        const UnsavedWork recorded = workOf(*document);
        if (!document->isSettled() &&
            (!kept.work || kept.work->lastEdit != recorded.lastEdit || kept.work->metadata != recorded.metadata))
            keep(document, recorded);
        if (std::exchange(kept.isReading, true))
            continue;
        cells->inspectAfterSteps([self = QPointer(this), cells](const DocumentState& state) {
            if (self && self->m_kept.contains(cells)) {
                self->m_kept[cells].isReading = false;
                self->keep(cells, workOf(*cells, state));
            }
        });
    }
}

void RecoveryKeeper::keep(const PlayableDocument* document, const UnsavedWork& work)
{
    Kept& kept = m_kept.at(document);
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
