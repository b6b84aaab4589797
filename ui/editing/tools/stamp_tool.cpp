#include "ui/editing/tools/stamp_tool.h"

#include "core/editing/placing.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/cell_access.h"

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

StampTool::StampTool(Context& context, SelectionEditor& editor)
    : m_context(context)
    , m_editor(editor)
{
    setCells(builtInPattern(u"glider"_s).value_or(PatternFile()).world.pattern);
}

void StampTool::setCells(const Pattern& cells)
{
    if (cells.isEmpty())
        return;
    m_cells = cells;
    m_turn = {};
    prepareImages();
}

void StampTool::takeUp()
{
    if (m_editor.holding() == SelectionEditor::Holding::Nothing)
        return;
    m_editor.excerpt([this](const PatternFile& file) { setCells(file.world.pattern); });
    m_editor.deselect();
}

void StampTool::turn(Orientation orientation)
{
    m_turn = m_turn.then({orientation});
    prepareImages();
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
        refuseFarCell(m_context.notices);
        return;
    }
    const auto stamp = [cells = m_cells, turn = m_turn, centre = *pointer.cell, mode = m_editor.mode(),
                        symmetry = m_context.tools.symmetry()](DocumentState state, const Job&) {
        return stamped(std::move(state), turn.map(cells), centre, mode, symmetry);
    };
    m_context.cells.document().edit(tr("Stamp"), stamp);
}

void StampTool::paintOverlay(QPainter& painter)
{
    const Symmetry& symmetry = m_context.tools.symmetry();
    if (symmetry.kind != m_imageSymmetry)
        prepareImages();
    const std::optional<BigPoint>& hovered = m_context.canvas.hoveredCell();
    const std::optional<Point> cell = hovered ? toPoint(*hovered) : std::nullopt;
    if (!cell)
        return;
    const std::vector<Motion> motions = symmetry.motions();
    for (std::size_t i = 0; i < m_images.size(); ++i) {
        // The orientation alone has moved the origin already.
        m_images[i].setPattern(m_images[i].pattern(), motions[i].map(*cell) - motions[i].orientation.map(Point{}));
        m_images[i].paintMarks(painter, selectionColour(m_context.canvas),
                               m_context.cells.document().rule().stateCount() > 2);
    }
}

void StampTool::prepareImages()
{
    const Symmetry symmetry = m_context.tools.symmetry();
    if (std::exchange(m_imageSymmetry, symmetry.kind) != symmetry.kind)
        m_images.clear();
    const auto centred = [cells = m_cells, turn = m_turn, symmetry](const Job&) {
        const Pattern first = centredOn(turn.map(cells), {});
        std::vector<Pattern> images;
        for (const Motion& motion : symmetry.motions())
            images.push_back(Motion{motion.orientation}.map(first));
        return images;
    };
    m_imageTask.run(centred, [this](const std::vector<Pattern>& images) {
        m_images.clear();
        for (const Pattern& image : images)
            m_images.emplace_back(m_context.canvas).setPattern(image);
        m_context.canvas.updateOverlay();
    });
}

} // namespace vivarium
