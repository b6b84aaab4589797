#pragma once

#include "core/base/geometry.h"

#include <QCursor>
#include <QPointF>

#include <vector>

namespace vivarium {

class Canvas;

/// A corner or a side of a selection's box, by which it is resized.
struct Handle {
    Rect box;
    Point side; ///< Each of x and y is -1, 0 or 1.

    [[nodiscard]] QPointF position(const Canvas& canvas) const;
    [[nodiscard]] QCursor cursor() const;
    /// The box when the handle has been taken that far.
    [[nodiscard]] Rect movedBy(Point way) const;
};

/// None for a box that is too small on the screen to have room for them and for a drag of its cells.
[[nodiscard]] std::vector<Handle> handlesOf(const Rect& box, const Canvas& canvas);

/// The box with its nearest corner, or if the cell lies beside it its nearest side, taken to that cell.
[[nodiscard]] Rect stretchedTo(const Rect& box, Point cell);

} // namespace vivarium
