#pragma once

// Rules made from other rules, for editing by controls. They take the plain rules of RuleParts. Each comes on the
// unbounded plane, unchecked: `ruleOnGrid` says whether it can run.

#include "core/rules/rule.h"

#include <random>

namespace vivarium {

/// Keeps the states, and the counts that the neighbourhood has. A rule with no such counts starts again from Life's.
[[nodiscard]] Rule withNeighbourhood(const Rule& rule, Neighbourhood neighbourhood);

/// Keeps the states, and each count's share of the neighbourhood. A rule with no range starts from Bosco's shares.
/// A custom or weighted shape starts as the one that the rule had.
[[nodiscard]] Rule withRange(const Rule& rule, int range, RangeRule::Shape shape);

/// A rule whose states are not stages of dying stays as it is.
[[nodiscard]] Rule withStates(const Rule& rule, int states);

/// Adds `change` to the weight at that offset, or where cells have no weights, takes the cell in or out. The shape
/// becomes a custom or a weighted one.
[[nodiscard]] Rule withCellChanged(const RangeRule& rule, Point offset, int change);

/// `rule` with its lists cut down to the counts that its shape can reach.
[[nodiscard]] Rule withinItsCounts(RangeRule rule);

/// Other counts on the same neighbourhood and states, leaning towards those that neither die out nor flood at once.
[[nodiscard]] Rule withRandomCounts(const Rule& rule, std::mt19937& random);

} // namespace vivarium
