#include "ui/run/work_monitor.h"

#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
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
    connect(m_strip, &ProgressStrip::cancelled, this, [this] { m_context.workspace.current().cancel(); });
    context.bars.add(MenuSection::RunTravel,
                     {context.actions.add({"run.cancel", tr("&Cancel"), {Qt::Key_Escape}}, [this] { cancel(); })});

    watch(&context.workspace.current());
    connect(&context.workspace, &Workspace::added, this, &WorkMonitor::watch);
    connect(&context.workspace, &Workspace::documentChanged, this, &WorkMonitor::showProgress);
    connect(&context.workspace, &Workspace::frameChanged, this, &WorkMonitor::showProgress);
    showProgress();
}

void WorkMonitor::watch(Document* document)
{
    connect(document, &Document::failed, this, [this, document](const QString& reason) {
        const bool isShown = document == &m_context.workspace.current();
        m_context.notices.post(Notices::Level::Error,
                               isShown ? reason : tr("In “%1”: %2").arg(document->title(), reason));
    });
}

void WorkMonitor::showProgress()
{
    const Document& document = m_context.workspace.current();
    if (document.longWork().isEmpty())
        m_strip->hide();
    else
        m_strip->showProgress(document.longWork(), document.frame().progress);
}

void WorkMonitor::cancel()
{
    if (Document& document = m_context.workspace.current(); !document.longWork().isEmpty())
        document.cancel();
    else
        m_context.tasks.cancelShown();
    m_context.notices.dismissAll();
}

} // namespace vivarium
