#pragma once

// `LifeHistory`, and `History` after any other rule of two states and range 1.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// The highest state.
inline constexpr State historyWall = 6;

/// The text before `History`; nothing if it does not end that way.
[[nodiscard]] std::optional<std::string_view> ruleBeforeHistory(std::string_view text);

/// `base` with seven states, which record where cells have lived and let them be marked.
[[nodiscard]] Result<Rule> withHistory(const Rule& base);

} // namespace vivarium
