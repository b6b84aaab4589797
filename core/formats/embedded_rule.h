#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// The rule, with its grid, from an `@RULE` section of that name in a pattern's text. Golly puts one after an RLE's
/// `!`; saved again, it is a row of `#C` lines. Nothing if there is no such section.
[[nodiscard]] std::optional<Result<Rule>> embeddedRule(std::string_view ruleText, std::string_view text);

} // namespace vivarium
