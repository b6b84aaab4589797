#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

/// Splits cells that repeat on the plane into as many parts as run the same apart as together: a bi-block into two
/// blocks, but not an aircraft carrier, whose halves need each other. Cells that touch, in one phase or from one
/// to the next, are never parted.
[[nodiscard]] std::vector<Cells> splitPseudoObject(const Flock& whole, Laboratory& lab);

} // namespace vivarium
