#pragma once

#include "core/editing/document_state.h"

namespace vivarium {

/// A document's state as it passes between a session and whoever has borrowed it.
struct Handover {
    /// How the world came about since the last handover.
    enum class Course {
        RanOn,        ///< Only by running, if it changed at all.
        RanFromStart, ///< By running `runStart`.
        Edited
    };

    DocumentState state;
    World runStart; ///< What Reset goes back to.
    Course course = Course::RanOn;
};

} // namespace vivarium
