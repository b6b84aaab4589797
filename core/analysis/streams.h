#pragma once

#include "core/analysis/course.h"
#include "core/analysis/gun.h"

namespace vivarium {

/// The gun, if what the pattern has gained is the heads of streams of ships, and they go on for ever.
/// It works for ships of any size, however loosely their parts hang together.
[[nodiscard]] std::optional<Gun> gunOfStreams(const Course::Regrowth& regrowth, std::int64_t longestShipPeriod,
                                              Laboratory& lab);

} // namespace vivarium
