#pragma once

#include "core/analysis/turn.h"
#include "core/rules/rule.h"

#include <vector>

namespace vivarium {

/// The turns and flips under which the rule is the same rule. The first is the identity.
[[nodiscard]] std::vector<Turn> symmetriesOf(const Rule& rule);

} // namespace vivarium
