#pragma once

#include "core/session/recovery/recovery_options.h"
#include "core/session/recovery/recovery_store.h"
#include "core/session/task_runner.h"
#include "core/session/workspace.h"

#include <QTimer>

#include <functional>
#include <map>

namespace vivarium {

/// Keeps a recovery file for each document with unsaved work, and removes it once that is saved or discarded.
/// All disk work happens in order on a thread of its own. While nothing changes, not even a timer runs.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Workspace& workspace, const RecoveryOptions& options);
    /// Waits for the disk. Files stay unless `discardAll` came first.
    ~RecoveryKeeper() override;

    /// Calls `use` later, on this thread.
    void claimOrphans(std::function<void(const QList<RecoveryStore::Orphan>&)> use);
    /// Makes an orphan the document's recovery file, so that at no moment the work is in none.
    void adopt(const PlayableDocument& document, const QString& path);
    void remove(const QString& path);
    /// For a program that is about to end: pauses every document, and blocks until its work is on disk.
    void keepNow();
    /// For a window that closes with every document saved or given up.
    void discardAll();

signals:
    /// Plain text. It comes once, until a write has succeeded again.
    void failed(const QString& reason);

private:
    struct Kept {
        QString path;
        std::optional<UnsavedWork> work; ///< What is in the file, or on its way there.
        bool hasFile = false;
        bool isReading = false;
        bool isWriting = false;
        std::stop_source writing;
    };

    void watch(PlayableDocument* document);
    void onChanged(const PlayableDocument* document);
    void keepAll();
    void keep(const PlayableDocument* document, const UnsavedWork& work);
    void finishWriting(const QString& path, const Result<void>& written);
    void forget(Kept& kept);

    Workspace& m_workspace;
    RecoveryStore m_store;
    std::map<const PlayableDocument*, Kept> m_kept;
    int m_lastNumber = 0;
    bool m_hasWarned = false;
    QTimer m_timer;
    TaskRunner m_disk{TaskRunner::Order::InOrder};
};

} // namespace vivarium
