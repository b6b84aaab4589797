#pragma once

#include "core/rules/families.h"
#include "core/rules/tables/rule_line.h"
#include "core/rules/tables/transition_table.h"

namespace vivarium {

/// The most transitions that a table may have, counting each value of a bound variable and each rotation.
inline constexpr std::size_t maxTransitions = 1'000'000;

[[nodiscard]] Result<TransitionTable> readTransitions(const RuleSection& section);

/// Reads a `@TABLE`, and compiles it unless it tells too many neighbourhoods apart.
[[nodiscard]] Result<RuleTree> readTableSection(const RuleSection& section);

} // namespace vivarium
