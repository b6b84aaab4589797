#pragma once

#include "core/pattern/pattern.h"

namespace vivarium {

/// What becomes of a cell of the lower pattern, given the upper pattern's cell. "Set" means not in state 0.
enum class Blend {
    Over,        ///< The upper state where it is set, else the lower.
    Xor,         ///< Dead where both are set, else whichever is.
    KeepInside,  ///< The lower state where the upper is set, else dead.
    KeepOutside, ///< The lower state where the upper is dead, else dead.
    Difference,  ///< State 1 where the two differ, else dead.
};

/// Shares every node of `lower` that does not change.
[[nodiscard]] Pattern combined(const Pattern& lower, const Pattern& upper, Blend blend);

[[nodiscard]] Pattern cropped(const Pattern& pattern, const Rect& area);
[[nodiscard]] Pattern erased(const Pattern& pattern, const Rect& area);

} // namespace vivarium
