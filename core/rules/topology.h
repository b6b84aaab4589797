#pragma once

#include "core/base/geometry.h"

#include <optional>

namespace vivarium {

/// The shape of the world. The default is the unbounded plane.
struct Topology {
    enum class Shape { Plane, Torus, KleinBottle, CrossSurface, Sphere };
    static constexpr std::int64_t maxSide = 2'000'000'000;

    Shape shape = Shape::Plane;
    std::int64_t width = 0; ///< 0 is unlimited.
    std::int64_t height = 0;
    std::int64_t shiftX = 0; ///< Added to x across the top and bottom edges, as in `:T30+5,20` and `:K30*+1,20`.
    std::int64_t shiftY = 0; ///< Added to y across the left and right edges.
    bool twistsTopAndBottom = false; ///< Which of a Klein bottle's pairs of edges is reversed.

    [[nodiscard]] bool isUnbounded() const { return width == 0 && height == 0; }
    [[nodiscard]] bool isFinite() const { return width > 0 && height > 0; }
    /// A torus or a tube with no shift, on which a pattern behaves alike wherever it lies.
    [[nodiscard]] bool wrapsPlainly() const { return shape == Shape::Torus && shiftX == 0 && shiftY == 0; }

    /// The grid's cells. An unlimited axis runs as far as 64-bit coordinates do.
    [[nodiscard]] Rect area() const
    {
        constexpr Rect all = Rect::everything();
        return {width > 0 ? -(width / 2) : all.x, height > 0 ? -(height / 2) : all.y, width > 0 ? width : all.width,
                height > 0 ? height : all.height};
    }

    /// The grid cell that is seen at `position`: itself inside the grid, nothing beyond a dead edge.
    /// Good at any distance on a plane or torus, and one cell out on the other shapes.
    [[nodiscard]] std::optional<Point> cellSeenAt(Point position) const;

    friend bool operator==(const Topology&, const Topology&) = default;
};

} // namespace vivarium
