#pragma once

#include "core/base/geometry.h"
#include "core/rules/tiling.h"

namespace vivarium {

/// Which sample each pixel of a view shows. resources/shaders/view.frag does the same sums.
///
/// Hexagons are laid like bricks, each row half a brick left of the one above, which makes neighbours of all but NE
/// and SW. Each brick then gives its two top corners to the row above.
///
/// A triangle is a brick that gives the two corners at its tip to the bricks beside it. Sample (0, 0) points down.
struct Lattice {
    int cellWidth = 1;
    int cellHeight = 1;
    Tiling tiling = Tiling::Square;
    /// From the top left of sample (0, 0) to the view's first pixel. No pixel of the view has a negative sample.
    int offsetX = 0;
    int offsetY = 0;
    /// For squares at a zoom that is not whole, the sizes and offsets above count parts of a pixel: this many make one.
    int grain = 1;
    bool isGapless = false;

    /// In whole pixels.
    [[nodiscard]] int cellPixels() const { return cellWidth / grain; }

    [[nodiscard]] static int cellHeightFor(int cellWidth, Tiling tiling)
    {
        if (tiling == Tiling::Triangular)
            return ((cellWidth * 7) + 2) / 4;
        return tiling == Tiling::Hexagonal ? ((cellWidth * 7) + 4) / 8 : cellWidth;
    }

    /// Whether cells are large enough to give up their last row and column of pixels.
    [[nodiscard]] bool hasGaps() const { return !isGapless && cellPixels() >= (tiling == Tiling::Square ? 4 : 6); }

    [[nodiscard]] Point sampleAt(int x, int y) const
    {
        x = (x * grain) + offsetX;
        y = (y * grain) + offsetY;
        int row = y / cellHeight;
        if (tiling == Tiling::Square)
            return {x / cellWidth, row};
        const int slant = tiling == Tiling::Hexagonal ? row * cellWidth / 2 : 0;
        const int fromMiddle = (2 * ((x + slant) % cellWidth)) + 1 - cellWidth;
        const int distance = std::max(fromMiddle, -fromMiddle);
        const int fromTop = (2 * (y % cellHeight)) + 1;
        if (tiling == Tiling::Triangular) {
            const int column = x / cellWidth;
            const int fromTip = (column + row) % 2 == 0 ? (2 * cellHeight) - fromTop : fromTop;
            const int side = fromMiddle < 0 ? -1 : 1;
            return {column + (distance * cellHeight > fromTip * cellWidth ? side : 0), row};
        }
        if (3 * fromTop * cellWidth < 2 * cellHeight * distance)
            --row;
        return {(x + (row * cellWidth / 2)) / cellWidth, row};
    }

    [[nodiscard]] bool isGap(int x, int y) const
    {
        const Point sample = sampleAt(x, y);
        // A triangle's steep sides are marked well enough from the left.
        const Point below = sampleAt(x, y + 1);
        return hasGaps() &&
               (sample != sampleAt(x + 1, y) || (tiling == Tiling::Triangular ? sample.y != below.y : sample != below));
    }
};

} // namespace vivarium
