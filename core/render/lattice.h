#pragma once

#include "core/base/geometry.h"
#include "core/rules/tiling.h"

namespace vivarium {

/// Which sample each pixel of a view shows. resources/shaders/view.frag does the same sums.
///
/// Hexagons are laid like bricks, each row half a brick left of the one above, which makes neighbours of all but NE
/// and SW. Each brick then gives its two top corners to the row above.
struct Lattice {
    int cellWidth = 1;
    int cellHeight = 1;
    Tiling tiling = Tiling::Square;
    /// From the top left of sample (0, 0) to the view's first pixel. No pixel of the view has a negative sample.
    int offsetX = 0;
    int offsetY = 0;

    [[nodiscard]] static int cellHeightFor(int cellWidth, Tiling tiling)
    {
        return tiling == Tiling::Hexagonal ? ((cellWidth * 7) + 4) / 8 : cellWidth;
    }

    /// Whether cells are large enough to give up their last row and column of pixels.
    [[nodiscard]] bool hasGaps() const { return cellWidth >= (tiling == Tiling::Hexagonal ? 6 : 4); }

    [[nodiscard]] Point sampleAt(int x, int y) const
    {
        x += offsetX;
        y += offsetY;
        int row = y / cellHeight;
        if (tiling == Tiling::Square)
            return {x / cellWidth, row};
        const int fromMiddle = (2 * ((x + (row * cellWidth / 2)) % cellWidth)) + 1 - cellWidth;
        if (3 * ((2 * (y % cellHeight)) + 1) * cellWidth < 2 * cellHeight * std::max(fromMiddle, -fromMiddle))
            --row;
        return {(x + (row * cellWidth / 2)) / cellWidth, row};
    }

    [[nodiscard]] bool isGap(int x, int y) const
    {
        const Point sample = sampleAt(x, y);
        return hasGaps() && (sample != sampleAt(x + 1, y) || sample != sampleAt(x, y + 1));
    }
};

} // namespace vivarium
