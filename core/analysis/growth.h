#pragma once

#include "core/analysis/course.h"

namespace vivarium {

/// The gun or the puffer that the course has become, if it can be shown to be one.
[[nodiscard]] std::optional<Identity> identifyGrowth(const Course& course, Laboratory& lab);

} // namespace vivarium
