#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/editing/symmetry.h"

namespace vivarium {

/// A larger area is refused. This one takes 128 MB.
inline constexpr std::int64_t maxRandomTiles = std::int64_t{1} << 18;

/// Each cell of `area` is in state 1 with the chance `density`. A seed gives the same cells on every machine.
[[nodiscard]] Result<Pattern> randomPattern(const Rect& area, double density, std::uint64_t seed, const Job& job = {});

/// The recipe for a random fill.
struct Soup {
    double density = 0.3;
    std::uint64_t seed = 0;
    Symmetry::Kind symmetry = Symmetry::Kind::None;
    State state = 1;
};

/// A recipe gives the same cells wherever the box lies. A symmetry that swaps the axes fills the largest square in
/// the middle of the box.
/// On hexagons and triangles, a symmetry fills the cells whose copies all lie in the box.
[[nodiscard]] Result<Pattern> soupIn(Rect box, const Soup& soup, const Job& job = {}, const Rule& rule = {});

} // namespace vivarium
