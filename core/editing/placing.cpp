#include "core/editing/placing.h"

#include "core/editing/floating.h"
#include "core/engines/engines.h"
#include "core/rules/history_states.h"
#include "core/rules/parity.h"

#include <algorithm>

namespace vivarium {

Result<DocumentState> stamped(DocumentState state, const Pattern& cells, Point centre, PasteMode mode,
                              const Symmetry& symmetry, Parity parity)
{
    if (cells.isEmpty())
        return state;
    const Pattern first = translated(cells, shiftToCentre(cells, centre, state.world.rule, parity));
    if (const Result<void> allowed = symmetry.checkCopying(first); !allowed)
        return std::unexpected(allowed.error());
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
    Pattern cells = source.pattern;
    if (cells.highestState() >= rule.stateCount())
        cells =
            fittedTo(carriedOver({cells, source.rule.withTopology({})}, rule.withTopology({})), rule.withoutEdges());
    const bool pointsTheOtherWay =
        rule.tiling() == Tiling::Triangular && rule.isOriginOdd() != source.rule.isOriginOdd();
    return pointsTheOtherWay ? translated(cells, Point{1, 0}) : cells;
}

Result<Pattern> cellsInStepWith(const World& target, const World& source, Parity parity, const std::stop_token& stop)
{
    const Rule& rule = target.rule;
    Pattern cells = cellsUnder(rule, source);
    if (parity == Parity::Ignore || !rule.alternates() || !source.rule.alternates() ||
        (target.generation + source.generation) % 2 == 0)
        return cells;
    if (const auto* blocks = std::get_if<BlockRule>(&rule.family()); blocks && !blocks->oddTable && !rule.flashes())
        return translated(cells, Point{1, 1});
    const Result<World> later = advanced({cells, rule.withoutEdges(), source.generation}, 1, stop);
    if (!later)
        return std::unexpected(later.error());
    return later->pattern;
}

Result<Pattern> afterTurns(Pattern cells, std::span<const Orientation> turns, const Rule& rule)
{
    for (const Orientation turn : turns) {
        if (const Result<void> allowed = checkTurnable(cells, rule.tiling()); !allowed)
            return std::unexpected(allowed.error());
        const bool isSquare = rule.tiling() == Tiling::Square;
        cells =
            (isSquare ? Motion{turn} : Motion{.sixfold = Sixfold::like(turn, rule, evenCorner(rule, {}))}).map(cells);
    }
    return cells;
}

} // namespace vivarium
