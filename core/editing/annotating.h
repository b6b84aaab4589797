#pragma once

#include "core/base/result.h"
#include "core/editing/document_state.h"

#include <functional>

namespace vivarium {

/// Refused past the limits of Annotations.
[[nodiscard]] Result<DocumentState> withAnnotations(DocumentState state,
                                                    const std::function<void(Annotations&)>& change);
/// The error for a mark or a bookmark past the reach of a Spot.
[[nodiscard]] std::unexpected<Error> tooFarToMark();

} // namespace vivarium
