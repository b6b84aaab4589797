#pragma once

#include "core/base/job.h"

#include <optional>
#include <vector>

namespace vivarium {

/// Which pixels of a picture are not its background.
struct Ink {
    int width = 0;
    int height = 0;
    std::vector<char> pixels; ///< Row by row.

    [[nodiscard]] bool at(int x, int y) const { return pixels[(static_cast<std::size_t>(y) * width) + x] != 0; }
};

/// Where the cells of a screenshot lie, in pixels.
struct CellLattice {
    double pitch = 1;
    double firstX = 0.5; ///< The middle of the first cell.
    double firstY = 0.5;
};

/// Nothing unless the ink is square cells of two pixels or more, evenly spaced, with or without lines between them.
/// After Cancel the answer means nothing.
[[nodiscard]] std::optional<CellLattice> findCellLattice(const Ink& ink, const Job& job);

} // namespace vivarium
