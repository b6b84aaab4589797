#pragma once

#include "core/base/result.h"
#include "core/editing/document_state.h"
#include "core/editing/symmetry.h"

namespace vivarium {

/// Floats `cells` on `centre` and commits them at once, with a copy for each motion of the symmetry.
/// The selection stays as it is.
[[nodiscard]] Result<DocumentState> stamped(DocumentState state, const Pattern& cells, Point centre,
                                            PasteMode mode = PasteMode::Or, const Symmetry& symmetry = {});

/// The cells of `source` in the states that `rule` has. Of a History pattern with other states, the live cells are
/// left.
[[nodiscard]] Pattern cellsUnder(const Rule& rule, const World& source);

} // namespace vivarium
