#pragma once

// HashLife knows only the unbounded plane. A bounded grid is the same thing for as long as no cell touches an edge,
// so a jump may be as long as the gap between the pattern and the edges. With no gap it goes one generation at a time:
// the cells seen across the edges are copied to just outside them, and afterwards all that is outside is cleared.

#include "core/base/result.h"
#include "core/engines/hashlife/node_store.h"
#include "core/rules/topology.h"

namespace vivarium::hashlife {

/// The fewest empty lines between `bounds` and an edge. The grid must have edges.
[[nodiscard]] BigInt gapToEdges(const Topology& topology, const BigRect& bounds);

/// Fails where the edges hold more cells than can be copied one by one, or past 64-bit coordinates.
[[nodiscard]] Result<Square> withCellsAcrossEdges(NodeStore& store, Square root, const Topology& topology,
                                                  const BigRect& bounds);
/// Clears the two lines outside each edge.
[[nodiscard]] Square withoutCellsOutside(NodeStore& store, Square root, const Topology& topology);

} // namespace vivarium::hashlife
