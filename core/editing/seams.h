#pragma once

// Editing across the seams of a torus. Pieces are worked on laid out flat, and wrapped back on to the grid.
// Every other grid, a shifted torus included, is edited as if its edges were walls.

#include "core/pattern/pattern.h"
#include "core/rules/topology.h"

namespace vivarium {

/// `flat` on the grid. What lies beyond a wall is dropped, and so is what goes round more than once.
[[nodiscard]] Pattern wrapped(const Pattern& flat, const Topology& grid);

/// The grid's cells, laid out flat with `corner` at the top left.
[[nodiscard]] Pattern unwrapped(const Pattern& pattern, const Topology& grid, Point corner);

/// The corner for `unwrapped` that keeps together what lies on both sides of a seam.
[[nodiscard]] Point cornerToUnwrap(const Pattern& mask, const Topology& grid);

} // namespace vivarium
