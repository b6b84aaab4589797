#pragma once

#include "core/analysis/why.h"

#include <QString>

// Rules in everyday words, in the user's language. All of it is plain text.

namespace vivarium {

/// As in "3 live neighbours: it is born."
[[nodiscard]] QString reasonInWords(const Reason& reason, const Rule& rule);

/// What a counting rule says. Of any other rule, how it goes about deciding.
[[nodiscard]] QString ruleInWords(const Rule& rule);

} // namespace vivarium
