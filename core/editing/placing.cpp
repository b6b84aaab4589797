#include "core/editing/placing.h"

#include "core/editing/floating.h"
#include "core/rules/history_states.h"

#include <algorithm>

namespace vivarium {

Result<DocumentState> stamped(DocumentState state, const Pattern& cells, Point centre, PasteMode mode,
                              const Symmetry& symmetry)
{
    if (cells.isEmpty())
        return state;
    const Pattern first = centredOn(cells, centre);
    std::vector<Pattern> copies;
    for (const Motion& motion : symmetry.motions()) {
        // In XOR mode, a copy that falls on another would wipe it out.
        const Pattern copy = motion.map(first);
        if (std::ranges::find(copies, copy) != copies.end())
            continue;
        copies.push_back(copy);
        Result<DocumentState> placed = floated(state, copy, centreOf(boxOf(copy).value_or(Rect())), mode);
        if (!placed)
            return placed;
        state.world = std::move(placed->world);
    }
    return state;
}

Pattern cellsUnder(const Rule& rule, const World& source)
{
    if (source.pattern.highestState() < rule.stateCount())
        return source.pattern;
    return fittedTo(carriedOver(source, rule), rule.withTopology({}));
}

} // namespace vivarium
