#pragma once

#include "core/search/arena/layer.h"
#include "core/search/arena/packed_shape.h"

#include <functional>

namespace vivarium::search {

/// Finds the clusters in a layer by flooding it, a row of a tile at a time.
class ClusterFinder {
public:
    /// Takes a shape and its corner, and says whether to go on.
    using Visit = std::function<bool(const PackedShape&, Point)>;

    /// Groups the cells of `ground` that are within `reach` of each other, which is at most 16, and visits the part of
    /// `cells` that lies on each group. `ground` has cells only in `tiles`, and is left empty.
    /// Returns whether it got through them all.
    bool takeClusters(Layer& ground, const TileSet& tiles, const Layer& cells, int reach, const Visit& visit);

private:
    /// Some cells in one row of a tile.
    struct Strip {
        int column = 0;
        int y = 0;
        std::uint32_t bits = 0;
    };

    void flood(Layer& ground, Strip seed, int reach);
    void takeStrips(Layer& ground, int column, int y, int reach, std::uint32_t bits);
    /// Fills `m_shape`, and gives its corner. Nothing if no cell lies on the strips.
    [[nodiscard]] std::optional<Point> pack(const Layer& cells);

    std::vector<Strip> m_strips; ///< The first `m_count` are in use.
    std::size_t m_count = 0;
    PackedShape m_shape;
};

} // namespace vivarium::search
