#pragma once

#include "core/base/result.h"
#include "core/rules/world.h"

namespace vivarium {

/// `world` with the cells of `piece` on top, centred on `centre`. The piece wraps round a torus, and is moved in from
/// any other edge. One that is larger than the grid, or has states that the rule lacks, is refused.
[[nodiscard]] Result<World> withPiecePlaced(const World& world, const Pattern& piece, Point centre);

} // namespace vivarium
