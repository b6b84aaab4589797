#pragma once

// What follows N in a rule with a range: a letter, and after `@` or `W` the weights.

#include "core/base/result.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/range_rule.h"

#include <string>

namespace vivarium {

/// The rule's range and states must be known. Weights take up the rest of the text.
[[nodiscard]] Result<void> readShape(RuleScanner& scanner, RangeRule& rule);
[[nodiscard]] std::string spellShape(const RangeRule& rule);

} // namespace vivarium
