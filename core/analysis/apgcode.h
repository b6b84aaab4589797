#pragma once

#include "core/analysis/shapes.h"

#include <string>

namespace vivarium {

/// Chooses the part of an apgcode after the underscore: of all phases and orientations, the shortest encoding, and of
/// those the first in the alphabet.
class ApgcodeChooser {
public:
    explicit ApgcodeChooser(std::vector<Turn> symmetries);

    void consider(const Cells& phase);
    /// Empty if no phase has only two states and fits 1000 by 1000 cells.
    [[nodiscard]] const std::string& best() const { return m_best; }

private:
    std::vector<Turn> m_symmetries;
    std::string m_best;
};

} // namespace vivarium
