#include "core/editing/marking.h"

#include "core/editing/floating.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"

#include <initializer_list>
#include <utility>

namespace vivarium {

namespace {

constexpr State markedLive = 3;
constexpr State markedDead = 4;
// Super has three kinds of trail, and colours for live cells.
constexpr std::array<State, 3> trailStates{2, 10, 12};
constexpr std::array<State, 10> unmarkedLiveStates{1, 9, 11, 13, 15, 17, 19, 21, 23, 25};

/// Entry 0 of `map` fills the empty cells.
Pattern mappedWithin(const Pattern& cells, const Pattern& mask, const StateMap& map)
{
    const Pattern ground = map[0] != 0 ? recoloured(mask, map[0]) : Pattern();
    const Pattern inside =
        combined(ground, withStatesMapped(combined(cells, mask, Blend::KeepInside), map), Blend::Over);
    return combined(combined(cells, mask, Blend::KeepOutside), inside, Blend::Over);
}

Result<DocumentState> withNotesChanged(DocumentState state, const Pattern& mask, const StateMap& map)
{
    if (!state.world.rule.annotated()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Editing", "Only History and Super rules have trails and marks."));
    }
    if (state.floating) {
        const Piece piece = state.floating->phase.piece;
        return withPieceCells(std::move(state), mappedWithin(piece.cells, piece.mask, map));
    }
    state.world.pattern = mappedWithin(state.world.pattern, mask, map);
    return state;
}

} // namespace

Result<DocumentState> withoutTrails(DocumentState state)
{
    StateMap map = keepingEveryState();
    for (const State trail : trailStates)
        map[trail] = 0;
    const Pattern mask = state.selection.isEmpty() ? state.world.pattern : state.selection;
    return withNotesChanged(std::move(state), mask, map);
}

Result<DocumentState> withSelectionMarked(DocumentState state, Marking marking)
{
    StateMap map = keepingEveryState();
    for (const State live : unmarkedLiveStates)
        map[live] = markedLive;
    if (marking == Marking::WholeArea) {
        map[0] = markedDead;
        for (const State trail : trailStates)
            map[trail] = markedDead;
    }
    const Pattern mask = state.selection;
    return withNotesChanged(std::move(state), mask, map);
}

Result<DocumentState> withSelectionUnmarked(DocumentState state)
{
    StateMap map = keepingEveryState();
    for (const int live : {3, 5, 7})
        map[live] = 1;
    for (const int dead : {4, 8})
        map[dead] = 0;
    const Pattern mask = state.selection;
    return withNotesChanged(std::move(state), mask, map);
}

} // namespace vivarium
