#include "ui/editing/tools/pencil_tool.h"

#include "core/editing/cell_line.h"
#include "core/editing/drawing.h"
#include "core/rules/parity.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/cell_access.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace vivarium {

PencilTool::PencilTool(Context& context)
    : m_context(context)
{
}

void PencilTool::press(const Pointer& pointer)
{
    if (!pointer.cell) {
        refuseFarCell(m_context.notices);
        return;
    }
    m_ink = std::make_shared<std::optional<State>>();
    m_lastCell = pointer.cell;
    drawTo(*pointer.cell);
}

void PencilTool::drag(const Pointer& pointer)
{
    if (!m_lastCell || !pointer.cell || pointer.cell == m_lastCell)
        return;
    // Far enough out, a twitch of the mouse would draw millions of cells.
    const Rect segment = Rect::spanning(*m_lastCell, *pointer.cell);
    if (std::max(segment.width, segment.height) > longestLine) {
        refuseLongLine(m_context.notices);
        m_lastCell.reset();
        return;
    }
    drawTo(*pointer.cell);
}

void PencilTool::release(const Pointer& /*pointer*/)
{
    m_lastCell.reset();
    m_context.cells.document().endStroke();
}

void PencilTool::paintOverlay(QPainter& painter)
{
    const Canvas& canvas = m_context.canvas;
    const std::optional<BigPoint>& cell = canvas.hoveredCell();
    if (!cell || canvas.camera().zoom().pixels < 6 * canvas.devicePixelRatioF())
        return;
    const std::optional<Point> position = toPoint(*cell);
    if (!position || !m_context.cells.document().rule().topology().area().contains(*position))
        return;
    painter.setPen(QPen(QColor(140, 146, 160), 1));
    if (canvas.camera().tiling() == Tiling::Hexagonal) {
        const double radius = canvas.camera().zoom().pixels / canvas.devicePixelRatioF() / 2;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawEllipse(canvas.middleOf(*position), radius, radius);
    } else if (canvas.camera().tiling() == Tiling::Triangular) {
        const QRectF box = canvas.outlineOf({cell->x, cell->y, 1, 1}).boundingRect();
        const bool pointsDown = evenCorner(m_context.cells.document().rule(), *position) == *position;
        const double base = pointsDown ? box.top() : box.bottom();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawPolygon(QPolygonF{{box.center().x() - box.width(), base},
                                      {box.center().x() + box.width(), base},
                                      {box.center().x(), box.top() + box.bottom() - base}});
    } else {
        painter.drawPolygon(canvas.outlineOf({cell->x, cell->y, 1, 1}));
    }
}

void PencilTool::drawTo(Point cell)
{
    const Point from = *std::exchange(m_lastCell, cell);
    const auto brush = [from, cell, ink = m_ink, chosen = m_context.tools.drawingState(),
                        symmetry = m_context.tools.symmetry()](const World& world) {
        if (!*ink)
            *ink = world.pattern.at(from) == chosen ? State{0} : chosen;
        std::vector<Cell> cells;
        // A change of rule may have been ahead of the stroke in the queue.
        if (**ink < world.rule.stateCount()) {
            for (const Point position : copiesOnGrid(cellLine(from, cell), symmetry, world.rule.topology()))
                cells.push_back({position, **ink});
        }
        return cells;
    };
    m_context.cells.document().paint(tr("Pencil Stroke"), brush);
}

} // namespace vivarium
