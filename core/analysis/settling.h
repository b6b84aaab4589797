#pragma once

#include "core/analysis/course.h"

namespace vivarium {

/// The pattern as one flock for each velocity, if it can be shown that they repeat and never meet. It sets the escaping
/// ships aside and tries what remains for a repeat. Nothing escapes a bounded grid, so there it finds nothing.
[[nodiscard]] std::optional<std::vector<Flock>> settledFlocks(const Course& course, Laboratory& lab);

} // namespace vivarium
