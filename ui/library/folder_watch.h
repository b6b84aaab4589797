#pragma once

#include "ui/library/library_entry.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <stop_token>
#include <vector>

namespace vivarium {

/// Lists the built-in patterns and the pattern files below some folders, off the UI thread, and again whenever they
/// change. It does nothing until `setFolders` is called.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    explicit FolderWatch(QObject* parent = nullptr);
    ~FolderWatch() override;

    void setFolders(const QStringList& folders);

signals:
    /// Every file once, in the order of the folders. The built-in patterns come first, and are described.
    void listed(const std::vector<vivarium::LibraryEntry>& entries);

private:
    void list();
    void watch(const QStringList& paths);

    QStringList m_folders;
    std::vector<LibraryEntry> m_builtIns; ///< Only the worker touches it.
    QFileSystemWatcher* m_watcher = nullptr;
    QTimer m_quiet;
    std::stop_source m_stop;
    QThreadPool m_worker;
};

} // namespace vivarium
