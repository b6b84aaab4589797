#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

namespace vivarium {

/// The rule that steps as `even` from even generations and as `odd` from odd ones, as in `B3/S23|B36/S23`.
[[nodiscard]] Result<Rule> alternating(const Rule& even, const Rule& odd);

} // namespace vivarium
