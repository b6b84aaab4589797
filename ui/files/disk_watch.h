#pragma once

#include "core/formats/files/files.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>

#include <map>

namespace vivarium {

class DocumentBase;
class Opener;
class Saver;

/// Offers a reload when another program changes an open file.
class DiskWatch : public QObject {
    Q_DECLARE_TR_FUNCTIONS(DiskWatch)

public:
    DiskWatch(Context& context, Opener& opener, Saver& saver);

private:
    struct Known {
        FileStamp stamp; ///< The last that the user knows of.
        QPointer<QWidget> notice;
    };

    void accept(const QString& fileName);
    void watchOpenFiles();
    void check();
    void tell(DocumentBase& document, Known& known);

    Context& m_context;
    Opener& m_opener;
    Saver& m_saver;
    std::map<QString, Known> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_lull;
};

} // namespace vivarium
