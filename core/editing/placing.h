#pragma once

#include "core/base/result.h"
#include "core/editing/document_state.h"
#include "core/editing/symmetry.h"

#include <span>
#include <stop_token>

namespace vivarium {

/// Floats `cells` on `centre` and commits them at once, with a copy for each motion of the symmetry.
/// The selection stays as it is.
[[nodiscard]] Result<DocumentState> stamped(DocumentState state, const Pattern& cells, Point centre,
                                            PasteMode mode = PasteMode::Or, const Symmetry& symmetry = {},
                                            Parity parity = Parity::Keep);

/// The cells of `source` in the states that `rule` has. Of a History pattern with other states, the live cells are
/// left.
[[nodiscard]] Pattern cellsUnder(const Rule& rule, const World& source);

/// The same for a paste into `target`. Where one of the two is in an odd generation and that matters, the cells run
/// for a generation first; Margolus blocks move by one cell instead, if that does as well.
[[nodiscard]] Result<Pattern> cellsInStepWith(const World& target, const World& source, Parity parity,
                                              const std::stop_token& stop = {});

/// `cells` after each of these turns, as `turned` would make them, though not in the same place.
[[nodiscard]] Result<Pattern> afterTurns(Pattern cells, std::span<const Orientation> turns, const Rule& rule);

} // namespace vivarium
