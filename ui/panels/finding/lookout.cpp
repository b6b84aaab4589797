#include "ui/panels/finding/lookout.h"

#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"

#include <QDockWidget>

namespace vivarium {

Lookout::Lookout(Context& context, QDockWidget& dock)
    : m_context(context)
    , m_dock(dock)
{
    connect(&dock, &QDockWidget::visibilityChanged, this, [this](bool isInFront) {
        m_isInFront = isInFront;
        check();
        m_context.canvas.updateOverlay();
    });
    // This comes before the change is announced to `check`.
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        drop();
        m_seen.reset();
        emit lost(false);
    });
    context.workspace.watch(Change::State | Change::Run | Change::Work, this, &Lookout::check);
}

void Lookout::open()
{
    m_dock.show();
    m_dock.raise();
    m_isInFront = true;
    if (Document& document = m_context.cells.document(); document.isAdvancing())
        document.pause();
    lookAgain();
}

void Lookout::lookAgain()
{
    drop();
    m_seen.reset();
    check();
}

void Lookout::check()
{
    const Document& document = m_context.cells.document();
    if (!m_isInFront || document.isAdvancing() || document.isLent()) {
        // Work that nobody waits for is given up, but an answer keeps while the dock is away.
        if (m_isInFront || !m_isAnswered) {
            drop();
            m_seen.reset();
        }
        if (m_isInFront)
            emit lost(true);
        return;
    }
    const World& world = document.state().world;
    if (m_seen && m_seen->pattern.root() == world.pattern.root() && m_seen == world)
        return;
    drop();
    m_seen.reset();
    if (document.isSettled()) {
        m_seen = world;
        emit due(World(world));
    }
}

void Lookout::drop()
{
    ++m_ticket;
    m_work.request_stop();
    if (std::exchange(m_isAnswered, false))
        m_context.canvas.updateOverlay();
}

} // namespace vivarium
