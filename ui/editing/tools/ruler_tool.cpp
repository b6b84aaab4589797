#include "ui/editing/tools/ruler_tool.h"

#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/stencil.h"
#include "ui/editing/selection/refusals.h"
#include "ui/shell/actions/cell_access.h"

#include <QKeyEvent>
#include <QPainter>

namespace vivarium {

RulerTool::RulerTool(Context& context)
    : m_context(context)
{
}

QString RulerTool::hint() const
{
    return tr("Drag: measure  ·  From one ship to another of its kind: lane and timing");
}

void RulerTool::press(const Pointer& pointer)
{
    finish();
    m_from = pointer.cell;
    if (!pointer.cell)
        refuseFarCell(m_context.notices);
    drag(pointer);
}

void RulerTool::drag(const Pointer& pointer)
{
    m_to = pointer.cell.value_or(m_to);
    show();
}

void RulerTool::release(const Pointer& /*pointer*/)
{
    if (!m_from || m_from == m_to) {
        finish();
        return;
    }
    m_context.cells.document().inspect([this, measurement = m_measurement](const DocumentState& state) {
        if (measurement != m_measurement)
            return;
        m_finding.run(
            [world = state.world, from = *m_from, to = m_to](const Job&) { return gapBetweenShips(world, from, to); },
            [this](const std::optional<ShipGap>& gap) {
                m_gap = gap;
                show();
            });
    });
}

bool RulerTool::wantsKey(const QKeyEvent& event) const
{
    return m_from && event.key() == Qt::Key_Escape;
}

void RulerTool::finish()
{
    ++m_measurement;
    m_finding.cancel();
    m_from.reset();
    m_gap.reset();
    show();
}

void RulerTool::show()
{
    m_context.canvas.setAccessibleDescription(reading());
    m_context.canvas.updateOverlay();
}

QString RulerTool::reading() const
{
    if (!m_from)
        return {};
    const BigPoint way = toBig(m_to - *m_from);
    QStringList lines{tr("dx %1   dy %2").arg(formatNumber(way.x), formatNumber(way.y))};
    if (m_gap) {
        const QString lanes = formatNumber(toBig(std::abs(m_gap->lanes)));
        lines << (m_gap->lanes == 0  ? tr("Lane: the same")
                  : m_gap->lanes > 0 ? tr("Lane: %1 to the right").arg(lanes)
                                     : tr("Lane: %1 to the left").arg(lanes));
        const QString generations = QLocale().toString(std::abs(m_gap->generations), 'g', 15);
        lines
            << (m_gap->generations >= 0 ? tr("Generations ahead: %1") : tr("Generations behind: %1")).arg(generations);
    }
    return lines.join(u'\n');
}

void RulerTool::paintOverlay(QPainter& painter)
{
    if (!m_from)
        return;
    const Canvas& canvas = m_context.canvas;
    const QPointF from = canvas.middleOf(*m_from);
    const QPointF to = canvas.middleOf(m_to);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selectionColour(canvas), 1, Qt::DotLine));
    painter.drawPolyline(QPolygonF{from, canvas.middleOf({m_to.x, m_from->y}), to});
    painter.setPen(QPen(selectionColour(canvas), 2));
    painter.drawLine(from, to);
    painter.drawEllipse(from, 4, 4);
    painter.drawEllipse(to, 4, 4);
    canvas.paintTag(painter, reading(), to + QPointF(16, 16));
}

} // namespace vivarium
