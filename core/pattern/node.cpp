#include "core/pattern/node.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace vivarium {

NodePtr Node::leaf(Tile tile)
{
    while (!tile.empty() && tile.back() == Plane{})
        tile.pop_back();
    if (tile.empty())
        return nullptr;
    tile.shrink_to_fit();
    const int population = countBits(tile.size() == 1 ? tile.front() : occupied(tile));
    return std::make_shared<const Node>(Key{}, std::move(tile), population);
}

NodePtr Node::branch(Quadrants children)
{
    if (children == Quadrants{})
        return nullptr;
    return std::make_shared<const Node>(Key{}, std::move(children));
}

Node::Node(Key, Tile tile, int population)
    : m_planeCount(static_cast<int>(tile.size()))
    , m_population(population)
    , m_tile(std::move(tile))
{
}

Node::Node(Key, Quadrants children)
    : m_children(std::move(children))
{
    for (const NodePtr& child : m_children) {
        if (!child)
            continue;
        assert(m_level == tileLevel || m_level == child->level() + 1);
        m_level = child->level() + 1;
        m_planeCount = std::max(m_planeCount, child->planeCount());
        m_population += std::min(child->population(), uncounted - m_population);
    }
}

std::size_t Node::ownBytes() const
{
    constexpr std::size_t allocationOverhead = 32;
    return sizeof(Node) + allocationOverhead + (m_tile.size() * sizeof(Plane));
}

const Quadrants& childrenOf(const NodePtr& node)
{
    static const Quadrants none;
    return node ? node->children() : none;
}

} // namespace vivarium
