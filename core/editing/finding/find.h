#pragma once

#include "core/editing/finding/matches.h"

namespace vivarium {

/// Every copy of `part` that no other live cell touches, at a side or a corner: in each orientation that the rule
/// allows, and if it is an oscillator, a spaceship or a gun, in each phase. States must agree, and see `withoutNotes`.
/// Only a torus without a shift has matches across its edges. It costs in line with the world's distinct nodes.
[[nodiscard]] Result<Matches> findCopies(const World& world, const World& part, const Job& job = {});

/// What a torus shows of `flat` on its grid and for `margin` cells around it, if `flat` goes round at most once more
/// each way. Any other grid has walls, and leaves `flat` as it is.
[[nodiscard]] Pattern seenRoundTorus(const Pattern& flat, const Topology& grid, std::int64_t margin);

} // namespace vivarium
