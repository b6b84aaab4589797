#pragma once

#include "core/base/job.h"
#include "core/editing/finding/pose.h"
#include "core/rules/world.h"

namespace vivarium {

/// How a pattern looks in one orientation and phase.
struct Guise {
    Pose pose;
    int phase = 0;           ///< How many generations the pattern has run.
    Point anchor;            ///< Where that puts its first live cell, in reading order.
    std::vector<Cell> cells; ///< In reading order, measured from the anchor.
    Rect box;                ///< Measured from the anchor too.
};

/// A pattern, made ready to be looked for in a world.
struct Sought {
    static constexpr int maxCells = 1'000'000;

    /// Near the origin, on the unbounded plane, and under the world's rule less any History or Super.
    World part;
    BigPoint shift; ///< What has brought it there.
    int period = 0; ///< 0 if it was not seen to repeat.
    /// No two are alike. Of those that would be, the least turned is kept, and then the earliest.
    std::vector<Guise> guises;

    [[nodiscard]] static Result<Sought> in(const World& world, const World& part, const Job& job = {});
};

/// What Find and Compare go by: under History and Super the live cells, in state 1, and under other rules every cell.
[[nodiscard]] Pattern withoutNotes(const World& world);
/// The same of `source`, for use under another rule. It fails if that lacks one of its states, or it has too many
/// cells.
[[nodiscard]] Result<Pattern> withoutNotesUnder(const Rule& rule, const World& source);

} // namespace vivarium
