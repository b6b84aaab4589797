#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace vivarium {

/// The cells of a straight line, both ends included. Each touches the one before it.
/// It takes memory in line with the length, so callers limit that.
[[nodiscard]] std::vector<Point> cellLine(Point from, Point to);

} // namespace vivarium
