#pragma once

#include "core/pattern/tile.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>

namespace vivarium {

class Node;
/// Null stands for an empty square of any size.
using NodePtr = std::shared_ptr<const Node>;
/// North-west, north-east, south-west, south-east: the index is 2 * south + east.
using Quadrants = std::array<NodePtr, 4>;

/// An immutable, non-empty square of side 2^level. It has no position, so one node can stand in many places.
class Node {
    struct Key {};

public:
    static constexpr std::uint64_t uncounted = std::numeric_limits<std::uint64_t>::max();

    /// A node of level `tileLevel`, or null if the tile is empty.
    [[nodiscard]] static NodePtr leaf(Tile tile);
    /// A node one level above its children, or null if they all are.
    [[nodiscard]] static NodePtr branch(Quadrants children);

    Node(Key, Tile tile, int population);
    Node(Key, Quadrants children);

    [[nodiscard]] int level() const { return m_level; }
    [[nodiscard]] bool isLeaf() const { return m_level == tileLevel; }
    /// A leaf's cells. The last plane is never empty.
    [[nodiscard]] const Tile& tile() const { return m_tile; }
    [[nodiscard]] const Quadrants& children() const { return m_children; }
    /// `uncounted` where 64 bits are too few.
    [[nodiscard]] std::uint64_t population() const { return m_population; }
    /// The number of bits in the highest state below this node.
    [[nodiscard]] int planeCount() const { return m_planeCount; }
    /// The memory of this node without its children.
    [[nodiscard]] std::size_t ownBytes() const;

private:
    int m_level = tileLevel;
    int m_planeCount = 0;
    std::uint64_t m_population = 0;
    Quadrants m_children;
    Tile m_tile;
};

/// The children of a branch; four nulls for null.
[[nodiscard]] const Quadrants& childrenOf(const NodePtr& node);

} // namespace vivarium
