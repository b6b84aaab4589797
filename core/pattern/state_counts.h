#pragma once

#include "core/pattern/pattern.h"

namespace vivarium {

/// How many cells each state has, as far as the highest one in use. The count for state 0 is left at 0.
[[nodiscard]] std::vector<BigInt> countByState(const Pattern& pattern);

} // namespace vivarium
