#include "ui/files/recovery_offer.h"

#include "core/formats/formats.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/notices.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QLocale>
#include <QMainWindow>
#include <QTimer>

#include <utility>

namespace vivarium {

namespace {

QString quotedTitle(const RecoveryStore::Orphan& orphan)
{
    const QString& title = orphan.label.title;
    return RecoveryOffer::tr("“%1”").arg(title.isEmpty() ? QFileInfo(orphan.path).fileName() : title.left(80));
}

} // namespace

RecoveryOffer::RecoveryOffer(Context& context, RecoveryKeeper& keeper)
    : m_context(context)
    , m_keeper(keeper)
    , m_command(context.actions.add({"file.recover", tr("Recover &Unsaved Work…")}, [this] { askWhatToDo(); }))
{
    m_command->setEnabled(false);
    context.bars.add(MenuSection::FileOpen, {m_command});
    connect(&keeper, &RecoveryKeeper::failed, this,
            [this](const QString& reason) { m_context.notices.post(Notices::Level::Warning, reason); });
}

void RecoveryOffer::lookForWork()
{
    const auto look = [this] { m_keeper.claimOrphans([this](const QList<Orphan>& orphans) { offer(orphans); }); };
    look();
    // On a busy machine, a copy that was killed a moment ago can take seconds to let go of its lock.
    QTimer::singleShot(5000, this, look);
}

void RecoveryOffer::offer(const QList<Orphan>& orphans)
{
    const qsizetype known = m_orphans.size();
    for (const Orphan& orphan : orphans) {
        if (orphan.label.version > recoveryFormatVersion) {
            m_context.notices.post(Notices::Level::Warning,
                                   tr("A newer Vivarium left unsaved work in recovery format %1, and this one reads "
                                      "format %2. The work is untouched: start the newer Vivarium to get it back.")
                                       .arg(orphan.label.version)
                                       .arg(recoveryFormatVersion));
            continue;
        }
        m_orphans << orphan;
    }
    if (m_orphans.size() == known)
        return;
    QStringList titles;
    for (const Orphan& orphan : std::as_const(m_orphans))
        titles << quotedTitle(orphan);
    m_context.notices.dismiss(m_notice);
    m_command->setEnabled(true);
    m_notice = m_context.notices.post(
        Notices::Level::Info, tr("Vivarium ended with unsaved work in %1.").arg(QLocale().createSeparatedList(titles)),
        {{tr("Recover"), [this] { recoverAll(); }}, {tr("Discard…"), [this] { askWhatToDo(); }}});
}

void RecoveryOffer::askWhatToDo()
{
    constexpr qsizetype mostLines = 12;
    QStringList lines;
    for (const Orphan& orphan : m_orphans.mid(0, mostLines))
        lines << tr("%1, as of %2").arg(quotedTitle(orphan), QLocale().toString(orphan.written, QLocale::ShortFormat));
    if (m_orphans.size() > mostLines)
        lines << tr("and %n more", nullptr, static_cast<int>(m_orphans.size() - mostLines));
    const auto discard = [this] {
        for (const Orphan& orphan : takeOrphans())
            m_keeper.remove(orphan.path);
    };
    ask(m_context.window, tr("Recover this unsaved work, or discard it for good?"), lines.join(u'\n'),
        {{tr("&Recover"), QMessageBox::AcceptRole, [this] { recoverAll(); }},
         {tr("&Discard"), QMessageBox::DestructiveRole, discard}});
}

void RecoveryOffer::recoverAll()
{
    for (const Orphan& orphan : takeOrphans()) {
        const auto done = [this, orphan](const Result<Recovered>& work) {
            if (work) {
                open(orphan, *work);
                return;
            }
            m_orphans << orphan;
            m_command->setEnabled(true);
            if (work.error().code != ErrorCode::Cancelled) {
                m_context.notices.post(Notices::Level::Error, tr("Could not recover %1. %2 The file stays at %3.")
                                                                  .arg(quotedTitle(orphan), toText(work.error()),
                                                                       QDir::toNativeSeparators(orphan.path)));
            }
        };
        m_context.tasks.run(
            Tasks::Lane::Files, tr("Recovering %1").arg(quotedTitle(orphan)),
            [orphan](const Job& job) { return read(orphan, job); }, done);
    }
}

Result<RecoveryOffer::Recovered> RecoveryOffer::read(const Orphan& orphan, const Job& job)
{
    Result<UnsavedWork> work = readRecoveryFile(orphan.path, job);
    if (!work)
        return std::unexpected(work.error());
    if (work->field)
        return Recovered{*work};
    const Result<LoadedFile> file = readPatternFile(toPath(work->fileName), {.job = job});
    if (job.isCancelled())
        return cancelled();
    if (file && !work->stamp && QFileInfo(work->fileName).lastModified() <= orphan.written)
        work->stamp = file->stamp;
    return Recovered{*work, file ? file->omissions : std::vector<Message>()};
}

void RecoveryOffer::open(const Orphan& orphan, const Recovered& recovered)
{
    const UnsavedWork& work = recovered.work;
    // Two tabs never share a file: the one that is open gives way, unless it has edits of its own.
    Workspace& workspace = m_context.workspace;
    DocumentBase* twin = workspace.documentFor(work.fileName);
    const bool takesFile = twin == nullptr || twin->isSafeToClose();
    const QString fileName = takesFile ? work.fileName : QString();

    const QString title = takesFile ? work.title : tr("%1 (recovered)").arg(work.title);
    if (work.field) {
        const auto& [runStart, lastEdit, latest] = work.field->worlds;
        FieldDocument& document = workspace.add(Creature{work.field->creature}, runStart, title, fileName);
        document.setSaved(fileName, {std::nullopt, work.stamp.value_or(FileStamp())});
        document.restore(lastEdit, latest);
        m_keeper.adopt(document, orphan.path);
    } else {
        PatternFile file{work.runStart, work.metadata};
        Document& document = workspace.add(file, title, fileName);
        file.world.generation = work.savedGeneration;
        document.setSaved(fileName, {std::nullopt, file, work.stamp.value_or(FileStamp()), recovered.omissions});
        document.restore(work.lastEdit, work.latest);
        m_keeper.adopt(document, orphan.path);
        m_context.canvas.fit(work.latest);
    }
    if (twin != nullptr && takesFile)
        workspace.close(*twin);
    m_context.canvas.setFocus();

    if (!fileName.isEmpty() && QFileInfo(fileName).lastModified() > orphan.written) {
        m_context.notices.post(
            Notices::Level::Warning,
            tr("%1 on disk is newer than the recovered work. Use Save As to keep both.").arg(quotedTitle(orphan)));
    }
}

QList<RecoveryOffer::Orphan> RecoveryOffer::takeOrphans()
{
    m_command->setEnabled(false);
    m_context.notices.dismiss(m_notice);
    return std::exchange(m_orphans, {});
}

} // namespace vivarium
