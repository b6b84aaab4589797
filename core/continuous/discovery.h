#pragma once

#include "core/base/job.h"
#include "core/continuous/field.h"

#include <cstdint>
#include <optional>

namespace vivarium {

/// A creature that has lived through a trial, and how it moves.
struct Survivor {
    FieldWorld world;
    double mass = 0;
    double path = 0;     ///< How far it swam in the second half of its trial, in radii.
    double distance = 0; ///< How far that took it.

    /// Whether a person would take the two for the same.
    [[nodiscard]] bool resembles(const Survivor& other) const;
};

/// A search for creatures near a given one. Each trial depends only on these fields and its number.
struct Discovery {
    enum class Method { Vary, Noise };

    FieldWorld parent; ///< From `aloneOnTorus`.
    Method method = Method::Vary;
    std::uint64_t seed = 0;
    double boldness = 0.5; ///< From 0, which keeps the rule, to 1.

    /// The survivor, or nothing if the trial died, spread over its world or was cancelled.
    [[nodiscard]] std::optional<Survivor> trial(std::uint64_t number, const Job& job = {}) const;
};

/// The visible cells in the middle of a torus of the usual size, at generation 0. Of a crowd, only its middle.
[[nodiscard]] FieldWorld aloneOnTorus(const FieldWorld& world);

} // namespace vivarium
