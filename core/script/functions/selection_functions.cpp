// The selection, which for a script is always a rectangle.

#include "core/editing/random_fill.h"
#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"
#include "core/pattern/transform.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <QRandomGenerator>

namespace vivarium::script {

namespace {

void clearSelection(Runtime& runtime, Call& call)
{
    const bool isInside = call.integer(0) == 0;
    Sheet& sheet = runtime.sheet();
    const Rect area = selectionOf(sheet);
    sheet.setPattern((isInside ? erased : cropped)(sheet.board().pattern(), area));
}

void shrinkSelection(Runtime& runtime, Call& call)
{
    const bool removesEmpty = call.flagOr(0, false);
    Sheet& sheet = runtime.sheet();
    const std::optional<Rect> box = reachable(cropped(sheet.board().pattern(), selectionOf(sheet)).bounds());
    if (box || removesEmpty)
        sheet.select(box);
}

/// The selected cells take the place of all that is in `target`, which is selected then.
void turnSelection(Sheet& sheet, Orientation orientation, const Rect& target)
{
    const Rect area = selectionOf(sheet);
    const Pattern& pattern = sheet.board().pattern();
    const Pattern turned =
        translated(oriented(cropped(pattern, area), orientation), target.topLeft() - orientation.map(area).topLeft());
    sheet.setPattern(combined(erased(erased(pattern, area), target), turned, Blend::Over));
    sheet.select(target);
}

void flipSelection(Runtime& runtime, Call& call)
{
    const bool isLeftRight = call.integer(0) == 0;
    turnSelection(runtime.sheet(), {.flipX = isLeftRight, .flipY = !isLeftRight}, selectionOf(runtime.sheet()));
}

void rotateSelection(Runtime& runtime, Call& call)
{
    const bool isClockwise = call.integer(0) == 0;
    Sheet& sheet = runtime.sheet();
    const Rect area = selectionOf(sheet);
    const std::int64_t shift = ((area.width - 1) / 2) - ((area.height - 1) / 2);
    const Rect target{area.x + shift, area.y - shift, area.height, area.width};
    if (target.intersected(sheet.board().area()) != target)
        refuseCell(sheet.board());
    turnSelection(sheet, isClockwise ? Orientation::clockwise() : Orientation::anticlockwise(), target);
}

void fillSelection(Runtime& runtime, Call& call)
{
    const std::int64_t percentage = call.integer(0);
    if (percentage < 1 || percentage > 100)
        throw Fault{Script::tr("The percentage must be from 1 to 100.")};
    Sheet& sheet = runtime.sheet();
    const Rect area = selectionOf(sheet);
    QRandomGenerator& dice = *QRandomGenerator::global();
    Pattern soup = need(randomPattern(area, static_cast<double>(percentage) / 100, dice.generate64(), runtime.job()));
    if (const int states = sheet.board().stateCount(); states > 2) {
        const CellList cells(soup, area, false);
        PatternBuilder builder;
        for (std::size_t i = 0; i < cells.size(); ++i)
            builder.set(cells.position(i), static_cast<State>(dice.bounded(1, states)));
        soup = std::move(builder).build();
    }
    sheet.setPattern(combined(erased(sheet.board().pattern(), area), soup, Blend::Over));
}

/// One side of the selection's edge runs as if the other were empty, and never crosses it.
void advanceSelection(Runtime& runtime, Call& call)
{
    const bool isInside = call.integer(0) == 0;
    const std::int64_t generations = call.integer(1);
    if (generations <= 0)
        return;
    Sheet& sheet = runtime.sheet();
    const Rect area = selectionOf(sheet);
    const auto running = isInside ? cropped : erased;
    const auto resting = isInside ? erased : cropped;
    const World world = sheet.board().world();
    const std::stop_token stop = runtime.link().stopToken();

    Board& board = runtime.spareBoard();
    board.replace({running(world.pattern, area), world.rule, world.generation});
    for (std::int64_t done = 0; done < generations && !board.isEmpty(); ++done) {
        if (stop.stop_requested())
            throw Abort();
        board.advance(1, stop);
        if (!resting(board.pattern(), area).isEmpty())
            board.replace(running(board.pattern(), area), board.generation());
    }
    sheet.setPattern(combined(resting(world.pattern, area), board.pattern(), Blend::Over));
}

} // namespace

std::vector<Function> selectionFunctions()
{
    return {
        {"select",
         [](Runtime& runtime, Call& call) { runtime.sheet().select(rectOrNothing(call, 0, runtime.board())); },
         Function::Redraws},
        {"getselrect", [](Runtime& runtime, Call& call) { giveRect(call, runtime.sheet().selection()); }},
        {"clear", clearSelection, Function::Redraws},
        {"shrink", shrinkSelection, Function::Redraws},
        {"flip", flipSelection, Function::Redraws},
        {"rotate", rotateSelection, Function::Redraws},
        {"randfill", fillSelection, Function::Redraws},
        {"advance", advanceSelection, Function::Redraws},
    };
}

} // namespace vivarium::script
