#pragma once

#include "core/analysis/gun.h"
#include "core/analysis/measures.h"

namespace vivarium {

/// Of cells that repeat so: in place on the rule's grid, or moving on the plane. Nothing if the effort runs out.
[[nodiscard]] std::optional<Measures> measureCycle(const Moment& start, const Velocity& velocity, Laboratory& lab);
/// Nothing either if its ships take thousands of periods to leave its bounds.
[[nodiscard]] std::optional<Measures> measureGun(const Gun& gun, Laboratory& lab);

} // namespace vivarium
