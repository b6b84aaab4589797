#pragma once

#include "core/editing/motion.h"

#include <string>
#include <vector>

namespace vivarium {

/// One of a tiling's orientations, as people name it: perhaps a flip from left to right, and then a turn.
struct Pose {
    bool isFlipped = false;
    int degrees = 0; ///< Clockwise.

    /// About the origin, so that blocks stay blocks and triangles stay triangles.
    [[nodiscard]] Motion motionUnder(const Rule& rule) const;
    /// As in JSON: "identity", "rotate90", "flip" or "flip-rotate90".
    [[nodiscard]] std::string id() const;
    [[nodiscard]] Message text() const;

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// Those in which every pattern behaves as it does unturned. The identity is first, and the flipped ones are last.
[[nodiscard]] std::vector<Pose> posesUnder(const Rule& rule);

} // namespace vivarium
