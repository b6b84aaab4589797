#pragma once

#include "core/analysis/stepper.h"

namespace vivarium {

/// Cells that repeat on their own: one object, or many with the same velocity.
struct Flock {
    /// Where on one axis cells can be: between these, after taking off the distance flown since `start`.
    struct Extent {
        double lowest = 0;
        double highest = 0;
    };

    Moment start;
    Velocity velocity;
    Extent across;
    Extent down;

    /// Runs one period to find the extents.
    [[nodiscard]] static Flock measured(const Moment& start, const Velocity& velocity, Stepper& stepper);
    /// Something that stays within `bounds`.
    [[nodiscard]] static Flock standingIn(const Rect& bounds);

    /// Its cells at any generation, earlier ones too.
    [[nodiscard]] Pattern at(std::int64_t generation, Stepper& stepper) const;
    /// Whether the two, which start together, will ever be within `reach` of each other. It errs on the side of yes.
    /// The first `skipped` generations do not count.
    [[nodiscard]] bool mayMeet(const Flock& other, std::int64_t reach, std::int64_t skipped = 0) const;
    /// The same if either of them may start at any later time, as the ships of two streams do.
    [[nodiscard]] bool mayCrossPathOf(const Flock& other, std::int64_t reach) const;
};

/// Whether any two flocks with different velocities may meet.
[[nodiscard]] bool anyMayMeet(std::span<const Flock> flocks, std::int64_t reach);

} // namespace vivarium
