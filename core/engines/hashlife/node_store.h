#pragma once

#include "core/engines/hashlife/leaf_format.h"
#include "core/engines/hashlife/node_table.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vivarium::hashlife {

/// Four nodes of one level: north-west, north-east, south-west, south-east.
using Quad = std::array<NodeId, 4>;

/// A square of side 2^level, where level is above the leaves'.
struct Branch {
    Quad children;
    /// The middle of the square, a level down, 2^(level-2) generations on.
    NodeId result;
};
static_assert(sizeof(Branch) == branchWords * sizeof(std::uint32_t));

/// The middle of a branch after fewer generations than its result has.
struct ShortResult {
    std::uint32_t stamp; ///< Tells which number of generations; 0 is none.
    NodeId result;
};

/// A node with its level. As a root it lies around the origin, like Pattern's.
struct Square {
    int level = 0;
    NodeId id = 0;
};

/// Every node that an engine knows, in one table for each level. Equal squares have equal ids.
class NodeStore {
public:
    explicit NodeStore(LeafFormat format);

    [[nodiscard]] const LeafFormat& format() const { return m_format; }
    [[nodiscard]] int leafLevel() const { return m_format.level(); }
    [[nodiscard]] int topLevel() const { return leafLevel() + static_cast<int>(m_levels.size()) - 1; }
    /// Makes sure that there are tables up to `level`.
    void reach(int level);

    [[nodiscard]] NodeTable& table(int level) { return m_levels[level - leafLevel()].table; }
    [[nodiscard]] const NodeTable& table(int level) const { return m_levels[level - leafLevel()].table; }
    /// Pointers last until their level gains a node.
    [[nodiscard]] Branch* branches(int level) const { return reinterpret_cast<Branch*>(table(level).records()); }
    [[nodiscard]] const std::uint32_t* leaf(NodeId id) const { return table(leafLevel()).record(id); }
    [[nodiscard]] Quad children(Square square) const { return branches(square.level)[square.id].children; }
    /// By id. They take memory only where they are used, so there may be fewer than there are nodes.
    [[nodiscard]] PageArray<ShortResult>& shortResults(int level) { return m_levels[level - leafLevel()].shortResults; }
    /// Makes them as many as the nodes.
    [[nodiscard]] ShortResult* reserveShortResults(int level);

    /// The branches of `level` that have these children.
    void join(int level, const Quad* quads, std::span<NodeId> ids) { table(level).intern(quads->data(), ids); }
    [[nodiscard]] NodeId join(int level, const Quad& quad);
    [[nodiscard]] NodeId makeLeaf(const LeafFormat::Words& words);

    /// The four grandchildren in the middle of the square that branches of `level` make.
    [[nodiscard]] Quad inner(int level, const Quad& quad) const
    {
        const Branch* nodes = branches(level);
        return {nodes[quad[0]].children[3], nodes[quad[1]].children[2], nodes[quad[2]].children[1],
                nodes[quad[3]].children[0]};
    }

    /// The same cells in a root of at least `level`.
    [[nodiscard]] Square padded(Square root, int level);
    /// The same cells in the smallest root above `tileLevel`.
    [[nodiscard]] Square trimmed(Square root);

    /// The most that the nodes can take, with their index and all that is memoised about them.
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Level {
        NodeTable table;
        PageArray<ShortResult> shortResults;
    };

    LeafFormat m_format;
    std::vector<Level> m_levels;
};

} // namespace vivarium::hashlife
