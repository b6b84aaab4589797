#pragma once

#include "core/formats/output.h"

#include <span>

namespace vivarium {

/// One row of a tile, with at least one cell set.
struct RowPiece {
    std::int64_t x = 0;        ///< Of bit 0.
    std::uint64_t columns = 0; ///< The cells that are not in state 0.
    const Tile* tile = nullptr;
};

/// Visits the rows that have cells from the top, each as pieces from the left. Reports progress to `output`, and
/// refuses at once a pattern that is too large to spell out.
[[nodiscard]] Result<void> forEachRow(const Pattern& pattern, Output& output,
                                      const std::function<void(std::int64_t y, std::span<const RowPiece>)>& visit);

} // namespace vivarium
