#pragma once

#include "core/formats/output.h"

namespace vivarium {

/// Writes the body of an RLE file with its closing `!`. No cell is above or left of `corner`.
[[nodiscard]] Result<void> writeRuns(const Pattern& pattern, Point corner, bool isMultiState, Output& output);

} // namespace vivarium
