#include "core/session/recovery/recovery_store.h"

#include <QUuid>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

RecoveryStore::RecoveryStore(QString folder)
    : m_folder(std::move(folder))
    , m_ownName(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RecoveryStore::~RecoveryStore()
{
    while (!m_locks.empty())
        release(QString(m_locks.begin()->first));
}

QList<RecoveryStore::Orphan> RecoveryStore::claimOrphans()
{
    QList<Orphan> orphans;
    const QDir folder(m_folder);
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name == m_ownName || m_listed.contains(name) || !lock(name))
            continue;
        m_listed << name;
        bool hasWorkForUs = false;
        for (const QFileInfo& file : QDir(folder.filePath(name)).entryInfoList({u"*.recovery"_s}, QDir::Files)) {
            orphans.append({file.filePath(), readRecoveryLabel(file.filePath()), file.lastModified()});
            hasWorkForUs = hasWorkForUs || orphans.last().label.version <= recoveryFormatVersion;
        }
        if (!hasWorkForUs)
            release(name);
    }
    std::ranges::sort(orphans, {}, &Orphan::written);
    return orphans;
}

QString RecoveryStore::pathOf(int number) const
{
    return u"%1/%2/%3.recovery"_s.arg(m_folder, m_ownName, QString::number(number));
}

Result<void> RecoveryStore::write(const UnsavedWork& work, const QString& path, const Job& job)
{
    // The lock comes before the subfolder, which another copy would otherwise take for an orphan.
    if (!QDir().mkpath(m_folder) || !(m_locks.contains(m_ownName) || lock(m_ownName)) ||
        !QDir(m_folder).mkpath(m_ownName))
        return fail(ErrorCode::FileSystem, translatable("Recovery", "The recovery folder cannot be written to."));
    return writeRecoveryFile(work, path, job);
}

bool RecoveryStore::lock(const QString& name)
{
    // Age alone never frees a QLockFile: the system's own lock on it must be gone too, which it is once its holder
    // has ended. Age matters where the process id cannot tell, as when nobody has reaped the holder.
    auto file = std::make_unique<QLockFile>(QDir(m_folder).filePath(name + u".lock"_s));
    file->setStaleLockTime(1000);
    if (!file->tryLock(0))
        return false;
    m_locks.emplace(name, std::move(file));
    return true;
}

void RecoveryStore::release(const QString& name)
{
    QDir subfolder(QDir(m_folder).filePath(name));
    // What a kill in the middle of a write leaves.
    for (const QString& half : subfolder.entryList({u"*.recovery.*"_s, u"*.tmp"_s}, QDir::Files | QDir::Hidden))
        subfolder.remove(half);
    QDir(m_folder).rmdir(name);
    m_locks.erase(name);
}

} // namespace vivarium
