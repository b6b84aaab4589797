#include "ui/canvas/mark_display.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QAction>

namespace vivarium {

MarkDisplay::MarkDisplay(Context& context)
    : m_context(context)
    , m_toggle(context.cells.addToggle({"view.labels", tr("Show Labels"), {Qt::SHIFT | Qt::Key_A}}, true, [](bool) {}))
{
    context.bars.add(MenuSection::ViewLook, {m_toggle});
    context.canvas.addOverlay([this](QPainter& painter) { paint(painter); });
    connect(m_toggle, &QAction::toggled, this, [this] {
        for (CellView* view : m_context.canvas.window()->findChildren<CellView*>())
            view->updateOverlay();
    });
    context.workspace.watch(Change::State, this, [this] {
        const std::vector<Mark>& marks = m_context.cells.document().state().metadata.annotations.marks;
        if (marks != m_painter.marks()) {
            m_painter.setMarks(marks);
            m_context.canvas.updateOverlay();
        }
    });
}

void MarkDisplay::paint(QPainter& painter)
{
    const Canvas& canvas = m_context.canvas;
    if (m_toggle->isChecked())
        m_painter.paint(painter, m_painter.placed(canvas.camera(), canvas.devicePixelRatioF()),
                        canvas.look().isOnLight());
}

} // namespace vivarium
