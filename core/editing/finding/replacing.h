#pragma once

#include "core/editing/document_state.h"
#include "core/editing/finding/matches.h"

namespace vivarium {

/// What takes the place of a pattern that was found. For each match it runs and turns as that pattern had to.
struct Replacement {
    World world; ///< It lies on the pattern to find as their coordinates say, unless it `isAligned`.
    /// If most cells of the two can agree, it lies so that they do. Otherwise it lies middle on middle.
    bool isAligned = false;
    Point offset; ///< From there, before it is turned.
};

/// The cells that `match` would be replaced with, in place.
[[nodiscard]] Result<Pattern> cellsReplacing(const Matches& matches, const Match& match, const Replacement& replacement,
                                             const Job& job = {});

/// Replaces one match, or with none given all at once. Other cells stay, unless the replacement lands on them. It is
/// refused if the matches are of another world, or a replacement would leave the grid.
[[nodiscard]] Result<DocumentState> replaced(DocumentState state, const Matches& matches,
                                             const std::optional<Match>& only, const Replacement& replacement,
                                             const Job& job = {});

} // namespace vivarium
