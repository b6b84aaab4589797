#pragma once

// The reference for every engine: one cell at a time, from the rule as written. It shares no stepping code with core.
// It keeps an array as large as the pattern's bounding box, or as the grid once cells are near its edge.

#include "core/pattern/ages.h"
#include "core/rules/world.h"

namespace vivarium::test {

struct AgedWorld {
    World world;
    Ages ages;
};

[[nodiscard]] World naiveAdvance(const World& world, int generations);
[[nodiscard]] AgedWorld naiveAdvance(const World& world, const Ages& ages, int generations);

} // namespace vivarium::test
