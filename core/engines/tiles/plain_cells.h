#pragma once

// History, Super and Investigator add states to a rule with two. Far from any of those, a cell is only live, dead or a
// trail, and follows the base rule. Such plain cells are stepped by logic on bits, and only the rest walk the tree.

#include "core/engines/tiles/window.h"
#include "core/rules/families.h"

#include <memory>

namespace vivarium::tiles {

class PlainCells {
public:
    /// By row of a window, from its first.
    struct Step {
        using Column = std::array<std::uint64_t, tileSide + maxLanes>;

        Column plain{}; ///< Where the next two hold.
        Column live{};
        Column trail{};
    };

    virtual ~PlainCells() = default;

    virtual void step(const Window& window, int rows, Step& next) = 0;
};

/// Null for a rule that is not built on another.
[[nodiscard]] std::unique_ptr<PlainCells> makePlainCells(const TreeRule& rule, int statePlanes);

} // namespace vivarium::tiles
