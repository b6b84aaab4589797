#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

struct ShipsAndRest {
    std::vector<Flock> ships;
    Moment rest;
};

/// Every cluster that would be a spaceship if it were alone, whatever lies in its way.
[[nodiscard]] ShipsAndRest separateShips(const Moment& moment, Laboratory& lab, const Topology& topology = {});
/// Only the ships whose way ahead is clear of the present bounds of all the rest.
[[nodiscard]] ShipsAndRest separateEscapingShips(const Moment& moment, Laboratory& lab);

} // namespace vivarium
