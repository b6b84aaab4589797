// The builder's edits, in the module `vivarium`.

#include "core/analysis/first_change.h"
#include "core/editing/annotating.h"
#include "core/editing/filling.h"
#include "core/editing/floating.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"
#include "core/script/guest/runtime.h"

namespace vivarium::script {
namespace {

/// The layer, which must have a selection.
DocumentState selectedState(Runtime& runtime)
{
    std::ignore = selectionOf(runtime.sheet());
    return runtime.sheet().state();
}

void takeEdit(Runtime& runtime, Result<DocumentState> edited)
{
    runtime.sheet().setState(need(std::move(edited)));
}

/// Small enough that sums and products of such numbers cannot overflow.
std::int64_t modestArgument(Call& call, int index, std::optional<std::int64_t> usual = {})
{
    const std::int64_t value = usual ? call.integerOr(index, *usual) : call.integer(index);
    if (value < -Spot::reach + 1 || value > Spot::reach - 1)
        throw Fault{
            Script::tr("Argument %1 must be from %2 to %3.").arg(index + 1).arg(1 - Spot::reach).arg(Spot::reach - 1)};
    return value;
}

Point pointArgument(Call& call, int index)
{
    return {modestArgument(call, index), modestArgument(call, index + 1)};
}

State stateArgument(Runtime& runtime, Call& call, int index)
{
    return stateOf(runtime.board(), call.integer(index));
}

DocumentState liftedState(Runtime& runtime)
{
    return need(lifted(selectedState(runtime), PasteMode::Or));
}

void addMark(Runtime& runtime, Mark mark)
{
    takeEdit(runtime,
             withAnnotations(runtime.sheet().state(), [&mark](Annotations& all) { all.marks.push_back(mark); }));
}

void addLabel(Runtime& runtime, Call& call)
{
    const Spot spot = Spot::middleOf(pointArgument(call, 0));
    addMark(runtime,
            {Mark::Kind::Label, {spot}, scriptText(call.text(2).left(Annotations::longestText).toStdString())});
}

void addBox(Runtime& runtime, Call& call)
{
    const Rect area = rectArgument(call, 0, runtime.board());
    if (!Spot::reaches(area.topLeft()) || !Spot::reaches({area.right(), area.bottom()}))
        raise(tooFarToMark().error());
    addMark(runtime, Mark::box(area));
}

void tileSelection(Runtime& runtime, Call& call)
{
    const Pattern tile = CellList(call, 0).patternOn(runtime.board());
    takeEdit(runtime, tiled(selectedState(runtime), tile, {modestArgument(call, 1, 0), modestArgument(call, 2, 0)}));
}

void repeatSelection(Runtime& runtime, Call& call)
{
    const Repetition repetition{call.integer(0), pointArgument(call, 1), modestArgument(call, 3, 0)};
    takeEdit(runtime, repeated(selectedState(runtime), repetition, PasteMode::Or, runtime.job()));
}

void runUntilChange(Runtime& runtime, Call& call)
{
    const DocumentState state = selectedState(runtime);
    const std::int64_t generations = need(generationsUntilChange(state.world, state.selection, runtime.job()));
    runtime.sheet().advance(toBig(generations), runtime.job().stop);
    call.giveInteger(generations);
}

} // namespace

std::vector<Function> buildingFunctions()
{
    constexpr unsigned edits = Function::OurOwn | Function::Redraws;
    return {
        {"fill",
         [](Runtime& runtime, Call& call) {
             takeEdit(runtime, filledWith(selectedState(runtime), stateArgument(runtime, call, 0)));
         },
         edits},
        {"flood",
         [](Runtime& runtime, Call& call) {
             const Point start = onGrid(runtime.board(), pointArgument(call, 0));
             takeEdit(runtime, flooded(runtime.sheet().state(), start, stateArgument(runtime, call, 2), runtime.job()));
         },
         edits},
        {"replacestate",
         [](Runtime& runtime, Call& call) {
             takeEdit(runtime, withStateReplaced(runtime.sheet().state(), stateArgument(runtime, call, 0),
                                                 stateArgument(runtime, call, 1)));
         },
         edits},
        {"tile", tileSelection, edits},
        {"copies", repeatSelection, edits},
        {"maketorus", [](Runtime& runtime, Call&) { takeEdit(runtime, madeTorus(selectedState(runtime))); }, edits},
        {"move",
         [](Runtime& runtime, Call& call) {
             takeEdit(runtime, movedBy(liftedState(runtime), pointArgument(call, 0), Parity::Ignore));
         },
         edits},
        {"rephase",
         [](Runtime& runtime, Call& call) {
             takeEdit(runtime, rephased(liftedState(runtime), modestArgument(call, 0), runtime.job().stop));
         },
         edits},
        {"slide",
         [](Runtime& runtime, Call& call) {
             takeEdit(runtime, slid(liftedState(runtime), call.integer(0), runtime.job().stop));
         },
         edits},
        {"rununtilchange", runUntilChange, edits},
        {"label", addLabel, edits},
        {"arrow",
         [](Runtime& runtime, Call& call) {
             addMark(runtime, {Mark::Kind::Arrow,
                               {Spot::middleOf(pointArgument(call, 0)), Spot::middleOf(pointArgument(call, 2))}});
         },
         edits},
        {"box", addBox, edits},
    };
}

} // namespace vivarium::script
