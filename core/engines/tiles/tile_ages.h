#pragma once

// Ages are counted late: when they are read or edited, and every few generations while a tile is busy. Rows that are
// not stepped flip between their two generations, so the cells in which those differ have just changed. Before a step
// can end that, they get a stamp of the time. All other cells have aged by the time that has passed.

#include "core/engines/tiles/live_tile.h"

namespace vivarium::tiles {

/// Brings the ages of a tile that has them up to `clock`.
void countAges(LiveTile& tile, const Layout& layout, std::uint64_t clock);
/// Comes before the visits are stepped on from `clock`.
void stampChanges(std::span<const Visit> visits, const Layout& layout, std::uint64_t clock);

} // namespace vivarium::tiles
