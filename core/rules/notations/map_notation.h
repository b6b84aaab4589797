#pragma once

// `MAP` and the whole transition table in base64, with an optional number of states.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <string>
#include <string_view>

namespace vivarium {

[[nodiscard]] bool looksLikeMap(std::string_view text);
[[nodiscard]] Result<Rule> parseMap(std::string_view text);
[[nodiscard]] std::string spellMap(const NeighbourRule& rule);

} // namespace vivarium
