#pragma once

#include "core/engines/hashlife/node_store.h"
#include "core/pattern/pattern.h"

#include <optional>

namespace vivarium::hashlife {

// Both ways, a node that stands in many places is converted once.

/// The pattern's root in `store`, or nothing as soon as the store passes `byteBudget`.
[[nodiscard]] std::optional<Square> importPattern(NodeStore& store, const Pattern& pattern, std::size_t byteBudget);
[[nodiscard]] Pattern exportPattern(const NodeStore& store, Square root);
/// The cells of a node of `tileLevel`.
[[nodiscard]] Tile exportTile(const NodeStore& store, NodeId id);

} // namespace vivarium::hashlife
