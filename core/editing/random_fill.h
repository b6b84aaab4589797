#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/pattern/pattern.h"

namespace vivarium {

/// A larger area is refused. This one takes 128 MB.
inline constexpr std::int64_t maxRandomTiles = std::int64_t{1} << 18;

/// Each cell of `area` is in state 1 with the chance `density`. A seed gives the same cells on every machine.
[[nodiscard]] Result<Pattern> randomPattern(const Rect& area, double density, std::uint64_t seed, const Job& job = {});

} // namespace vivarium
