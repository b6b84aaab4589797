#pragma once

// The trails and marks of History and Super. None of these edits changes which cells are alive, and each refuses any
// other rule. While a piece floats, it is what is selected.

#include "core/base/result.h"
#include "core/editing/document_state.h"

namespace vivarium {

/// In the selection, or with none everywhere. Marks, labels and walls stay.
[[nodiscard]] Result<DocumentState> withoutTrails(DocumentState state);

enum class Marking {
    LiveCells,
    WholeArea ///< Empty cells and trails too, which become marked dead.
};
/// Cells that have a mark keep it.
[[nodiscard]] Result<DocumentState> withSelectionMarked(DocumentState state, Marking marking);
/// Marked live cells become plain ones, and marked dead cells empty.
[[nodiscard]] Result<DocumentState> withSelectionUnmarked(DocumentState state);

} // namespace vivarium
