#pragma once

#include "core/formats/output.h"

namespace vivarium {

/// Writes the node lines of a macrocell file, each distinct square once. Its smallest squares are 2x2 states with
/// `isMultiState`, and otherwise 8x8 pictures.
[[nodiscard]] Result<void> writeMacrocellNodes(const Pattern& pattern, bool isMultiState, Output& output);

} // namespace vivarium
