#pragma once

#include "core/analysis/velocity.h"
#include "core/pattern/pattern.h"

#include <string>
#include <vector>

namespace vivarium {

enum class Kind { StillLife, Oscillator, Spaceship, Gun, Puffer, Dies, Unknown };

/// "still life", "oscillator", "spaceship", "gun", "puffer", "dies" or "unknown", as in JSON.
[[nodiscard]] std::string_view kindId(Kind kind);

struct Tally;

/// What a pattern is. Every field but the name has been shown by simulation.
struct Identity {
    Kind kind = Kind::Unknown;
    std::optional<Velocity> velocity; ///< The period and the displacement in it. Nothing if it dies or is unknown.
    /// How many generations pass before it is periodic, or dead. Nothing for a gun or a puffer.
    std::optional<std::int64_t> onset;
    std::optional<double> heat;       ///< How many cells change in a generation, on average.
    std::string name;                 ///< Empty if the catalogue does not know it.
    std::string apgcode;              ///< Empty unless it is periodic, has two states and fits 1000 by 1000 cells.
    std::vector<Tally> fires;         ///< What a gun sends out in one period.
    std::vector<Velocity> directions; ///< Each velocity at which it does, in lowest terms.
    /// The period of a gun's streams. It divides the gun's, and is less if the gun fires alike several times in that.
    std::optional<std::int64_t> firingPeriod;
    /// If it is unknown because the search met its limit, how many generations that had covered.
    std::optional<std::int64_t> limitMetAfter;
    Tiling tiling = Tiling::Square;

    [[nodiscard]] bool travels() const { return velocity && !velocity->isZero(); }
    /// Only for one that travels.
    [[nodiscard]] Message speedText() const { return velocity->speedText(tiling); }

    /// For people: "Oscillator of period 3". It leaves out the name and the speed.
    [[nodiscard]] Message summary() const;
};

/// All the copies of one object, in any phase or orientation.
struct Tally {
    Identity identity;
    Pattern sample; ///< One of them, for a thumbnail.
    /// The bounds of each. One that lies across a torus's seam reaches past the right or the bottom edge.
    std::vector<Rect> places;
};

} // namespace vivarium
