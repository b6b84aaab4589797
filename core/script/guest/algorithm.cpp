#include "core/script/guest/algorithm.h"

#include "core/base/text.h"

#include <utility>

namespace vivarium::script {

namespace {

Algorithm firstAlgorithmFor(const Rule& rule)
{
    const std::string& name = rule.name();
    if (name == "JvN29" || name == "Nobili32" || name == "Hutton32")
        return Algorithm::JvN;
    const bool isBuiltIn = rule.table().empty() || rule.annotated() != nullptr;
    if (isBuiltIn && (name.ends_with("Super") || name.ends_with("Investigator") || name.ends_with("History")))
        return Algorithm::Super;
    if (!rule.table().empty())
        return Algorithm::RuleLoader;
    if (name.size() > 1 && name[0] == 'R' && isDecimalDigit(name[1]))
        return Algorithm::LargerThanLife;
    return rule.stateCount() > 2 ? Algorithm::Generations : Algorithm::QuickLife;
}

} // namespace

const AlgorithmFacts& factsOf(Algorithm algorithm)
{
    return algorithms.at(std::to_underlying(algorithm));
}

std::optional<Algorithm> algorithmNamed(std::string_view name)
{
    if (name == "RuleTable" || name == "RuleTree")
        return Algorithm::RuleLoader;
    const auto* found = std::ranges::find(algorithms, name, &AlgorithmFacts::name);
    return found == algorithms.end() ? std::nullopt : std::optional(static_cast<Algorithm>(found - algorithms.begin()));
}

Algorithm algorithmFor(const Rule& rule, Algorithm current)
{
    const Algorithm first = firstAlgorithmFor(rule);
    if (current == Algorithm::HashLife && first == Algorithm::QuickLife && !rule.alternates())
        return current;
    if (current == Algorithm::RuleLoader && (rule.name() == "B3/S23" || rule.name() == "LifeHistory"))
        return current;
    return first;
}

} // namespace vivarium::script
