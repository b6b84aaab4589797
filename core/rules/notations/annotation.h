#pragma once

// `History`, `Super` and `Investigator` after a rule of two states and range 1.

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// In History and in Super.
inline constexpr State historyWall = 6;

struct AnnotatedName {
    std::string_view base;
    Annotation annotation = Annotation::None;
};

/// Nothing if the text ends in none of the three words.
[[nodiscard]] std::optional<AnnotatedName> splitAnnotation(std::string_view text);

[[nodiscard]] Result<Rule> withAnnotation(const Rule& base, Annotation annotation);

} // namespace vivarium
