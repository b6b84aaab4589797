#pragma once

// Under a History rule only the odd states are alive. The others are notes, and must not come to life elsewhere.

#include "core/rules/world.h"

#include <string_view>

namespace vivarium {

/// Whether the text, with or without a grid, names a History rule.
[[nodiscard]] bool namesHistoryRule(std::string_view ruleText);
/// The live cells of a pattern in History's states, all in state 1.
[[nodiscard]] Pattern aliveInHistory(const Pattern& pattern);
/// The live cells under the rule that History only annotates. Any other world, and one with walls, stays as it is.
[[nodiscard]] World withoutAnnotations(const World& world);

/// `world`'s cells as they come over to another rule: from History to two states, just the live ones. `fittedTo` has
/// yet to drop what does not fit.
[[nodiscard]] Pattern carriedOver(const World& world, const Rule& to);

} // namespace vivarium
