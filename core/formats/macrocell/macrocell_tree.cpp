// A macrocell's squares lie one row lower than a Pattern's. So each Pattern node shows a macrocell node without its
// last row, below the last row of the node above it. Nodes are made once for each such pair, and nothing is expanded.

#include "core/formats/macrocell/macrocell_tree.h"

#include "core/formats/cell_collector.h"
#include "core/pattern/transform.h"

#include <unordered_map>

namespace vivarium {

class MacrocellTree::Lowering {
public:
    Lowering(const MacrocellTree& tree, const Job& job)
        : m_tree(tree)
        , m_job(job)
    {
    }

    /// A branch takes about a quarter of the memory of a plane.
    [[nodiscard]] bool isFull() const { return m_planes + (m_made.size() / 4) > maxPlanes * 5 / 4; }

    NodePtr nodeFor(Id id, Id above, int level)
    {
        if (!m_tree.m_nodes[above].touchesBottom)
            above = 0;
        if ((id == 0 && above == 0) || isFull() || m_job.isCancelled())
            return nullptr;
        const std::uint64_t key = (std::uint64_t{above} << 32) | id;
        if (const auto known = m_made.find(key); known != m_made.end())
            return known->second;
        return m_made.emplace(key, level == tileLevel ? makeLeaf(id, above) : makeBranch(id, above, level))
            .first->second;
    }

private:
    NodePtr makeLeaf(Id id, Id above)
    {
        Tile tile(1);
        m_tree.draw(above, 0, 1 - tileSide, tile);
        m_tree.draw(id, 0, 1, tile);
        m_planes += tile.size();
        return Node::leaf(std::move(tile));
    }

    NodePtr makeBranch(Id id, Id above, int level)
    {
        const Parts& own = m_tree.m_nodes[id].parts;
        const Parts& upper = m_tree.m_nodes[above].parts;
        return Node::branch({nodeFor(own[0], upper[2], level - 1), nodeFor(own[1], upper[3], level - 1),
                             nodeFor(own[2], own[0], level - 1), nodeFor(own[3], own[1], level - 1)});
    }

    const MacrocellTree& m_tree;
    const Job& m_job;
    std::unordered_map<std::uint64_t, NodePtr> m_made;
    std::size_t m_planes = 0;
};

void MacrocellTree::addBlock(std::uint64_t cells)
{
    m_nodes.push_back({{static_cast<Id>(cells), static_cast<Id>(cells >> 32)}, 3, true, (cells >> 56) != 0});
}

void MacrocellTree::addNode(int level, const Parts& parts)
{
    const auto touchesBottom = [&](Id part) { return level == 1 ? part != 0 : m_nodes[part].touchesBottom; };
    m_nodes.push_back(
        {parts, static_cast<std::int16_t>(level), false, touchesBottom(parts[2]) || touchesBottom(parts[3])});
}

void MacrocellTree::draw(Id id, int x, int y, Tile& tile) const
{
    const Entry& node = m_nodes[id];
    const int side = 1 << node.level;
    if (id == 0 || y + side <= 0)
        return;
    if (node.isBlock) {
        const std::uint64_t cells = node.parts[0] | (std::uint64_t{node.parts[1]} << 32);
        for (int row = std::max(0, -y); row < std::min(side, tileSide - y); ++row)
            tile[0][y + row] |= ((cells >> (8 * row)) & 0xFF) << x;
        return;
    }
    for (int i = 0; i < 4; ++i) {
        const int partX = x + ((i % 2) * side / 2);
        const int partY = y + ((i / 2) * side / 2);
        if (node.parts[i] == 0)
            continue;
        if (node.level > 1)
            draw(node.parts[i], partX, partY, tile);
        else if (partY >= 0 && partY < tileSide)
            setStates(tile, partY, std::uint64_t{1} << partX, static_cast<State>(node.parts[i]));
    }
}

Result<Pattern> MacrocellTree::toPattern(const Job& job) &&
{
    const Entry root = m_nodes.back();
    if (root.level <= tileLevel) {
        Tile tile(1);
        draw(static_cast<Id>(m_nodes.size() - 1), 0, 0, tile);
        const int half = (1 << root.level) / 2;
        return translated(Pattern(Node::branch({{{}, {}, {}, Node::leaf(std::move(tile))}})), Point{-half, 1 - half});
    }

    // A root of twice the side has room for the last row.
    Parts quarters{};
    for (int i = 0; i < 4; ++i) {
        Parts parts{};
        parts[3 - i] = root.parts[i];
        quarters[i] = static_cast<Id>(nextId());
        addNode(root.level, parts);
    }
    addNode(root.level + 1, quarters);
    Lowering lowering(*this, job);
    NodePtr node = lowering.nodeFor(static_cast<Id>(m_nodes.size() - 1), 0, root.level + 1);
    if (job.isCancelled())
        return cancelled();
    if (lowering.isFull())
        return tooManyCells();
    return Pattern(std::move(node));
}

} // namespace vivarium
