#pragma once

#include "core/editing/motion.h"

#include <vector>

namespace vivarium {

/// Mirrors and turns about one centre.
struct Symmetry {
    /// On hexagons and triangles, Diagonal is a turn by thirds, QuarterTurn one by sixths, and Full has twelve copies.
    enum class Kind { None, LeftRight, TopBottom, BothAxes, Diagonal, HalfTurn, QuarterTurn, Full };

    Kind kind = Kind::None;
    /// In half cells from the top left corner of cell (0, 0): odd through cells, and even between them.
    /// On hexagons and triangles it is the middle of the Sixfold's pivot.
    Point centre{1, 1};
    Tiling tiling = Tiling::Square;

    /// About the middle of `box`, or a little off it where the kind or the rule needs that.
    [[nodiscard]] static Symmetry about(const Rect& box, Kind kind, const Rule& rule = {});

    /// Must succeed before a motion maps the pattern.
    [[nodiscard]] Result<void> checkCopying(const Pattern& pattern) const;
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
