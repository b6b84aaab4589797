#pragma once

#include "core/editing/symmetry.h"
#include "core/rules/world.h"

#include <span>

namespace vivarium {

enum class Figure { Line, Frame, FilledRectangle };

/// A longer line takes too long to follow the pointer.
inline constexpr std::int64_t longestLine = 1 << 15;

/// The mask of a figure dragged between two cells, laid out flat. Nothing for a line that is too long.
[[nodiscard]] std::optional<Pattern> figureMask(Figure figure, Point from, Point to);
/// The end nearest to `to` that makes a square, or a line along an axis or a diagonal.
[[nodiscard]] Point regularEnd(Figure figure, Point from, Point to);

/// Flat cells with their copies, each wrapped on to the grid.
[[nodiscard]] Pattern copiesOnGrid(const Pattern& flat, const Symmetry& symmetry, const Topology& grid);
/// The same for a pencil's few cells. Those that are off the grid have no copies.
[[nodiscard]] std::vector<Point> copiesOnGrid(std::span<const Point> cells, const Symmetry& symmetry,
                                              const Topology& grid);

/// Gives `ink`, which may be 0, to each cell of the mask.
[[nodiscard]] World inked(World world, const Pattern& mask, State ink);

} // namespace vivarium
