#pragma once

#include "core/pattern/pattern.h"

#include <unordered_map>
#include <vector>

namespace vivarium {

/// A leaf whose top left cell is 64 times `index`.
struct PlacedLeaf {
    Point index;
    NodePtr leaf;
};

/// `base` with these leaves in place of its own; a null leaf empties its square. No index may come twice.
[[nodiscard]] Pattern withLeaves(const Pattern& base, std::vector<PlacedLeaf> leaves);

/// Collects cells in any order, then makes them a Pattern.
class PatternBuilder {
public:
    /// Starts from the cells of `base`.
    explicit PatternBuilder(Pattern base = {});

    void set(Point position, State state);
    /// Sets `length` cells, going right. Costs a tile for every 64 of them, so callers limit `length`.
    void setRun(Point start, std::int64_t length, State state);
    /// The tile whose top left cell is 64 times `index`, to write into. It stays in place until `build`.
    [[nodiscard]] Tile& tile(Point index);

    [[nodiscard]] Pattern build() &&;

private:
    Pattern m_base;
    std::unordered_map<Point, Tile, PointHash> m_tiles;
};

} // namespace vivarium
