#include "core/rules/history_states.h"

#include "core/pattern/transform.h"
#include "core/rules/notations/history_notation.h"
#include "core/rules/parse_rule.h"

namespace vivarium {

bool namesHistoryRule(std::string_view ruleText)
{
    const std::optional<std::string_view> base = ruleBeforeHistory(ruleText.substr(0, ruleText.find(':')));
    if (!base)
        return false;
    const Result<Rule> plain = parseRule(*base);
    return plain && plain->stateCount() == 2;
}

bool isHistoryRule(const Rule& rule)
{
    return rule.stateCount() == historyWall + 1 && namesHistoryRule(rule.name());
}

Pattern aliveInHistory(const Pattern& pattern)
{
    return withStatesMapped(pattern, {0, 1, 0, 1, 0, 1});
}

World withoutAnnotations(const World& world)
{
    if (!isHistoryRule(world.rule) || world.pattern.highestState() == historyWall)
        return world;
    const Result<Rule> plain = parseRule(*ruleBeforeHistory(world.rule.name()));
    return {aliveInHistory(world.pattern), plain->withTopology(world.rule.topology()), world.generation};
}

Pattern carriedOver(const World& world, const Rule& to)
{
    return to.stateCount() == 2 && isHistoryRule(world.rule) ? aliveInHistory(world.pattern) : world.pattern;
}

} // namespace vivarium
