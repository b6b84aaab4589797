#pragma once

#include "core/rules/families.h"
#include "core/search/arena/layer.h"

#include <memory>

namespace vivarium::search {

/// Four generations of the tiles that are due.
struct ArenaStep {
    const Layer& from;
    Layer& to;
    const TileSet& due;
    TileSet& nextDue;  ///< Starts empty, and gets each tile that sees a change.
    TileSet& occupied; ///< Is brought up to date.
    Layer* envelope;   ///< If not null, gets every cell that lives in any of the four.
};

class ArenaKernel {
public:
    virtual ~ArenaKernel() = default;

    /// Returns how many tiles it stepped. None of the arena's outermost tiles may be due.
    virtual int step(const ArenaStep& step) = 0;
};

/// The rule has two states.
[[nodiscard]] std::unique_ptr<ArenaKernel> makeArenaKernel(const NeighbourRule& rule);

} // namespace vivarium::search
