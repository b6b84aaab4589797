#pragma once

#include "core/rules/parse_rule.h"

#include <optional>
#include <string_view>

namespace vivarium {

inline constexpr std::size_t maxRuleFileBytes = std::size_t{32} << 20;
inline constexpr int maxRuleFileLines = 1'000'000;

/// The rule in the text of `name`.rule.
[[nodiscard]] Result<Rule> parseRuleFile(std::string_view name, std::string_view text);

/// The first `name`.rule in `folders`, or else among those that Vivarium ships. Nothing if there is none, or if `name`
/// is more than a plain file name.
[[nodiscard]] std::optional<Result<Rule>> loadRuleFile(std::string_view name, const RuleFolders& folders);

} // namespace vivarium
