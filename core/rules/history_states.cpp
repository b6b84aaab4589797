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
    constexpr int historyStates = 7;
    return rule.stateCount() == historyStates && namesHistoryRule(rule.name());
}

Pattern aliveInHistory(const Pattern& pattern)
{
    return withStatesMapped(pattern, {0, 1, 0, 1, 0, 1});
}

Pattern carriedOver(const World& world, const Rule& to)
{
    return to.stateCount() == 2 && isHistoryRule(world.rule) ? aliveInHistory(world.pattern) : world.pattern;
}

} // namespace vivarium
