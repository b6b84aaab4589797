#pragma once

#include "core/analysis/turn.h"
#include "core/pattern/transform.h"
#include "core/rules/world.h"

#include <span>
#include <vector>

namespace vivarium {

using Cells = std::vector<Cell>;

/// `cells` must not be empty.
[[nodiscard]] Rect boundsOf(std::span<const Cell> cells);
/// Empty for an empty pattern, and for one that reaches past 64-bit coordinates.
[[nodiscard]] Rect boundsOf(const Pattern& pattern);
[[nodiscard]] Cells shifted(Cells cells, Point by);
/// Turned, moved to the origin and sorted, so that equal shapes are equal lists.
[[nodiscard]] Cells shapeOf(Cells cells, Turn turn = {});
/// The same, but only as near to the origin as the cells go on behaving alike under `rule`.
[[nodiscard]] Cells shapeUnder(const Rule& rule, Cells cells, Turn turn = {});
/// What takes `shapeUnder` of the cells back to where they are.
[[nodiscard]] Point placeUnder(const Rule& rule, std::span<const Cell> cells);
/// The shift that makes `from` into `to`, if there is one.
[[nodiscard]] std::optional<Point> shiftBetween(const Pattern& from, const Pattern& to);
/// Whether `whole` has every cell of `part`, in the same state.
[[nodiscard]] bool containsPattern(const Pattern& whole, const Pattern& part);

/// Groups the cells that are within `reach` steps of each other, also across the seams of a plain torus.
/// `cells` must come row by row, and so does each group.
[[nodiscard]] std::vector<Cells> clustersOf(const Cells& cells, std::int64_t reach, const Topology& topology = {},
                                            Tiling tiling = Tiling::Square);
/// Cuts a plain torus where the cells leave the widest gap, so that a group across a seam is in one piece.
[[nodiscard]] Cells unwrapped(Cells cells, const Topology& topology);

} // namespace vivarium
