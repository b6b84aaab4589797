#pragma once

#include "core/base/geometry.h"
#include "core/engines/hashlife/node_store.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace vivarium::hashlife {

/// Counts cells, once for each node.
class Populations {
public:
    enum class Counted { Set, OddStates };
    /// What `small` gives for a count that only `exact` can hold.
    static constexpr std::uint32_t many = 0xFFFFFFFF;

    Populations(const NodeStore& store, Counted counted);

    [[nodiscard]] std::uint32_t small(Square square);
    [[nodiscard]] BigInt exact(Square square);
    /// For when the ids of a level have changed.
    void forget(int level);

private:
    struct Level {
        PageArray<std::uint32_t> small; ///< By id, and one too high, so that 0 is not counted yet.
        std::unordered_map<NodeId, BigInt> large;
    };

    const NodeStore& m_store;
    Counted m_counted;
    std::vector<Level> m_levels;
};

/// Visits only the distinct nodes along the four sides.
[[nodiscard]] std::optional<BigRect> boundsOf(const NodeStore& store, Square root);

} // namespace vivarium::hashlife
