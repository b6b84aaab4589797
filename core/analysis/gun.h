#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

/// A pattern that has been shown to be a gun on the plane.
struct Gun {
    /// It may have some of its streams with it. A period later it is all there again, and so are `ships`.
    Moment body;
    std::int64_t period = 1;
    std::vector<Flock> ships;

    /// The body with its streams drawn on until they have left `area`, if `mostShots` periods are enough for that.
    [[nodiscard]] std::optional<Moment> withStreamsPast(const Rect& area, std::int64_t mostShots,
                                                        Laboratory& lab) const;
    [[nodiscard]] Identity identity(Laboratory& lab) const;
};

} // namespace vivarium
