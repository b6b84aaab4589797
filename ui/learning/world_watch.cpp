#include "ui/learning/world_watch.h"

#include "core/session/workspace.h"
#include "ui/shell/actions/cell_access.h"

namespace vivarium {

WorldWatch::WorldWatch(Context& context, int milliseconds)
    : m_context(context)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(milliseconds);
    connect(&m_rest, &QTimer::timeout, this, &WorldWatch::look);
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        ++m_lastAsked;
        m_isWaiting = false;
    });
    connect(&context.workspace, &Workspace::frameChanged, this, &WorldWatch::lookSoon);
    context.workspace.watch(Change::State, this, &WorldWatch::lookSoon);
}

void WorldWatch::setActive(bool isActive)
{
    m_isActive = isActive;
    lookSoon();
}

void WorldWatch::lookSoon()
{
    // Never at once, since the document may be in the middle of telling its news.
    if (m_isActive && !std::exchange(m_isDue, true) && !m_rest.isActive())
        QMetaObject::invokeMethod(this, &WorldWatch::look, Qt::QueuedConnection);
}

void WorldWatch::look()
{
    if (!std::exchange(m_isDue, m_isDue && m_isWaiting) || !m_isActive)
        return;
    m_rest.start();
    if (std::exchange(m_isWaiting, true))
        return;
    m_context.cells.document().inspectAfterSteps([this, asked = ++m_lastAsked](const DocumentState& state) {
        if (asked != m_lastAsked)
            return;
        m_isWaiting = false;
        if (m_isActive)
            emit seen(state.world);
    });
}

} // namespace vivarium
