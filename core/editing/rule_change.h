#pragma once

#include "core/rules/world.h"

namespace vivarium {

/// The cells that a change of rule would drop, each counted once.
struct RuleChangeLoss {
    BigInt offGrid;
    BigInt inMissingStates;
};

/// Whether `to` has every state and every cell that `from` has, so that no pattern can lose by the change.
[[nodiscard]] bool holdsAllOf(const Rule& to, const Rule& from);
[[nodiscard]] RuleChangeLoss lossByRuleChange(const World& world, const Rule& to);

} // namespace vivarium
