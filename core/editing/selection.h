#pragma once

// Selecting, and editing what is selected. While a piece floats, it is what is selected.

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/editing/document_state.h"
#include "core/editing/random_fill.h"

namespace vivarium {

/// The mask of a dragged rectangle. It crosses a torus's seam if it starts on the grid.
[[nodiscard]] Pattern rectangleMask(Point from, Point to, const Topology& grid);
/// The box around an object at or next to `cell`, less any other object's cells. Empty if there is none. It is the
/// smallest that reaches beyond `selected`: a part that could stand alone, the whole object, and then its neighbours.
[[nodiscard]] Pattern objectMask(const World& world, Point cell, const Pattern& selected = {});
/// A finite grid, or else the box around every cell.
[[nodiscard]] Pattern wholeMask(const World& world);

enum class Selecting { Replace, Add };
/// Commits any piece first. The mask is cut to the grid, which may have changed since the mask was made.
[[nodiscard]] DocumentState withSelected(DocumentState state, const Pattern& mask, Selecting how);
/// Cuts the selection down to the box around its cells.
[[nodiscard]] DocumentState shrunkToFit(DocumentState state);

/// What is selected, joined across a torus's seam.
[[nodiscard]] Piece selectedPiece(const DocumentState& state);
/// Puts `cells`, laid out as `selectedPiece` has them, in place of the selected ones.
[[nodiscard]] Result<DocumentState> withSelectedCells(DocumentState state, const Pattern& cells);
/// For the clipboard: the selected cells with their marks, or with no selection the whole pattern.
[[nodiscard]] PatternFile excerptOf(const DocumentState& state);
/// Where the box around those cells begins in the document.
[[nodiscard]] BigPoint cornerOfExcerpt(const DocumentState& state);

[[nodiscard]] DocumentState clearedInside(DocumentState state);
[[nodiscard]] DocumentState clearedOutside(DocumentState state);
/// Swaps state 0 and `ink`. Cells in other states stay.
[[nodiscard]] Result<DocumentState> inverted(DocumentState state, State ink);
/// Replaces the selected cells. With no selection it fills a finite grid, or else what of it lies in `view`.
[[nodiscard]] Result<DocumentState> filledAtRandom(DocumentState state, const Soup& soup, const Rect& view,
                                                   const Job& job = {});

} // namespace vivarium
