#pragma once

// What can be done to a floating piece. With nothing floating, each of these changes nothing.
// A piece wraps round a torus and stops at any other edge. One that does not fit the grid is refused.

#include "core/base/result.h"
#include "core/editing/document_state.h"

#include <stop_token>

namespace vivarium {

/// Floats the selection where it is, unless a piece floats already.
[[nodiscard]] Result<DocumentState> lifted(DocumentState state, PasteMode mode);
/// Commits any piece, and floats `cells` centred on `centre`. States that the rule lacks are refused.
[[nodiscard]] Result<DocumentState> floated(DocumentState state, const Pattern& cells, Point centre, PasteMode mode,
                                            Parity parity = Parity::Keep);

/// Leaves the piece where it is, and nothing selected.
[[nodiscard]] DocumentState committed(DocumentState state);
/// The cells as they were before the piece floated, and nothing selected.
[[nodiscard]] DocumentState putBack(DocumentState state);

/// The smallest rectangle around the piece's area, laid out flat.
[[nodiscard]] Rect boxOf(const Floating& floating);

/// To keep parity it may stop one cell short.
[[nodiscard]] Result<DocumentState> movedBy(DocumentState state, Point offset, Parity parity = Parity::Keep);
/// Follows the rule's tiling, as `Sixfold::like` says, and keeps parity.
[[nodiscard]] Result<DocumentState> turned(DocumentState state, Orientation orientation);
[[nodiscard]] Result<DocumentState> withMode(DocumentState state, PasteMode mode);
/// Gives the piece other cells, which become its phase 0.
[[nodiscard]] Result<DocumentState> withPieceCells(DocumentState state, const Pattern& cells);

/// The piece after it has run alone for that many generations in all. Its area follows the cells that leave it.
/// Going back to fewer generations is exact, whatever moves and turns came between. Under a History rule only the live
/// cells run: the piece keeps the trails and marks that it had at phase 0, and gains none. Only a piece that repeats
/// has negative phases.
[[nodiscard]] Result<DocumentState> rephased(DocumentState state, std::int64_t generations,
                                             const std::stop_token& stop = {});

/// Moves a ship by as far as it travels in that many periods, so that it keeps its lane and its phase.
[[nodiscard]] Result<DocumentState> slid(DocumentState state, std::int64_t periods, const std::stop_token& stop = {});

/// What the piece and its surroundings become, exactly, within the distance that the piece can affect in that time.
[[nodiscard]] Result<Pattern> foreseen(const DocumentState& state, int generations, const std::stop_token& stop = {});

} // namespace vivarium
