#pragma once

#include "core/analysis/measures.h"
#include "core/analysis/stepper.h"

#include <memory>

namespace vivarium {

/// Notes which of its rule's conditions a pattern ever meets. All the others are free to differ, and that gives the
/// range of rules in which it runs the same.
class RuleUsage {
public:
    virtual ~RuleUsage() = default;

    /// Takes consecutive generations.
    virtual void add(const Moment& phase) = 0;
    /// Empty if it has run out of effort.
    [[nodiscard]] virtual RuleRange range() const = 0;
};

/// For a rule that looks at the 3x3 square.
[[nodiscard]] std::unique_ptr<RuleUsage> usageOfSquares(const NeighbourRule& rule, const Topology& grid,
                                                        const Effort& effort);
/// For `rule`, whose family is `shape`. Null if it alternates or has birth at 0, or if its grid is twisted.
[[nodiscard]] std::unique_ptr<RuleUsage> usageOfTotals(const RangeRule& shape, const Rule& rule, const Effort& effort);

} // namespace vivarium
