// Any input is a rule or is refused, as a rule's text and as a .rule file. A rule's own spelling reads back the same.

#include "core/rules/parse_rule.h"
#include "core/rules/tables/rule_file.h"

#include <cstdlib>
#include <tuple>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace vivarium;

    const std::string_view text(data, size);
    if (const Result<Rule> rule = parseRule(text); rule && parseRule(rule->text()).value_or(Rule()) != *rule)
        std::abort();
    std::ignore = parseRuleFile("Fuzz", text);
    return 0;
}
