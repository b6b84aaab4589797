#include "ui/files/disk_watch.h"

#include "core/formats/files/files.h"
#include "core/session/workspace.h"
#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/shell/notices.h"

#include <QFileInfo>
#include <QSet>

#include <utility>

namespace vivarium {

DiskWatch::DiskWatch(Context& context, Opener& opener, Saver& saver)
    : m_context(context)
    , m_opener(opener)
    , m_saver(saver)
{
    // A program that saves may remove the file first, or write it in pieces. A busy folder must not put the check off.
    m_lull.setSingleShot(true);
    m_lull.setInterval(300);
    connect(&m_lull, &QTimer::timeout, this, &DiskWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_lull, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_lull.isActive())
            m_lull.start();
    });

    connect(&context.workspace, &Workspace::added, this, &DiskWatch::watchOpenFiles);
    connect(&context.workspace, &Workspace::closed, this, &DiskWatch::watchOpenFiles);
    connect(&saver, &Saver::saved, this, &DiskWatch::accept);
    connect(&opener, &Opener::reverted, this, &DiskWatch::accept);
    // A script opens and saves files without those two.
    context.workspace.forEach<Document>(this, [this](const Document* document) {
        connect(document, &Document::changed, this, [this, document, stamp = document->saved().stamp]() mutable {
            if (std::exchange(stamp, document->saved().stamp) != document->saved().stamp)
                accept(document->fileName());
        });
    });
}

/// The file as it is now is the one that its tab knows.
void DiskWatch::accept(const QString& fileName)
{
    if (const auto known = m_known.extract(fileName))
        m_context.notices.dismiss(known.mapped().notice);
    watchOpenFiles();
}

void DiskWatch::watchOpenFiles()
{
    std::map<QString, Known> stillOpen;
    QSet<QString> wanted;
    for (const DocumentBase* document : m_context.workspace.documents()) {
        const QString& fileName = document->fileName();
        if (fileName.isEmpty())
            continue;
        auto known = m_known.extract(fileName);
        stillOpen.emplace(fileName, known ? std::move(known.mapped()) : Known{FileStamp::of(toPath(fileName))});
        // The watch on a file ends when it is removed or renamed over. Its folder tells when it is back.
        wanted << fileName << QFileInfo(fileName).path();
    }
    for (const auto& [fileName, closed] : std::exchange(m_known, std::move(stillOpen)))
        m_context.notices.dismiss(closed.notice);

    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DiskWatch::check()
{
    if (m_saver.isWriting()) {
        m_lull.start();
        return;
    }
    watchOpenFiles();
    for (DocumentBase* document : m_context.workspace.documents()) {
        const auto known = m_known.find(document->fileName());
        if (known == m_known.end())
            continue;
        if (const FileStamp now = FileStamp::of(toPath(known->first)); std::exchange(known->second.stamp, now) != now)
            tell(*document, known->second);
    }
}

void DiskWatch::tell(DocumentBase& document, Known& known)
{
    // What the tab holds is now in no file, so closing it must ask, and recovery must keep it.
    const auto keep = [document = QPointer(&document)] {
        if (auto* field = qobject_cast<FieldDocument*>(document))
            field->setSaved(field->fileName(), {std::nullopt, field->saved().stamp});
        if (auto* cells = qobject_cast<Document*>(document)) {
            Saved saved = cells->saved();
            saved.revision.reset();
            cells->setSaved(cells->fileName(), saved);
        }
    };
    const auto reload = [this, document = QPointer(&document)] {
        if (!document)
            return;
        m_context.workspace.setCurrent(*document);
        m_opener.revert(*document);
    };

    Notices& notices = m_context.notices;
    notices.dismiss(known.notice);
    if (!known.stamp.exists()) {
        keep();
        known.notice = notices.post(Notices::Level::Warning,
                                    tr("“%1” is gone from the disk. Save to keep it.").arg(document.title()));
        return;
    }
    const QString text = document.isModified()
                             ? tr("“%1” has changed on disk. Reload sets your edits aside; Undo brings them back.")
                             : tr("“%1” has changed on disk.");
    known.notice = notices.post(Notices::Level::Warning, text.arg(document.title()),
                                {{tr("Reload"), reload}, {tr("Keep Mine"), keep}});
}

} // namespace vivarium
