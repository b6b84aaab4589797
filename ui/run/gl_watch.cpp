#include "ui/run/gl_watch.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/notices.h"

namespace vivarium {

using namespace Qt::StringLiterals;

GlWatch::GlWatch(Context& context)
    : m_context(context)
{
    connect(&context.canvas.view(), &CellView::glLost, this, [this] {
        for (Document* document : m_context.workspace.cellDocuments()) {
            if (document->engine().value_or(EngineKind::Shader) != EngineKind::Shader)
                continue;
            // Forcing another engine for a moment ends a shader engine that is at work.
            document->setEngine(EngineKind::Tiles);
            document->inspectWithAges([document](const auto&, const auto&) { document->setEngine(std::nullopt); });
        }
        doWithout(tr("The graphics device stopped working. No cell was lost, and the processor has taken over."));
    });
}

void GlWatch::check()
{
    if (!m_context.canvas.view().usesGl())
        doWithout(tr("OpenGL 3.3 is not available, so cells are drawn and stepped on the processor."));
}

void GlWatch::doWithout(const QString& reason)
{
    m_context.workspace.options().simulation.shader = {};
    m_context.actions.action(u"run.engine.shader"_s)->setEnabled(false);
    m_context.notices.post(Notices::Level::Info, reason);
}

} // namespace vivarium
