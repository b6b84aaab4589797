#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace vivarium {

/// Moves by `displacement` once in each `period`.
struct Velocity {
    Point displacement;
    std::int64_t period = 1;

    [[nodiscard]] bool isZero() const { return displacement == Point{}; }
    /// In lowest terms, so that equal velocities compare equal.
    [[nodiscard]] Velocity reduced() const;
    /// In lowest terms, and turned so that x >= y >= 0.
    [[nodiscard]] Velocity speed() const;
    /// As people write it: "c/4 diagonal", "2c/7 orthogonal", "(2,1)c/6 oblique".
    [[nodiscard]] Message speedText() const;

    friend auto operator<=>(const Velocity&, const Velocity&) = default;
};

} // namespace vivarium
