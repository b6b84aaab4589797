#pragma once

// Elementary rules such as `W30`, which draw their history downwards.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <string_view>

namespace vivarium {

[[nodiscard]] bool looksLikeWolframRule(std::string_view text);
[[nodiscard]] Result<Rule> parseWolframRule(std::string_view text);

} // namespace vivarium
