#pragma once

// Margolus rules, as in `M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15`, or MCell's `MS,D0;8;4;...`.

#include "core/rules/rule.h"

namespace vivarium {

/// It must not alternate.
[[nodiscard]] Rule namedRule(const BlockRule& rule);

} // namespace vivarium
