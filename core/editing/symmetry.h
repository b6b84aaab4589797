#pragma once

#include "core/editing/motion.h"

#include <vector>

namespace vivarium {

/// Mirrors and turns about one centre.
struct Symmetry {
    enum class Kind { None, LeftRight, TopBottom, BothAxes, Diagonal, HalfTurn, QuarterTurn, Full };

    Kind kind = Kind::None;
    /// In half cells from the top left corner of cell (0, 0): odd through cells, and even between them.
    Point centre{1, 1};

    /// About the middle of `box`, or half a cell off it where the kind needs that.
    [[nodiscard]] static Symmetry about(const Rect& box, Kind kind);

    /// One for each copy of a drawing, the drawing itself first.
    [[nodiscard]] std::vector<Motion> motions() const;

    friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

[[nodiscard]] bool swapsAxes(Symmetry::Kind kind);

/// `pattern` with all its copies.
[[nodiscard]] Pattern symmetrised(const Pattern& pattern, const Symmetry& symmetry);

/// The mask of a part of the box at the origin whose copies cover each cell of the box, and no cell with two
/// different ones. The box must be square if the kind swaps the axes.
[[nodiscard]] Pattern repeatedPart(Symmetry::Kind kind, std::int64_t width, std::int64_t height);

} // namespace vivarium
