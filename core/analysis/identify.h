#pragma once

#include "core/analysis/catalogue.h"
#include "core/analysis/identity.h"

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
};

/// Tells what the pattern is or becomes, by running it under its rule and on its grid. Past the limits its kind is
/// Unknown. It fails only when cancelled or when the pattern cannot be run.
[[nodiscard]] Result<Identity> identify(const World& world, const Catalogue& catalogue = {}, const Job& job = {},
                                        SearchLimits limits = SearchLimits::usual());

} // namespace vivarium
