#include "core/rules/tables/tree_builder.h"

#include "core/rules/square.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace vivarium {

std::span<const unsigned> branchOrder(bool corners)
{
    using namespace square;
    static constexpr std::array order{northWest, northEast, southWest, southEast, north, west, east, south};
    return std::span(order).subspan(corners ? 0 : 4);
}

std::size_t NumberListHash::operator()(const std::vector<std::uint32_t>& numbers) const noexcept
{
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes()});
}

TreeBuilder::TreeBuilder(int states, Neighbourhood neighbourhood)
    : m_tree{.states = states, .neighbourhood = neighbourhood, .corners = neighbourhood != Neighbourhood::VonNeumann}
{
}

std::uint32_t TreeBuilder::node(std::size_t depth, const std::vector<std::uint32_t>& entries)
{
    const std::size_t hash = NumberListHash()(entries);
    for (auto [each, end] = m_nodesByHash[depth].equal_range(hash); each != end; ++each) {
        if (std::ranges::equal(entries, std::span(m_tree.entries).subspan(each->second, entries.size())))
            return each->second;
    }
    const auto start = static_cast<std::uint32_t>(m_tree.entries.size());
    m_tree.entries.insert(m_tree.entries.end(), entries.begin(), entries.end());
    m_nodesByHash[depth].emplace(hash, start);
    return start;
}

RuleTree TreeBuilder::finish(std::uint32_t root) &&
{
    m_tree.root = root;
    return std::move(m_tree);
}

std::vector<std::string> stateNamesOf(std::initializer_list<Message> names)
{
    std::vector<std::string> english(names.size());
    std::ranges::transform(names, english.begin(), &Message::english);
    return english;
}

RuleTree treeOf(int states, Neighbourhood neighbourhood, const SummarisedRule& rule)
{
    TreeBuilder builder(states, neighbourhood);
    std::array<std::unordered_map<std::uint32_t, std::uint32_t>, 9> nodes;
    const auto nodeFor = [&](const auto& self, std::size_t depth, std::uint32_t summary) -> std::uint32_t {
        if (const auto known = nodes[depth].find(summary); known != nodes[depth].end())
            return known->second;
        std::vector<std::uint32_t> entries(states);
        for (int each = 0; each < states; ++each) {
            const auto state = static_cast<State>(each);
            if (depth == builder.order().size()) {
                entries[each] = rule.next(summary, state);
                continue;
            }
            const unsigned cell = builder.order()[depth];
            const bool isSeen = (cell & square::neighbours(neighbourhood)) != 0;
            entries[each] = self(self, depth + 1, rule.add(summary, cell, isSeen ? state : State{0}));
        }
        return nodes[depth][summary] = builder.node(depth, entries);
    };
    const std::uint32_t root = nodeFor(nodeFor, 0, 0);
    return std::move(builder).finish(root);
}

} // namespace vivarium
