#pragma once

// Lists of counts for birth and survival: `B36/S23`, `23/36`, `B2-a/S12`, `B2/S34H`, `345/2/4`.

#include "core/rules/rule.h"

namespace vivarium {

/// The rule under its canonical name: by counts, with Hensel's letters if it needs them, or else as a MAP.
/// It must not alternate.
[[nodiscard]] Rule namedRule(const NeighbourRule& rule);

} // namespace vivarium
