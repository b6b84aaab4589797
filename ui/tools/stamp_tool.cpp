#include "ui/tools/stamp_tool.h"

#include "core/editing/placing.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/library/builtin_patterns.h"
#include "ui/selection/selection_editor.h"
#include "ui/shell/notices.h"
#include "ui/tools/tool_box.h"

namespace vivarium {

using namespace Qt::StringLiterals;

StampTool::StampTool(Context& context, SelectionEditor& editor)
    : m_context(context)
    , m_editor(editor)
    , m_image(context.canvas)
{
    setCells(builtInPattern(u"glider"_s).value_or(PatternFile()).world.pattern);
}

void StampTool::setCells(const Pattern& cells)
{
    if (cells.isEmpty())
        return;
    m_cells = cells;
    m_turn = {};
    prepareImage();
}

void StampTool::takeSelection()
{
    if (m_editor.holding() == SelectionEditor::Holding::Nothing)
        return;
    m_editor.excerpt([this](const PatternFile& file) { setCells(file.world.pattern); });
    m_editor.deselect();
}

void StampTool::turn(Orientation orientation)
{
    m_turn = m_turn.then({orientation});
    prepareImage();
}

QString StampTool::hint() const
{
    const ActionRegistry& actions = m_context.actions;
    return tr("Click: stamp what was last copied  ·  %1 %2: flip  ·  %3 %4: turn")
        .arg(actions.keysText(u"selection.flipX"_s), actions.keysText(u"selection.flipY"_s),
             actions.keysText(u"selection.rotateLeft"_s), actions.keysText(u"selection.rotateRight"_s));
}

void StampTool::press(const Pointer& pointer)
{
    if (!pointer.cell) {
        m_context.notices.post(Notices::Level::Info, tr("Cells this far from the origin cannot be edited."));
        return;
    }
    const auto stamp = [cells = m_cells, turn = m_turn, centre = *pointer.cell, mode = m_editor.mode(),
                        symmetry = m_context.tools.symmetry()](DocumentState state, const Job&) {
        return stamped(std::move(state), turn.map(cells), centre, mode, symmetry);
    };
    m_context.workspace.current().edit(tr("Stamp"), stamp);
}

void StampTool::paintOverlay(QPainter& painter)
{
    const std::optional<BigPoint>& hovered = m_context.canvas.hoveredCell();
    if (const std::optional<Point> cell = hovered ? toPoint(*hovered) : std::nullopt) {
        m_image.setPattern(m_image.pattern(), *cell);
        m_image.paintMarks(painter, selectionColour(m_context.canvas),
                           m_context.workspace.current().rule().stateCount() > 2);
    }
}

void StampTool::prepareImage()
{
    const auto centred = [cells = m_cells, turn = m_turn](const std::stop_token&) {
        return centredOn(turn.map(cells), {});
    };
    m_imageTask.run(centred, [this](const Pattern& image) {
        m_image.setPattern(image);
        m_context.canvas.updateOverlay();
    });
}

} // namespace vivarium
