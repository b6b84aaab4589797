#pragma once

// Ages are counted late: just before a tile is stepped or edited, and when they are read. Since the last count the tile
// has had one step and then slept, flipping between its two generations. So the cells in which those differ have just
// changed, and all others have aged by the time that has passed.

#include "core/engines/tiles/live_tile.h"

namespace vivarium::tiles {

/// Brings the ages of a tile that has them up to `clock`.
void countAges(LiveTile& tile, const Layout& layout, std::uint64_t clock);

} // namespace vivarium::tiles
