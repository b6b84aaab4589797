#pragma once

// Under History and Super only the odd states are alive. The others are notes, and must not come to life elsewhere.

#include "core/rules/world.h"

#include <string_view>

namespace vivarium {

/// Whether the text, with or without a grid, names a History or a Super rule.
[[nodiscard]] bool namesHistoryRule(std::string_view ruleText);
/// The live cells of a pattern under such a rule, all in state 1.
[[nodiscard]] Pattern aliveInHistory(const Pattern& pattern);
/// The population, less any trails, dead marks, labels and walls of History and Super.
[[nodiscard]] BigInt livePopulationOf(const Pattern& pattern, const Rule& rule);
/// The live cells under the base rule. A world with no base rule stays as it is, and so does one with walls or other
/// cells that act on the live ones.
[[nodiscard]] World withoutAnnotations(const World& world);

/// `world`'s cells as they come over to another rule. From History or Super to two states, just the live ones come, and
/// from Super to History each state becomes its nearest. Triangles go on pointing the same way. `fittedTo` has yet to
/// drop what does not fit.
[[nodiscard]] Pattern carriedOver(const World& world, const Rule& to);

} // namespace vivarium
