#include "ui/editing/selection/selection_display.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/prompt.h"
#include "ui/shell/status_field.h"

#include <QMainWindow>
#include <QPainter>

#include <utility>

namespace vivarium {

SelectionDisplay::SelectionDisplay(Context& context, SelectionEditor& editor)
    : m_context(context)
    , m_editor(editor)
    , m_stencil(context.canvas)
    , m_field(new StatusField(*context.window.statusBar(), "selection", tr("Selection"), 12))
{
    m_field->hide();
    context.canvas.addOverlay([this](QPainter& painter) { paint(painter); });
    connect(&editor, &SelectionEditor::changed, this, &SelectionDisplay::refresh);
}

void SelectionDisplay::refresh()
{
    const Document& document = m_context.cells.document();
    const DocumentState& state = document.state();
    const bool isFloating = m_editor.floating() != nullptr;
    const Pattern mask = state.floating && !isFloating ? Pattern() : state.selection;
    const std::optional cells = document.isRunning() ? std::nullopt : std::optional(state.world.pattern);
    const auto rootOf = [](const std::optional<Pattern>& pattern) {
        return pattern ? std::optional(pattern->root()) : std::nullopt;
    };
    if (mask.root() == m_stencil.pattern().root() && isFloating == m_isFloating &&
        (mask.isEmpty() || rootOf(cells) == rootOf(m_counted)))
        return;
    m_stencil.setPattern(mask);
    m_isFloating = isFloating;
    m_counted = mask.isEmpty() ? std::nullopt : cells;
    m_context.canvas.updateOverlay();
    m_context.canvas.updateCursor();

    m_field->setVisible(!mask.isEmpty());
    if (mask.isEmpty()) {
        m_counting.cancel();
        m_field->setValue({});
        return;
    }
    const auto describe = [state, isCurrent = cells.has_value()](const Job&) {
        const Piece piece = selectedPiece(state);
        const BigRect box = piece.mask.bounds().value_or(BigRect{});
        const QString size = tr("%1 × %2").arg(formatNumber(box.width, 9), formatNumber(box.height, 9));
        return isCurrent ? tr("%1, %2 alive").arg(size, formatNumber(piece.cells.population(), 12)) : size;
    };
    m_counting.run(describe, [this](const QString& text) { m_field->setValue(text); });
}

void SelectionDisplay::paint(QPainter& painter)
{
    const QColor colour = selectionColour(m_context.canvas);
    m_stencil.paintFill(painter, QColor(colour.red(), colour.green(), colour.blue(), m_isFloating ? 48 : 28));
    m_stencil.paintOutline(painter, m_isFloating ? QPen(colour, 2) : QPen(colour, 1, Qt::DashLine));
    if (const std::optional<Rect> box = m_editor.box(); box && !m_isFloating)
        paintCorners(painter, *box);
}

void SelectionDisplay::paintCorners(QPainter& painter, const Rect& box) const
{
    const Canvas& canvas = m_context.canvas;
    for (const Handle& handle : m_editor.handles())
        painter.fillRect(QRectF(handle.position(canvas) - QPointF(3.5, 3.5), QSizeF(7, 7)), selectionColour(canvas));

    const Topology& grid = m_context.cells.document().rule().topology();
    const QPolygonF corners = canvas.outlineOf(toBigRect(box));
    const QRectF view = canvas.rect();
    const Point last{box.right() - 1, box.bottom() - 1};
    if (view.contains(corners[0]))
        canvas.paintTag(painter, coordinatesText(box.topLeft()), corners[0] - QPointF(5, 5), Qt::BottomRightCorner);
    if (view.contains(corners[2]) && last != box.topLeft())
        canvas.paintTag(painter, coordinatesText(grid.cellSeenAt(last).value_or(last)), corners[2] + QPointF(5, 5));
}

} // namespace vivarium
