#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/rules/world.h"

namespace vivarium {

/// How the cells here differ from those there. All is in the coordinates of here.
struct Comparison {
    static constexpr std::size_t maxPlaces = 100'000;

    Point shift; ///< What the cells there were moved by.
    Pattern onlyHere;
    Pattern onlyThere;
    Pattern changed; ///< Set in both, in different states.
    /// Boxes around differences that lie close together, in reading order. One across a torus's seam reaches past it.
    std::vector<Rect> places;
    bool hasMorePlaces = false;

    [[nodiscard]] bool isSame() const { return onlyHere.isEmpty() && onlyThere.isEmpty() && changed.isEmpty(); }
};

/// Under History and Super only the live cells count. If it `aligns`, the cells there are first shifted to agree as
/// well as they can. It costs in line with the distinct nodes, and fails only when cancelled.
[[nodiscard]] Result<Comparison> compareWorlds(const World& here, const World& there, bool aligns, const Job& job = {});

} // namespace vivarium
