#pragma once

#include "core/formats/pattern_file.h"

namespace vivarium {

/// All that an undo brings back. Free to copy.
struct DocumentState {
    World world;
    Pattern selection; ///< A mask: the cells that are set in it are selected, alive or not.
    Metadata metadata;

    friend bool operator==(const DocumentState&, const DocumentState&) = default;
};

} // namespace vivarium
