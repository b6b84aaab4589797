#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/rules/tiling.h"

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
    /// As people write it: "c/4 diagonal", "2c/7 orthogonal", "(2,1)c/6 oblique". Among hexagons, orthogonal is
    /// towards a neighbour, and diagonal is between two.
    [[nodiscard]] Message speedText(Tiling tiling = Tiling::Square) const;

    /// Which way it goes on the screen, whose top is north: one of eight, such as "south-east". It must not be zero.
    [[nodiscard]] Message directionText(Tiling tiling = Tiling::Square) const;

    friend auto operator<=>(const Velocity&, const Velocity&) = default;
};

} // namespace vivarium
