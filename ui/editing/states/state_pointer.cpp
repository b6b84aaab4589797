#include "ui/editing/states/state_pointer.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/tools/state_labels.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/status_field.h"

#include <QMainWindow>
#include <QMouseEvent>

namespace vivarium {

namespace {

/// Nothing where the picture is too coarse to tell, or stays on the graphics card.
std::optional<State> shownState(const Raster& raster, const BigPoint& cell)
{
    const Viewport& view = raster.viewport;
    const std::optional<Point> at = toPoint({cell.x - view.origin.x, cell.y - view.origin.y});
    if (view.shift != 0 || raster.samples.empty() || !at || !Rect{0, 0, view.width, view.height}.contains(*at))
        return std::nullopt;
    return raster.at(static_cast<int>(at->x), static_cast<int>(at->y)).state;
}

} // namespace

StatePointer::StatePointer(Context& context)
    : m_context(context)
{
    // Many window managers keep Alt+click for themselves.
    context.bars.add(
        MenuSection::EditTools,
        {context.cells.add({"tool.pickState", tr("Draw the State at the Pointer"), {Qt::SHIFT | Qt::Key_P}},
                           [this] { pick(m_context.canvas.pointedCell()); })});
    context.canvas.installEventFilter(this);
    connect(&context.canvas, &Canvas::hoveredCellChanged, this, &StatePointer::showState);
    connect(&context.workspace, &Workspace::frameChanged, this, &StatePointer::showState);
}

bool StatePointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    if (click->button() != Qt::LeftButton || !click->modifiers().testFlag(Qt::AltModifier) ||
        m_context.cells.document().rule().stateCount() == 2)
        return false;
    pick(m_context.canvas.cellAt(click->position()));
    return true;
}

void StatePointer::pick(const BigPoint& cell)
{
    m_context.cells.document().inspect([this, position = toPoint(cell)](const DocumentState& state) {
        const int states = m_context.cells.document().rule().stateCount();
        if (position && states > 2 && state.world.pattern.at(*position) < states)
            m_context.tools.setDrawingState(state.world.pattern.at(*position));
    });
}

void StatePointer::showState()
{
    const Document& document = m_context.cells.document();
    const Rule& rule = document.rule();
    const bool hasChoice = m_context.cells.isAvailable() && rule.stateCount() > 2;
    // It comes after the other fields, and takes no room until it is needed.
    if (m_field == nullptr && hasChoice)
        m_field = new StatusField(*m_context.window.statusBar(), "state", tr("State"), 12);
    if (m_field == nullptr)
        return;
    const std::optional<BigPoint>& cell = m_context.canvas.hoveredCell();
    std::optional<State> state;
    if (hasChoice && cell && document.isAdvancing())
        state = shownState(m_context.canvas.documentView().raster(), *cell);
    else if (const std::optional<Point> position = hasChoice && cell ? toPoint(*cell) : std::nullopt)
        state = document.state().world.pattern.at(*position);
    m_field->setVisible(hasChoice);
    const QString number = state ? QString::number(*state) : QString();
    m_field->setValue(state && !stateName(rule, *state).isEmpty() ? stateLabel(rule, *state) : number, number);
}

} // namespace vivarium
