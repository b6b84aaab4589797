#include "core/editing/rule_change.h"
#include "core/rules/history_states.h"
#include "core/rules/parse_rule.h"

namespace vivarium {

bool holdsAllOf(const Rule& to, const Rule& from)
{
    const auto holds = [](std::int64_t side, std::int64_t oldSide) {
        return side == 0 || (oldSide != 0 && side >= oldSide);
    };
    return to.stateCount() >= from.stateCount() && holds(to.topology().width, from.topology().width) &&
           holds(to.topology().height, from.topology().height);
}

RuleChangeLoss lossByRuleChange(const World& world, const Rule& to)
{
    const Pattern onGrid = fittedTo(world.pattern, world.rule.withTopology(to.topology()));
    const Pattern kept = fittedTo(carriedOver({onGrid, world.rule, {}}, to), to);
    return {world.pattern.population() - onGrid.population(), onGrid.population() - kept.population()};
}

DocumentState withRule(DocumentState state, const Rule& rule)
{
    state.world.pattern = fittedTo(carriedOver(state.world, rule), rule);
    state.selection = fittedTo(state.selection, rule);
    state.world.rule = rule;
    return state;
}

std::optional<RuleConflict> conflictBetween(const Rule& ours, const Rule& theirs)
{
    if (theirs.family() == ours.family())
        return std::nullopt;
    const Result<Rule> adopted = ruleOnGrid(theirs, ours.topology());
    return RuleConflict{.areNamesakes = theirs.name() == ours.name(),
                        .keepingDropsAnnotations = theirs.annotated() && ours.stateCount() == 2,
                        .keepingDropsStates = theirs.stateCount() > ours.stateCount(),
                        .adopted = adopted ? std::optional(*adopted) : std::nullopt,
                        .adoptingDropsStates = adopted && theirs.stateCount() < ours.stateCount()};
}

} // namespace vivarium
