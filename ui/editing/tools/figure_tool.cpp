#include "ui/editing/tools/figure_tool.h"

#include "core/pattern/combine.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"

#include <utility>

namespace vivarium {

QString FigureTool::hint() const
{
    return figure() == Figure::Line ? tr("Drag: draw a line  ·  Shift: keep to 45°  ·  Ctrl: erase")
                                    : tr("Drag: draw a rectangle  ·  Shift: square  ·  Ctrl: erase");
}

Pattern FigureTool::shapeOf(Drag& drag) const
{
    if (drag.modifiers.testFlag(Qt::ShiftModifier))
        drag.to = regularEnd(figure(), drag.from, drag.to);
    const Topology& grid = context().cells.document().rule().topology();
    const Pattern flat = figureMask(figure(), drag.from, drag.to).value_or(Pattern());
    if (!checkCopying(flat))
        return {};
    return copiesOnGrid(grid.area().contains(drag.from) ? flat : cropped(flat, grid.area()), context().tools.symmetry(),
                        grid);
}

void FigureTool::paintShape(QPainter& painter, Stencil& shape, const Drag& drag)
{
    const State ink = inkOf(drag);
    QColor colour = ink == 0 ? QColor(128, 128, 128) : QColor(context().canvas.view().colours().colour(ink, 1));
    colour.setAlpha(170);
    shape.paintFill(painter, colour);
}

void FigureTool::apply(const Pattern& shape, const Drag& drag)
{
    if (shape.isEmpty() && !figureMask(figure(), drag.from, drag.to)) {
        refuseLongLine(context().notices);
        return;
    }
    if (const Result<void> allowed = checkCopying(figureMask(figure(), drag.from, drag.to).value_or(Pattern()));
        !allowed) {
        context().notices.post(Notices::Level::Error, toText(allowed.error()));
        return;
    }
    context().cells.document().edit(figure() == Figure::Line ? tr("Line") : tr("Rectangle"),
                                    [shape, ink = inkOf(drag)](DocumentState state, const Job&) {
                                        state.world = inked(state.world, shape, ink);
                                        return state;
                                    });
}

Result<void> FigureTool::checkCopying(const Pattern& flat) const
{
    // The copies are made anew at each move of the pointer, so they must be quick to make.
    constexpr int mostCells = 50'000;
    const Symmetry& symmetry = context().tools.symmetry();
    if (symmetry.tiling == Tiling::Square || symmetry.kind == Symmetry::Kind::None || flat.population() <= mostCells)
        return symmetry.checkCopying(flat);
    return fail(ErrorCode::OverLimit,
                translatable("Editing", "With symmetry on hexagons or triangles, a figure can have at most %1 cells.")
                    .arg(mostCells));
}

State FigureTool::inkOf(const Drag& drag) const
{
    return drag.modifiers.testFlag(Qt::ControlModifier) ? State{0} : context().tools.drawingState();
}

Figure RectangleTool::figure() const
{
    return context().tools.fillsRectangles() ? Figure::FilledRectangle : Figure::Frame;
}

} // namespace vivarium
