#pragma once

#include "core/analysis/object_at.h"

// The small things that a construction is made of.

namespace vivarium {

/// The live cell at `cell`, or else the nearest within two cells.
[[nodiscard]] std::optional<Point> liveCellNear(const World& world, Point cell);

/// The cells around a live one, if they would repeat on their own: the eater and not its gun. Otherwise none.
[[nodiscard]] FoundObject partAt(const World& world, Point position);

/// How a ship differs from another of its kind that flies the same way.
struct ShipGap {
    /// To the right of the first one's lane, in the smallest steps that there are: cells, or half diagonals.
    std::int64_t lanes = 0;
    /// How long the first one takes to come level with the second, in the phase that it has. It is measured along the
    /// lane, so where lanes differ it need not be whole.
    double generations = 0;
};

/// Nothing unless two such ships are at or next to those cells.
[[nodiscard]] std::optional<ShipGap> gapBetweenShips(const World& world, Point first, Point second);

} // namespace vivarium
