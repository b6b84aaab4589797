#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/editing/document_state.h"

// Edits that make many cells at once.

namespace vivarium {

inline constexpr std::int64_t mostFloodedCells = 16'000'000;
inline constexpr std::int64_t mostCopies = 10'000;

[[nodiscard]] Result<DocumentState> filledWith(DocumentState state, State ink);
/// In the selection, or with none in the whole pattern or finite grid.
[[nodiscard]] Result<DocumentState> withStateReplaced(DocumentState state, State from, State to);

/// Gives `ink` to the cells of one state that are joined to `start` along their sides. A selection that has `start`
/// holds it in. Open space on the plane is refused.
[[nodiscard]] Result<DocumentState> flooded(DocumentState state, Point start, State ink, const Job& job = {});

/// Replaces the selected cells by whole copies of `tile`, from the top left corner, with `gap` cells between them.
[[nodiscard]] Result<DocumentState> tiled(DocumentState state, const Pattern& tile, Point gap);

/// Each copy is `offset` from the one before it, and `generations` further on. `count` includes the original.
struct Repetition {
    std::int64_t count = 2;
    Point offset;
    std::int64_t generations = 0;
};

/// Copies what is selected, and leaves nothing selected.
[[nodiscard]] Result<DocumentState> repeated(DocumentState state, const Repetition& repetition, PasteMode mode,
                                             const Job& job = {});

/// The box around the selection becomes a torus. All other cells go.
[[nodiscard]] Result<DocumentState> madeTorus(DocumentState state);

} // namespace vivarium
