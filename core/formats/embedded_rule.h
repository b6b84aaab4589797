#pragma once

// A rule file inside a pattern's text. Golly puts one after an RLE's `!`; saved again, it is a row of `#C` lines.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

/// The text from the line of its first `@RULE`, or nothing.
[[nodiscard]] std::string_view fromFirstRuleSection(std::string_view text);
/// The `@RULE` section that `ruleText` names, as the text of a rule file. Nothing if there is none.
[[nodiscard]] std::optional<std::string> embeddedRuleFile(std::string_view ruleText, std::string_view text);
/// The rule in that file, on the grid that `ruleText` gives.
[[nodiscard]] Result<Rule> parseEmbeddedRule(std::string_view ruleText, std::string_view ruleFile);

} // namespace vivarium
