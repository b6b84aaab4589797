#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <functional>
#include <optional>
#include <string_view>

namespace vivarium {

/// Gives the text of `name`.rule as UTF-8, or nothing if there is no such file.
using RuleFinder = std::function<std::optional<Result<std::string>>(std::string_view name)>;

/// Finds only the rules that Vivarium ships.
[[nodiscard]] std::optional<Result<std::string>> findShippedRule(std::string_view name);

/// Reads any spelling or name of a rule, with an optional grid. The error explains the mistake.
[[nodiscard]] Result<Rule> parseRule(std::string_view text, const RuleFinder& find = findShippedRule);
/// Whether this is a notation or a reserved name, which no rule file can take over.
[[nodiscard]] bool meansTheSameEverywhere(std::string_view name);

/// `rule` on another grid, or why it cannot run there. A rule of longer range may need, and get, a larger grid.
[[nodiscard]] Result<Rule> ruleOnGrid(const Rule& rule, Topology topology);

} // namespace vivarium
