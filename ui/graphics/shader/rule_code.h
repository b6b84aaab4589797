#pragma once

#include "core/rules/families.h"

#include <QByteArray>

// Rules compiled to GLSL. Each defines `uvec4 decide(uvec4 inputs[N])`, which says for 128 cells at once whether they
// live. inputs[i] holds bit i of each cell's index into the rule's truth table.

namespace vivarium {

/// For step_neighbours.frag.
[[nodiscard]] QByteArray ruleCode(const NeighbourTable& table);
/// For step_range.frag. The index is the count with the centre in it, and then the centre as the highest bit.
[[nodiscard]] QByteArray ruleCode(const RangeRule& rule, bool oddGeneration);

} // namespace vivarium
