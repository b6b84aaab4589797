#pragma once

#include "core/session/population/population_log.h"

#include <stop_token>

namespace vivarium {

/// The populations of `start` from then until `end`: of every generation, or in a long run of some thousands that are
/// evenly spaced. It stops short after about a second's work.
[[nodiscard]] std::vector<PopulationSample> replayedPopulations(const World& start, const BigInt& end,
                                                                const std::stop_token& stop);

} // namespace vivarium
