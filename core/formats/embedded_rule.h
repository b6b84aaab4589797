#pragma once

// A rule file inside a pattern's text: bare after an RLE's `!`, as Golly has it, or as a row of `#C` lines.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

inline constexpr std::string_view ruleHeading = "@RULE ";

struct EmbeddedRule {
    std::string file;       ///< As the text of a rule file.
    std::string_view place; ///< What it takes up of the pattern's text.
};

/// A rule's text without its grid.
[[nodiscard]] std::string_view nameInRule(std::string_view ruleText);
/// The text from the line of its first `@RULE`, or nothing.
[[nodiscard]] std::string_view fromFirstRuleSection(std::string_view text);
/// The `@RULE` section that `ruleText` names.
[[nodiscard]] std::optional<EmbeddedRule> findEmbeddedRule(std::string_view ruleText, std::string_view text);
/// The rule in that file, on the grid that `ruleText` gives.
[[nodiscard]] Result<Rule> parseEmbeddedRule(std::string_view ruleText, std::string_view ruleFile);

/// A rule file as a section that `findEmbeddedRule` reads back whole: headed by its name, and with nothing in its notes
/// that would end it.
[[nodiscard]] std::string ruleSection(std::string_view name, std::string_view ruleFile);

} // namespace vivarium
