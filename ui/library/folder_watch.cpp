#include "ui/library/folder_watch.h"

#include "core/formats/builtin/builtin_patterns.h"
#include "ui/files/file_dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QSet>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// Copying many files brings a change for each; one listing serves all that come within this time.
constexpr std::chrono::milliseconds changeBatchTime{250};
/// The system limits watches. Files past these are looked at again when the user comes back to the program.
constexpr qsizetype mostWatchedFolders = 1000;
constexpr qsizetype mostWatchedFiles = 500;
/// Bounds the work when someone adds the root of a disk.
constexpr std::size_t mostListedFiles = 200'000;

class FolderWalk {
public:
    explicit FolderWalk(std::stop_token stop)
        : m_stop(std::move(stop))
    {
        for (const Format& format : allFormats())
            m_globs << globsOf(format);
        // Beside patterns, a text file is nearly always a note.
        m_globs.removeIf([](const QString& glob) { return glob.startsWith("*.txt"_L1); });
    }

    void walk(const QString& folder)
    {
        const QDir directory(folder);
        const QString realPath = directory.canonicalPath();
        if (realPath.isEmpty() || m_visited.contains(realPath) || m_stop.stop_requested())
            return;
        m_visited.insert(realPath);
        if (m_folders.size() < mostWatchedFolders)
            m_folders.append(folder);

        const auto order = QDir::Name | QDir::IgnoreCase | QDir::DirsLast;
        for (const QFileInfo& info :
             directory.entryInfoList(m_globs, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, order)) {
            if (m_entries.size() >= mostListedFiles)
                return;
            if (info.isDir()) {
                walk(info.filePath());
                continue;
            }
            m_entries.push_back(listedEntry({info.filePath(), info.size(), info.lastModified().toMSecsSinceEpoch()}));
            if (m_files.size() < mostWatchedFiles && info.isWritable())
                m_files.append(info.filePath());
        }
    }

    [[nodiscard]] const std::vector<LibraryEntry>& entries() const { return m_entries; }
    [[nodiscard]] QStringList pathsToWatch() const { return m_folders + m_files; }

private:
    std::stop_token m_stop;
    QStringList m_globs;
    QSet<QString> m_visited;
    QStringList m_folders;
    QStringList m_files;
    std::vector<LibraryEntry> m_entries;
};

} // namespace

FolderWatch::FolderWatch(QObject* parent)
    : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(changeBatchTime);
    connect(&m_quiet, &QTimer::timeout, this, &FolderWatch::list);
}

FolderWatch::~FolderWatch()
{
    m_stop.request_stop();
    m_worker.waitForDone();
}

void FolderWatch::setFolders(const QStringList& folders)
{
    if (!m_watcher) {
        const auto listSoon = [this] {
            if (!m_quiet.isActive())
                m_quiet.start();
        };
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, listSoon);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, listSoon);
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [listSoon](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive)
                listSoon();
        });
    }
    m_folders = folders;
    m_stop.request_stop();
    m_stop = {};
    list();
}

void FolderWatch::list()
{
    m_worker.clear();
    m_worker.start([this, folders = m_folders, stop = m_stop.get_token()] {
        const auto deliver = [&](const FolderWalk& found) {
            std::vector<LibraryEntry> entries = m_builtIns;
            entries.insert(entries.end(), found.entries().begin(), found.entries().end());
            QMetaObject::invokeMethod(this, [this, stop, all = std::move(entries), paths = found.pathsToWatch()] {
                if (stop.stop_requested())
                    return;
                watch(paths);
                emit listed(all);
            });
        };
        FolderWalk found(stop);
        if (m_builtIns.empty()) {
            for (const QString& fileName : builtInFileNames())
                m_builtIns.push_back(describedEntry({fileName}, readLibraryFile(fileName)));
            // A slow disk must not keep these waiting.
            deliver(found);
        }
        for (const QString& folder : folders)
            found.walk(folder);
        deliver(found);
    });
}

void FolderWatch::watch(const QStringList& paths)
{
    const QStringList watchedPaths = m_watcher->directories() + m_watcher->files();
    const QSet<QString> watched(watchedPaths.begin(), watchedPaths.end());
    const QSet<QString> wanted(paths.begin(), paths.end());
    if (const QStringList stale = (watched - wanted).values(); !stale.isEmpty())
        m_watcher->removePaths(stale);
    if (const QStringList fresh = (wanted - watched).values(); !fresh.isEmpty())
        m_watcher->addPaths(fresh);
}

} // namespace vivarium
