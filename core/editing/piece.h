#pragma once

#include "core/editing/motion.h"

#include <memory>
#include <vector>

namespace vivarium {

/// Cells and the area that they were taken from, laid out flat: on a torus they may reach past the grid.
struct Piece {
    Pattern cells;
    Pattern mask; ///< Covers every cell.

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// How a floating piece lies on the cells under it.
enum class PasteMode { Or, Xor, Overwrite };

/// A piece at one point of its life, and the way back.
struct Phase {
    Piece piece;
    std::int64_t generations = 0; ///< How far it has been advanced.
    std::shared_ptr<const Phase> earlier;
    std::vector<Motion> sinceEarlier; ///< Bring the earlier phase to where this one has been moved.
    std::optional<Point> pivot;       ///< Of its turns on hexagons or triangles, so that six come back exactly.

    friend bool operator==(const Phase&, const Phase&) = default;
};

/// A piece that can still be moved without harm. The world already shows it in place, so whatever saves, runs or
/// reads a world needs to know nothing of this, and committing only forgets it.
struct Floating {
    Phase phase;
    PasteMode mode = PasteMode::Or;
    Pattern under;  ///< The world's cells without the piece.
    Pattern before; ///< The world's cells before it floated.
    Point offset;   ///< How far it has been moved since. Turns and phases do not count.

    friend bool operator==(const Floating&, const Floating&) = default;
};

} // namespace vivarium
