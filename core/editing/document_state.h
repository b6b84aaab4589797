#pragma once

#include "core/editing/piece.h"
#include "core/rules/pattern_file.h"

#include <optional>

namespace vivarium {

/// All that an undo brings back. Free to copy.
struct DocumentState {
    World world;
    Pattern selection; ///< A mask: the cells that are set in it are selected, alive or not.
    Metadata metadata;
    std::optional<Floating> floating; ///< While there is one, the selection is its area.

    friend bool operator==(const DocumentState&, const DocumentState&) = default;
};

} // namespace vivarium
