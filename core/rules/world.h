#pragma once

#include "core/pattern/pattern.h"
#include "core/rules/rule.h"

namespace vivarium {

/// All that decides the future. Every cell lies on the rule's grid and has one of the rule's states.
struct World {
    Pattern pattern;
    Rule rule;
    BigInt generation;

    friend bool operator==(const World&, const World&) = default;
};

/// The part of `pattern` that can exist under `rule`: cells off its grid or in states that it lacks are dropped.
[[nodiscard]] Pattern fittedTo(const Pattern& pattern, const Rule& rule);

} // namespace vivarium
