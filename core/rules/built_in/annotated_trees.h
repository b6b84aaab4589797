#pragma once

#include "core/rules/families.h"

namespace vivarium {

/// History, Super or Investigator on a rule with two states that does not alternate.
[[nodiscard]] RuleTree annotatedTree(const NeighbourRule& base, Annotation annotation);

} // namespace vivarium
