#pragma once

#include "core/rules/tables/transition_table.h"

#include <optional>

namespace vivarium {

/// Nothing if the tree would pass `maxTreeEntries`, or take more than about half a second's work.
[[nodiscard]] std::optional<RuleTree> compileTable(const TransitionTable& table);

} // namespace vivarium
