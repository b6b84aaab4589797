#pragma once

#include "core/engines/hashlife/node_store.h"

#include <span>

namespace vivarium::hashlife {

/// Nodes that are in use. A collection keeps them and their results, and rewrites these ids.
struct Pins {
    int level = 0;
    std::span<NodeId> ids;
};

/// What a collection keeps besides the pinned nodes and their descendants. Each keeps less than the one before.
enum class Keep {
    Recent,  ///< The newest nodes, and the results of all that stay.
    Results, ///< The results of all that stay.
    Nothing,
};

/// Frees the nodes of one level that neither the level above nor `pins` need. A full collection does this to each
/// level from the top down, and the store is sound and usable in between.
void collectLevel(NodeStore& store, int level, std::span<const Pins> pins, Keep keep);

} // namespace vivarium::hashlife
