#pragma once

// Rules made from other rules, for editing by controls. Each comes on the unbounded plane, unchecked: `ruleOnGrid`
// says whether it can run.

#include "core/rules/rule.h"

#include <random>

namespace vivarium {

/// Keeps the states, and the counts that the neighbourhood has. A rule with no such counts starts again from Life's.
[[nodiscard]] Rule withNeighbourhood(const Rule& rule, Neighbourhood neighbourhood);

/// Keeps the states, and each count's share of the neighbourhood. A rule with no range starts from Bosco's shares.
[[nodiscard]] Rule withRange(const Rule& rule, int range, RangeRule::Shape shape);

/// Other counts on the same neighbourhood and states, leaning towards those that neither die out nor flood at once.
[[nodiscard]] Rule withRandomCounts(const Rule& rule, std::mt19937& random);

} // namespace vivarium
