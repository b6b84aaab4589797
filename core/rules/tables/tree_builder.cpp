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

} // namespace vivarium
