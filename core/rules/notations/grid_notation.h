#pragma once

#include "core/base/result.h"
#include "core/rules/topology.h"

#include <string>
#include <string_view>

namespace vivarium {

/// Reads what follows a rule's colon, as in `T30,20`.
[[nodiscard]] Result<Topology> parseGrid(std::string_view text);

/// As in `:T30,20`; empty for the unbounded plane.
[[nodiscard]] std::string gridSuffix(const Topology& topology);

} // namespace vivarium
