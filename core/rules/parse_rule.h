#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace vivarium {

/// Where to look for `Name.rule`, in order, before the rules that Vivarium ships.
using RuleFolders = std::vector<std::filesystem::path>;

/// Reads any spelling or name of a rule, with an optional grid. The error explains the mistake.
[[nodiscard]] Result<Rule> parseRule(std::string_view text, const RuleFolders& folders = {});

/// `rule` on another grid, or why it cannot run there. A rule of longer range may need, and get, a larger grid.
[[nodiscard]] Result<Rule> ruleOnGrid(const Rule& rule, Topology topology);

} // namespace vivarium
