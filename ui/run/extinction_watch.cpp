#include "ui/run/extinction_watch.h"

#include "core/analysis/first_change.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"

namespace vivarium {

ExtinctionWatch::ExtinctionWatch(Context& context)
    : m_context(context)
{
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] { m_lastAlive.reset(); });
    connect(&context.workspace, &Workspace::frameChanged, this, &ExtinctionWatch::onFrame);
}

void ExtinctionWatch::onFrame()
{
    Document& document = m_context.cells.document();
    const Frame& frame = document.frame();
    const std::optional<BigInt> alive =
        std::exchange(m_lastAlive, frame.livePopulation > 0 ? std::optional(frame.generation) : std::nullopt);
    if (m_lastAlive && !alive)
        m_context.notices.dismiss(m_notice);
    // Whoever draws into a run does not want it to stop at each cell that dies alone.
    const History::Entry& entry = document.history().current();
    const bool isDrawnInto =
        document.isPainting() || !document.isSettled() || entry.runStart.number != entry.lastEdit.number;
    if (m_lastAlive || !alive || !document.isRunning() || isDrawnInto || frame.generation <= *alive)
        return;

    const BigInt dead = frame.generation;
    document.pause();
    if (dead == *alive + 1) {
        stopAt(document, dead);
        return;
    }
    // Frames skip generations. The timeline has the last one that was seen alive.
    document.scrub(*alive);
    document.inspectAfterSteps([this, dead, document = QPointer(&document)](const DocumentState& state) {
        m_context.tasks.run(
            Tasks::Lane::Parallel, tr("Finding the last generation"),
            [world = state.world, dead](const Job& job) { return generationOfExtinction(world, dead, job); },
            [this, document, world = state.world](const Result<BigInt>& generation) {
                if (generation && document && !document->isRunning() && document->state().world == world)
                    stopAt(*document, *generation);
            });
    });
}

void ExtinctionWatch::stopAt(Document& document, const BigInt& generation)
{
    document.scrub(generation);
    m_notice = m_context.notices.post(
        Notices::Level::Info,
        tr("No cell is left at generation %1, so the run has paused. %2 goes back to its start.")
            .arg(formatNumber(generation), m_context.actions.keysText(QStringLiteral("run.reset"))));
}

} // namespace vivarium
