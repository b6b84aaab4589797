#pragma once

#include "core/analysis/stepper.h"

#include <optional>
#include <string>

namespace vivarium::search {

/// Catagolue's `yl` code, if the populations of these generations grow linearly with a period of up to a third of
/// their number.
[[nodiscard]] std::optional<std::string> linearGrowthCode(std::span<const std::int64_t> populations);

/// Runs the pattern to find that code.
[[nodiscard]] std::optional<std::string> linearGrowthCode(const Pattern& pattern, Stepper& stepper);

/// A `zz` code from the power of time with which the soup's population grows, or nothing if it hardly grows. It runs
/// for `generations`, or for as long as the stepper's effort lasts.
[[nodiscard]] std::optional<std::string> powerGrowthCode(const Pattern& soup, std::int64_t generations,
                                                         Stepper& stepper);

} // namespace vivarium::search
