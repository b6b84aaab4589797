#include "ui/canvas/navigation/view_controls.h"

#include "core/formats/viewer_script.h"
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
    QAction* selectionFit =
        context.cells.add({"view.fitSelection", tr("Fit Selection"), {Qt::Key_Z}}, [this] { fitSelection(); });

    context.workspace.forEach<Document>(this, [this](const Document* document) { followFile(*document); });
    context.bars.add(MenuSection::ViewZoom, {zoomIn, zoomOut, pixelZoom, fitAction, selectionFit});
    context.bars.add(ToolBarSection::View, {fitAction});

    QMenu* menu = context.bars.addSubmenu(MenuSection::ViewZoom, tr("P&an"));
    const auto addPan = [&](const Command& command, QPointF direction) {
        menu->addAction(context.cells.add(command, [&canvas = context.canvas, direction] {
            canvas.pan(-direction * std::max(std::min(canvas.width(), canvas.height()) / 10, Camera::maxCellSize));
        }));
    };
    // The plain arrows nudge a selection, if there is one.
    addPan({"view.panLeft", tr("Pan &Left"), {Qt::Key_Left, Qt::CTRL | Qt::Key_Left}, nullptr, true}, {-1, 0});
    addPan({"view.panRight", tr("Pan &Right"), {Qt::Key_Right, Qt::CTRL | Qt::Key_Right}, nullptr, true}, {1, 0});
    addPan({"view.panUp", tr("Pan &Up"), {Qt::Key_Up, Qt::CTRL | Qt::Key_Up}, nullptr, true}, {0, -1});
    addPan({"view.panDown", tr("Pan &Down"), {Qt::Key_Down, Qt::CTRL | Qt::Key_Down}, nullptr, true}, {0, 1});
}

void ViewControls::fit()
{
    Document& document = m_context.cells.document();
    document.inspectAfterSteps([this, &document](const DocumentState& state) {
        if (&document == &m_context.cells.document())
            m_context.canvas.fit(state.world);
    });
}

void ViewControls::fitSelection()
{
    Document& document = m_context.cells.document();
    document.inspectAfterSteps([this, &document](const DocumentState& state) {
        if (&document != &m_context.cells.document())
            return;
        Canvas& canvas = m_context.canvas;
        const std::optional<BigRect> box = state.selection.bounds();
        if (!box) {
            canvas.fit(state.world);
            return;
        }
        const double ratio = canvas.devicePixelRatioF();
        Camera camera = canvas.camera();
        camera.fit(*box, qRound(ratio * canvas.marginForBar()), qRound(32 * ratio));
        canvas.setCamera(camera);
    });
}

void ViewControls::followFile(const Document& document)
{
    const World& world = document.state().world;
    const ViewerStart start = viewerStart(world, document.state().metadata);
    if (!start.x && !start.y && !start.pixelsPerCell)
        return;
    Camera camera = m_context.canvas.camera();
    camera.setTiling(world.rule);
    const Topology& grid = world.rule.topology();
    camera.fit(grid.isFinite() ? toBigRect(grid.area()) : world.pattern.bounds().value_or(BigRect{0, 0, 1, 1}));
    if (start.pixelsPerCell) {
        const double pixels = std::min<double>(*start.pixelsPerCell, Camera::maxCellSize);
        camera.setZoom(Zoom::nearest(pixels * m_context.canvas.devicePixelRatioF()));
    }
    if (start.x || start.y)
        camera.centreOn(BigPoint{start.x.value_or(camera.centre().x), start.y.value_or(camera.centre().y)});
    Workspace& workspace = m_context.workspace;
    workspace.setTabCamera(static_cast<int>(workspace.tabs().size()) - 1, camera);
}

void ViewControls::zoom(int steps)
{
    m_context.canvas.zoomBySteps(steps, QRectF(m_context.canvas.rect()).center());
}

} // namespace vivarium
