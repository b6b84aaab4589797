#pragma once

#include "core/analysis/course.h"
#include "core/analysis/gun.h"

namespace vivarium {

struct Growth {
    Identity identity;
    std::optional<Gun> gun; ///< Nothing for a puffer.
};

/// The gun or the puffer that the course has become, if it can be shown to be one.
[[nodiscard]] std::optional<Growth> identifyGrowth(const Course& course, Laboratory& lab);

} // namespace vivarium
