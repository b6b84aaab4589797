#pragma once

#include "core/rules/families.h"
#include "core/rules/tables/rule_line.h"

namespace vivarium {

/// Reads a `@TREE`.
[[nodiscard]] Result<RuleTree> readTreeSection(const RuleSection& section);

} // namespace vivarium
