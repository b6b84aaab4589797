#pragma once

// `MAP` and the whole transition table in base64, with an optional number of states.

#include "core/rules/rule.h"

#include <string>

namespace vivarium {

[[nodiscard]] std::string spellMap(const NeighbourRule& rule);

} // namespace vivarium
