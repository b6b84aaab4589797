#include "ui/canvas/navigation/view_controls.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QMenu>

#include <algorithm>

namespace vivarium {

ViewControls::ViewControls(Context& context)
    : m_context(context)
{
    QAction* zoomIn = context.cells.add(
        {"view.zoomIn", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, "zoom-in"},
        [this] { zoom(1); });
    QAction* zoomOut = context.cells.add({"view.zoomOut", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, "zoom-out"},
                                         [this] { zoom(-1); });
    QAction* fitAction = context.cells.add({"view.fit", tr("&Fit"), {Qt::Key_F}, "fit"}, [this] { fit(); });
    QAction* pixelZoom = context.cells.add({"view.pixelZoom", tr("One Cell a Pi&xel"), {Qt::CTRL | Qt::Key_0}},
                                           [&canvas = context.canvas] {
                                               Camera camera = canvas.camera();
                                               camera.setZoom({.pixels = 1});
                                               canvas.setCamera(camera);
                                           });
    context.bars.add(MenuSection::ViewZoom, {zoomIn, zoomOut, pixelZoom, fitAction});
    context.bars.add(ToolBarSection::View, {fitAction});

    QMenu* menu = context.bars.addSubmenu(MenuSection::ViewZoom, tr("P&an"));
    const auto addPan = [&](const Command& command, QPointF direction) {
        menu->addAction(context.cells.add(command, [&canvas = context.canvas, direction] {
            canvas.pan(-direction * std::max(std::min(canvas.width(), canvas.height()) / 10, Camera::maxCellSize));
        }));
    };
    addPan({"view.panLeft", tr("Pan &Left"), {Qt::Key_Left}}, {-1, 0});
    addPan({"view.panRight", tr("Pan &Right"), {Qt::Key_Right}}, {1, 0});
    addPan({"view.panUp", tr("Pan &Up"), {Qt::Key_Up}}, {0, -1});
    addPan({"view.panDown", tr("Pan &Down"), {Qt::Key_Down}}, {0, 1});
}

void ViewControls::fit()
{
    Document& document = m_context.cells.document();
    document.inspectAfterSteps([this, &document](const DocumentState& state) {
        if (&document == &m_context.cells.document())
            m_context.canvas.fit(state.world);
    });
}

void ViewControls::zoom(int steps)
{
    m_context.canvas.zoomBySteps(steps, QRectF(m_context.canvas.rect()).center());
}

} // namespace vivarium
