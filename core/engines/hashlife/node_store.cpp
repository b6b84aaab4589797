#include "core/engines/hashlife/node_store.h"

namespace vivarium::hashlife {

NodeStore::NodeStore(LeafFormat format)
    : m_format(format)
{
    m_levels.push_back({NodeTable(format.words(), format.words()), {}});
    reach(tileLevel + 1);
}

void NodeStore::reach(int level)
{
    while (topLevel() < level)
        m_levels.push_back({NodeTable(branchKeyWords, branchWords), {}});
}

ShortResult* NodeStore::reserveShortResults(int level)
{
    PageArray<ShortResult>& results = shortResults(level);
    if (results.size() < table(level).size())
        results.resize(table(level).capacity());
    return results.data();
}

NodeId NodeStore::join(int level, const Quad& quad)
{
    reach(level);
    NodeId id = 0;
    join(level, &quad, {&id, 1});
    return id;
}

NodeId NodeStore::makeLeaf(const LeafFormat::Words& words)
{
    NodeId id = 0;
    table(leafLevel()).intern(words.data(), {&id, 1});
    return id;
}

Square NodeStore::padded(Square root, int level)
{
    for (; root.level < level; ++root.level) {
        const Quad old = children(root);
        const std::array<Quad, 4> corners{{{0, 0, 0, old[0]}, {0, 0, old[1], 0}, {0, old[2], 0, 0}, {old[3], 0, 0, 0}}};
        Quad quad{};
        join(root.level, corners.data(), quad);
        root.id = join(root.level + 1, quad);
    }
    return root;
}

Square NodeStore::trimmed(Square root)
{
    while (root.level > tileLevel + 1) {
        const Quad quad = children(root);
        for (int i = 0; i < 4; ++i) {
            Quad outer = children({root.level - 1, quad[i]});
            outer[3 - i] = 0;
            if (outer != Quad{})
                return root;
        }
        --root.level;
        root.id = join(root.level, inner(root.level, quad));
    }
    return root;
}

std::size_t NodeStore::bytes() const
{
    constexpr std::size_t overhead = NodeTable::worstIndexBytes + sizeof(std::uint32_t); // With a population.
    std::size_t total = m_levels.front().table.size() * ((m_format.words() * sizeof(std::uint32_t)) + overhead);
    for (const Level& level : std::span(m_levels).subspan(1))
        total += level.table.size() * (sizeof(Branch) + sizeof(ShortResult) + overhead);
    return total;
}

} // namespace vivarium::hashlife
