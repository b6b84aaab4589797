#include "core/rules/rule_parts.h"

#include "core/rules/notations/alternation.h"
#include "core/rules/notations/annotation.h"
#include "core/rules/parse_rule.h"

namespace vivarium {

RuleParts RuleParts::of(const Rule& rule)
{
    if (rule.base())
        return {*rule.base(), std::nullopt, std::get<TreeRule>(rule.family()).annotation};
    const std::string_view name = rule.name();
    if (const std::size_t bar = name.find('|'); bar != std::string_view::npos && rule.table().empty()) {
        const Result<Rule> even = parseRule(name.substr(0, bar));
        const Result<Rule> odd = parseRule(name.substr(bar + 1));
        if (even && odd)
            return {*even, *odd};
    }
    return {rule.withTopology({})};
}

Result<Rule> RuleParts::joined() const
{
    if (odd)
        return alternating(even, *odd);
    return annotation == Annotation::None ? even : withAnnotation(even, annotation);
}

} // namespace vivarium
