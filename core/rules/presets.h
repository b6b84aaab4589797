#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <span>
#include <string_view>

namespace vivarium {

/// A well-known rule.
struct RulePreset {
    std::string_view name; ///< A proper name, the same in every language. `parseRule` takes it.
    std::string_view rule; ///< As `Rule::name` spells it.
    Message description;
    bool isReserved = false;     ///< Whether the name means this rule even where a .rule file has it too.
    std::string_view otherNames; ///< Separated by commas.
};

/// Life comes first, and the families follow one another.
[[nodiscard]] std::span<const RulePreset> rulePresets();

/// Matches without regard to case, spaces or punctuation. Null if there is none.
[[nodiscard]] const RulePreset* presetNamed(std::string_view name);
/// The preset that `rule` is, whatever its grid. Null if there is none.
[[nodiscard]] const RulePreset* presetOf(const Rule& rule);

} // namespace vivarium
