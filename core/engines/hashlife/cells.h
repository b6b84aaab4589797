#pragma once

#include "core/engines/hashlife/node_store.h"
#include "core/pattern/pattern.h"

#include <span>
#include <vector>

namespace vivarium::hashlife {

/// Where a position comes twice, the later one wins.
[[nodiscard]] Square withCells(NodeStore& store, Square root, std::span<const Cell> cells);

/// Adds the cells in `area` that are not in state 0 to `cells`, but stops soon after that has `limit`.
void listCells(const NodeStore& store, Square root, const Rect& area, std::size_t limit, std::vector<Cell>& cells);

} // namespace vivarium::hashlife
