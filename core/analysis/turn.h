#pragma once

#include "core/base/geometry.h"
#include "core/rules/tiling.h"

#include <vector>

namespace vivarium {

/// A rotation or reflection of a tiling about the cell (0, 0), given by where it takes the two unit steps.
struct Turn {
    Point right{1, 0};
    Point down{0, 1};

    [[nodiscard]] Point map(Point cell) const
    {
        return {(cell.x * right.x) + (cell.y * down.x), (cell.x * right.y) + (cell.y * down.y)};
    }

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// The square's eight, or the hexagon's twelve. The first is the identity.
[[nodiscard]] std::vector<Turn> turnsOf(Tiling tiling);

} // namespace vivarium
