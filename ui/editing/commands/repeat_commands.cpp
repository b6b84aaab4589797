#include "ui/editing/commands/repeat_commands.h"

#include "core/editing/placing.h"
#include "core/editing/selection.h"
#include "core/formats/formats.h"
#include "ui/editing/commands/clipboard.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/prompt.h"

#include <QMenu>
#include <QPointer>

namespace vivarium {

namespace {

constexpr int farthestRepeat = 1'000'000'000;

} // namespace

RepeatCommands::RepeatCommands(Context& context, SelectionEditor& editor, Clipboard& clipboard)
    : m_context(context)
    , m_editor(editor)
{
    CellAccess& cells = context.cells;
    const QList<QAction*> ofSelection{
        cells.add({"edit.fill", tr("&Fill Selection"), {Qt::SHIFT | Qt::Key_I}}, [this] { fill(); }),
        cells.add({"edit.tile", tr("&Tile Selection with Its Cells…")}, [this] { askToTile(std::nullopt); }),
        cells.add({"edit.tileWithClipboard", tr("Tile Selection with the &Clipboard…")},
                  [this, &clipboard] {
                      clipboard.read([this, target = QPointer(&m_context.cells.document())](const LoadedFile& loaded) {
                          if (target == &m_context.cells.document())
                              askToTile(loaded.file.world);
                      });
                  }),
        cells.add({"edit.repeat", tr("&Repeat Selection…")}, [this] { askToRepeat(); }),
        cells.add({"edit.makeTorus", tr("&Make a Torus of the Selection")},
                  [&cells] {
                      // Placing a piece would leave nothing selected.
                      const Edit::Kind kind = cells.document().state().floating ? Edit::Kind::Piece : Edit::Kind::Whole;
                      cells.document().edit(
                          {tr("Make Torus"),
                           [](DocumentState state, const Job&) { return madeTorus(std::move(state)); }, kind});
                  }),
    };
    QMenu* menu = context.bars.addSubmenu(MenuSection::EditCells, tr("Fill and Repeat"));
    menu->addActions(ofSelection);
    menu->addAction(cells.add({"edit.replaceState", tr("Replace a &State…")}, [this] { askToReplaceState(); }));

    const auto enable = [this, ofSelection] {
        for (QAction* action : ofSelection)
            action->setEnabled(m_editor.holding() != SelectionEditor::Holding::Nothing);
    };
    connect(&editor, &SelectionEditor::changed, this, enable);
    enable();
}

void RepeatCommands::fill()
{
    m_editor.edit(tr("Fill"), [ink = m_context.tools.drawingState()](DocumentState state, const Job&) {
        return filledWith(std::move(state), ink);
    });
}

void RepeatCommands::askToTile(const std::optional<World>& source)
{
    const QList<NumberRow> rows{{tr("Gap across"), 0, farthestRepeat, static_cast<int>(m_gap.x)},
                                {tr("Gap down"), 0, farthestRepeat, static_cast<int>(m_gap.y)}};
    const auto apply = [this, source](const QList<int>& values) {
        m_gap = {values[0], values[1]};
        m_editor.edit(tr("Tile"), [source, gap = m_gap](DocumentState state, const Job& job) -> Result<DocumentState> {
            const Result<Pattern> tile =
                source ? cellsInStepWith(state.world, *source, Parity::Keep, job.stop) : selectedPiece(state).cells;
            return tile ? tiled(std::move(state), *tile, gap) : std::unexpected(tile.error());
        });
    };
    askForNumbers(m_context, tr("Tile"),
                  tr("Whole copies fill the selection from its top left corner, with that many cells between them."),
                  rows, apply);
}

void RepeatCommands::askToRepeat()
{
    const std::int64_t width = m_editor.box().value_or(Rect()).width;
    const Repetition offered =
        m_repetition.value_or(Repetition{.offset = {std::min<std::int64_t>(width + 2, farthestRepeat), 0}});
    const QList<NumberRow> rows{
        {tr("Copies, with the original"), 2, static_cast<int>(mostCopies), static_cast<int>(offered.count)},
        {tr("Offset in x"), -farthestRepeat, farthestRepeat, static_cast<int>(offered.offset.x)},
        {tr("Offset in y"), -farthestRepeat, farthestRepeat, static_cast<int>(offered.offset.y)},
        {tr("Generations further on"), -99'999, 99'999, static_cast<int>(offered.generations)}};
    const auto apply = [this](const QList<int>& values) {
        m_repetition = {values[0], {values[1], values[2]}, values[3]};
        m_editor.edit(tr("Repeat"),
                      [repetition = *m_repetition, mode = m_editor.mode()](DocumentState state, const Job& job) {
                          return repeated(std::move(state), repetition, mode, job);
                      });
    };
    askForNumbers(m_context, tr("Repeat"),
                  tr("Each copy differs by that much from the one before it. For a stream of ships, leave the offsets "
                     "at 0 and give the period."),
                  rows, apply);
}

void RepeatCommands::askToReplaceState()
{
    const int last = m_context.cells.document().rule().stateCount() - 1;
    const QList<NumberRow> rows{{tr("Replace state"), 0, last, 1},
                                {tr("By state"), 0, last, m_context.tools.drawingState()}};
    const bool hasSelection = m_editor.holding() != SelectionEditor::Holding::Nothing;
    askForNumbers(
        m_context, tr("Replace a State"), hasSelection ? tr("In the selection.") : tr("In the whole pattern."), rows,
        [this](const QList<int>& values) {
            m_editor.edit(tr("Replace a State"), [from = static_cast<State>(values[0]),
                                                  to = static_cast<State>(values[1])](DocumentState state, const Job&) {
                return withStateReplaced(std::move(state), from, to);
            });
        });
}

} // namespace vivarium
