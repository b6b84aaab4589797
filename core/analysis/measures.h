#pragma once

#include "core/pattern/pattern.h"
#include "core/rules/topology.h"

#include <optional>
#include <string>
#include <vector>

namespace vivarium {

/// A pattern runs the same under each rule of a family that has all the conditions of `min`, and none that `max` lacks.
struct RuleSpan {
    std::string min;
    std::string max;
};

struct RuleRange {
    /// By counts if the rule is, else by Hensel's letters if it is, else as a MAP. Tables and Margolus rules have none.
    std::optional<RuleSpan> inOwnFamily;
    std::optional<RuleSpan> isotropic; ///< For a rule by counts, the wider span that Hensel's letters allow.
};

/// The cells that repeat after `period` generations, and no sooner.
struct PeriodCells {
    std::int64_t period = 1;
    Pattern cells;
};

/// What one period of a still life, an oscillator, a spaceship or a gun shows. A gun is what lies within its bounds.
struct Measures {
    /// The generations until it is back in any orientation that the rule allows. Nothing for millions of cells.
    std::optional<std::int64_t> mod;
    /// Around all phases, and for a gun around all but its ships' lanes. For a spaceship, the widest and the highest of
    /// its phases, from the corner of the first. Across a torus's seam it reaches past the right or the bottom edge.
    Rect bounds;
    std::int64_t minPopulation = 0;
    std::int64_t maxPopulation = 0;
    RuleRange rules;

    // A spaceship has none of these, and nor has a pattern in which tens of millions of cells change.
    std::optional<double> volatility;       ///< Of the cells that are ever set, the share that change.
    std::optional<double> strictVolatility; ///< The share that change with the full period.
    std::vector<PeriodCells> periodMap;     ///< By rising period.

    /// For the same pattern after that shift on its grid.
    [[nodiscard]] Measures movedBy(Point shift, const Topology& grid) const;
};

} // namespace vivarium
