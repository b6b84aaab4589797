#pragma once

#include "core/pattern/node.h"

#include <unordered_map>

namespace vivarium {

/// The nodes that a recursive operation was given. Whoever keeps one keeps the nodes alive too.
template <std::size_t Count>
using NodeKey = std::array<const Node*, Count>;

struct NodeKeyHash {
    template <std::size_t Count>
    std::size_t operator()(const NodeKey<Count>& key) const noexcept
    {
        std::uint64_t hash = 0;
        for (const Node* node : key)
            hash = (hash ^ (hash >> 29) ^ reinterpret_cast<std::uintptr_t>(node)) * 0x9E3779B97F4A7C15U;
        return static_cast<std::size_t>(hash ^ (hash >> 32));
    }
};

/// Remembers an operation's results, so that a node that stands in a million places is worked on once.
template <std::size_t Count, typename Value = NodePtr>
class NodeMemo {
public:
    template <typename Compute>
    Value get(const NodeKey<Count>& key, const Compute& compute)
    {
        if (const auto found = m_values.find(key); found != m_values.end())
            return found->second;
        return m_values.emplace(key, compute()).first->second;
    }

private:
    std::unordered_map<NodeKey<Count>, Value, NodeKeyHash> m_values;
};

/// The branch whose child in each quadrant is `makeChild(quadrant)`.
template <typename MakeChild>
NodePtr branchOf(const MakeChild& makeChild)
{
    return Node::branch({makeChild(0), makeChild(1), makeChild(2), makeChild(3)});
}

} // namespace vivarium
