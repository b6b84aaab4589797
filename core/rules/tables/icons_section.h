#pragma once

#include "core/rules/state_icons.h"
#include "core/rules/tables/rule_line.h"

namespace vivarium {

/// Reads an `@ICONS`. A block that makes no sense is skipped: the rule still runs.
[[nodiscard]] StateIcons readIconsSection(const RuleSection& section);

} // namespace vivarium
