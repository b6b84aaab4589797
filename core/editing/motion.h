#pragma once

#include "core/pattern/transform.h"

namespace vivarium {

/// A turn or flip, and then a shift.
struct Motion {
    Orientation orientation;
    Point offset;

    /// Leaves `box` where it is, as nearly as whole cells allow. Four quarter turns come back exactly.
    [[nodiscard]] static Motion inPlace(Orientation orientation, const Rect& box);

    [[nodiscard]] Point map(Point cell) const { return orientation.map(cell) + offset; }
    [[nodiscard]] Pattern map(const Pattern& pattern) const;
    /// This motion followed by `next`.
    [[nodiscard]] Motion then(const Motion& next) const;

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// Of two middle columns or rows, the later one.
[[nodiscard]] inline Point centreOf(const Rect& box)
{
    return {box.x + (box.width / 2), box.y + (box.height / 2)};
}

/// Moves the pattern so that `centreOf` its bounding box is that cell.
[[nodiscard]] Pattern centredOn(const Pattern& pattern, Point centre);

/// The bounding box: empty for an empty pattern, nothing if it reaches past 64-bit coordinates.
[[nodiscard]] std::optional<Rect> boxOf(const Pattern& pattern);

} // namespace vivarium
