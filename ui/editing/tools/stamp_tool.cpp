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
    setCells(builtInPattern(u"glider"_s).value_or(PatternFile()).world);
}

void StampTool::setCells(const World& source)
{
    if (source.pattern.isEmpty())
        return;
    m_source = source;
    m_turns.clear();
    prepareImages();
}

void StampTool::takeUp()
{
    if (m_editor.holding() == SelectionEditor::Holding::Nothing)
        return;
    m_editor.excerpt([this](const PatternFile& file, const BigPoint&) { setCells(file.world); });
    m_editor.deselect();
}

void StampTool::turn(Orientation orientation)
{
    m_turns.push_back(orientation);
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
    const auto stamp = [source = m_source, turns = m_turns, centre = *pointer.cell, mode = m_editor.mode(),
                        symmetry = m_context.tools.symmetry(),
                        parity = m_editor.parity()](DocumentState state, const Job& job) -> Result<DocumentState> {
        Result<Pattern> cells = cellsInStepWith(state.world, source, parity, job.stop);
        if (cells)
            cells = afterTurns(*cells, turns, state.world.rule);
        if (!cells)
            return std::unexpected(cells.error());
        return stamped(std::move(state), *cells, centre, mode, symmetry, parity);
    };
    m_context.cells.document().edit(tr("Stamp"), stamp);
}

void StampTool::paintOverlay(QPainter& painter)
{
    const Symmetry& symmetry = m_context.tools.symmetry();
    const Rule& rule = m_context.cells.document().rule();
    if (symmetry != m_imageSymmetry || rule != m_imageRule)
        prepareImages();
    const std::optional<BigPoint>& hovered = m_context.canvas.hoveredCell();
    const std::optional<Point> cell = hovered ? toPoint(*hovered) : std::nullopt;
    const std::optional<Point> shift =
        cell && !m_images.empty() ? toPoint(shiftToCentre(m_images.front().pattern(), *cell, rule, m_editor.parity()))
                                  : std::nullopt;
    if (!shift)
        return;
    const std::vector<Motion> motions = symmetry.motions();
    for (std::size_t i = 0; i < m_images.size(); ++i) {
        m_images[i].setPattern(m_images[i].pattern(), motions[i].map(*shift) - motions[i].map(Point{}));
        m_images[i].paintMarks(painter, selectionColour(m_context.canvas),
                               m_context.cells.document().rule().stateCount() > 2);
    }
}

void StampTool::prepareImages()
{
    const Symmetry symmetry = m_context.tools.symmetry();
    m_imageRule = m_context.cells.document().rule();
    if (std::exchange(m_imageSymmetry, symmetry) != symmetry)
        m_images.clear();
    const auto centred = [source = m_source, turns = m_turns, symmetry, rule = m_imageRule](const Job&) {
        Pattern first = afterTurns(cellsUnder(rule, source), turns, rule).value_or(Pattern());
        first = translated(first, shiftToCentre(first, {}, rule, Parity::Keep));
        std::vector<Pattern> images;
        for (const Motion& motion : symmetry.checkCopying(first) ? symmetry.motions() : std::vector<Motion>())
            images.push_back(motion.map(first));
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
