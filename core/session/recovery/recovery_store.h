#pragma once

#include "core/session/recovery/recovery_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <map>
#include <memory>

namespace vivarium {

/// The folder of recovery files. Each running copy of the program has a subfolder, and holds a lock beside it; a
/// subfolder whose lock can be taken was left by a copy that has ended. One thread uses a store at a time.
class RecoveryStore {
public:
    struct Orphan {
        QString path;
        RecoveryLabel label;
        QDateTime written;
    };

    /// Touches nothing yet.
    explicit RecoveryStore(QString folder);
    /// Gives up the locks, and removes the subfolders that are empty. Files stay.
    ~RecoveryStore();

    /// Locks what ended copies have left, so that no other copy offers it too, and lists it oldest first.
    /// Nothing is listed twice.
    [[nodiscard]] QList<Orphan> claimOrphans();

    /// The path of this copy's file of that number. Safe on any thread.
    [[nodiscard]] QString pathOf(int number) const;
    /// `path` is from `pathOf`, or an orphan's.
    [[nodiscard]] Result<void> write(const UnsavedWork& work, const QString& path, const Job& job);

private:
    [[nodiscard]] bool lock(const QString& name);
    void release(const QString& name);

    const QString m_folder;
    const QString m_ownName;
    QStringList m_listed;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};

} // namespace vivarium
