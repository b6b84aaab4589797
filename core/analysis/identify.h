#pragma once

#include "core/analysis/catalogue.h"
#include "core/analysis/identity.h"
#include "core/analysis/measures.h"

namespace vivarium {

/// How far an analysis goes before it gives up.
struct SearchLimits {
    std::int64_t generations = 0;
    std::int64_t cellGenerations = 0; ///< The sum of the populations of all that it steps.

    /// Milliseconds, for a pointer that moves or for thousands of files.
    static constexpr SearchLimits glance() { return {1'500, 1'500'000}; }
    /// A few seconds.
    static constexpr SearchLimits usual() { return {100'000, 700'000'000}; }
    /// About a minute.
    static constexpr SearchLimits patient() { return {500'000, 20'000'000'000}; }

    /// For a search that goes on. A search keeps every generation's population, which is what bounds the factor.
    static constexpr int mostTimes = 1000;
    [[nodiscard]] constexpr SearchLimits times(int factor) const
    {
        return {generations * factor, cellGenerations * factor};
    }
};

/// Tells what the pattern is or becomes, by running it under its rule and on its grid. Past the limits its kind is
/// Unknown. It fails only when cancelled or when the pattern cannot be run.
[[nodiscard]] Result<Identity> identify(const World& world, const Catalogue& catalogue = {}, const Job& job = {},
                                        SearchLimits limits = SearchLimits::usual());

struct MeasuredIdentity {
    Identity identity;
    std::optional<Measures> measures; ///< Only for a still life, an oscillator, a spaceship or a gun.
};

/// `identify`, and then one more period to take the measures.
[[nodiscard]] Result<MeasuredIdentity> identifyAndMeasure(const World& world, const Catalogue& catalogue = {},
                                                          const Job& job = {},
                                                          SearchLimits limits = SearchLimits::usual());

} // namespace vivarium
