#include "ui/run/work_monitor.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/progress_strip.h"
#include "ui/shell/tasks.h"

#include <QMainWindow>
#include <QStatusBar>

namespace vivarium {

WorkMonitor::WorkMonitor(Context& context)
    : m_context(context)
    , m_strip(new ProgressStrip)
{
    m_strip->setObjectName("documentProgress");
    context.window.statusBar()->addPermanentWidget(m_strip);
    connect(m_strip, &ProgressStrip::cancelled, this, [this] { m_context.cells.playable().cancel(); });
    context.bars.add(MenuSection::RunTravel,
                     {context.cells.forPlayables(
                         context.cells.add({"run.cancel", tr("&Cancel"), {Qt::Key_Escape}}, [this] { cancel(); }))});

    context.workspace.forEach<PlayableDocument>(this, [this](PlayableDocument* document) { watch(document); });
    context.workspace.watch(Change::Work, this, &WorkMonitor::showProgress);
    connect(&context.workspace, &Workspace::frameChanged, this, &WorkMonitor::showProgress);
    showProgress();
}

void WorkMonitor::watch(PlayableDocument* document)
{
    const auto tell = [this, document](const QString& reason) {
        const bool isShown = document == &m_context.cells.playable();
        // That a script has the document is true only for a while.
        const auto* cells = qobject_cast<Document*>(document);
        m_context.notices.post(cells != nullptr && cells->isLent() ? Notices::Level::Info : Notices::Level::Error,
                               isShown ? reason : tr("In “%1”: %2").arg(document->title(), reason));
    };
    connect(document, &PlayableDocument::failed, this, [tell](const Error& error) { tell(toText(error)); });
    connect(document, &PlayableDocument::stopped, this, [tell, document](const Error& error) {
        if (error.code == ErrorCode::Unsupported && document->engine())
            tell(tr("%1 Run > Engine > Automatic picks an engine that can run it.").arg(toText(error)));
        else if (error.code == ErrorCode::OutOfMemory)
            tell(tr("%1 Edit > Preferences sets the engine's memory for tabs that you open afterwards.")
                     .arg(toText(error)));
        else
            tell(toText(error));
    });
}

void WorkMonitor::showProgress()
{
    const PlayableDocument& document = m_context.cells.playable();
    if (document.longWork().isEmpty())
        m_strip->hide();
    else
        m_strip->showProgress(document.longWork(), document.frame().progress);
}

void WorkMonitor::cancel()
{
    if (PlayableDocument& document = m_context.cells.playable(); !document.longWork().isEmpty())
        document.cancel();
    else
        m_context.tasks.cancelShown();
    m_context.notices.dismissAll();
}

} // namespace vivarium
