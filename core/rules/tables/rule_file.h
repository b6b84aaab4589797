#pragma once

#include "core/rules/parse_rule.h"

#include <optional>
#include <string_view>

namespace vivarium {

inline constexpr std::size_t maxRuleFileBytes = std::size_t{32} << 20;
inline constexpr int maxRuleFileLines = 1'000'000;

/// The rule in the text of `name`.rule.
[[nodiscard]] Result<Rule> parseRuleFile(std::string_view name, std::string_view text);

[[nodiscard]] std::unexpected<Error> ruleFileTooLarge(std::string_view name);

/// All the text that defines `name`: its file's, with the colours, names and icons that it shares with its family.
[[nodiscard]] std::optional<Result<std::string>> findWholeRuleText(std::string_view name, const RuleFinder& find);
/// Nothing if there is no `name`.rule.
[[nodiscard]] std::optional<Result<Rule>> loadRuleFile(std::string_view name, const RuleFinder& find);

} // namespace vivarium
