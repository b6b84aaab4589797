#pragma once

#include "core/analysis/identify.h"

namespace vivarium {

struct Census {
    /// How many generations pass before nothing is left but objects that repeat and never meet.
    std::int64_t lifespan = 0;
    Pattern settled;            ///< The pattern at that generation. The objects' places are in it.
    std::vector<Tally> objects; ///< The commonest first.
};

/// Runs the pattern until it settles. It fails with OverLimit for one that grows for ever or outlasts the limits.
[[nodiscard]] Result<Census> takeCensus(const World& world, const Catalogue& catalogue = {}, const Job& job = {},
                                        SearchLimits limits = SearchLimits::patient());

/// Whether higher limits might get past this error of `takeCensus`.
[[nodiscard]] bool isCensusLimit(const Error& error);

} // namespace vivarium
