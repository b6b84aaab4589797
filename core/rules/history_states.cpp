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

Pattern aliveInHistory(const Pattern& pattern)
{
    return withStatesMapped(pattern, {0, 1, 0, 1, 0, 1});
}

World withoutAnnotations(const World& world)
{
    const Rule* plain = world.rule.annotated();
    if (!plain || world.pattern.highestState() == historyWall)
        return world;
    return {aliveInHistory(world.pattern), plain->withTopology(world.rule.topology()), world.generation};
}

Pattern carriedOver(const World& world, const Rule& to)
{
    return to.stateCount() == 2 && world.rule.annotated() ? aliveInHistory(world.pattern) : world.pattern;
}

} // namespace vivarium
