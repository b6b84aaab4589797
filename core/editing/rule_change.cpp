#include "core/editing/rule_change.h"
#include "core/rules/history_states.h"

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

} // namespace vivarium
