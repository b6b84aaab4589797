#pragma once

#include "core/base/geometry.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <vector>

namespace vivarium::test {

/// A glider that travels south-east, with its top left corner at the origin.
inline constexpr const char* gliderRle = "#N Glider\n#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/// That glider's cells, row by row, once it has moved that many cells.
inline std::vector<Point> gliderAfter(std::int64_t moves)
{
    std::vector<Point> cells{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    for (Point& cell : cells)
        cell = cell + Point{moves, moves};
    return cells;
}

/// From amber to teal by min(age / 80, 1), give or take rounding.
inline bool isAgeColour(const QColor& colour, int age)
{
    const double share = std::min(age / 80.0, 1.0);
    const auto isBetween = [share](int value, int amber, int teal) {
        return std::abs(value - std::lerp(amber, teal, share)) < 1;
    };
    return isBetween(colour.red(), 230, 60) && isBetween(colour.green(), 160, 180) && isBetween(colour.blue(), 60, 200);
}

} // namespace vivarium::test
