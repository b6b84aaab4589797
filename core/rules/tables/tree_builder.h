#pragma once

#include "core/base/result.h"
#include "core/rules/families.h"

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace vivarium {

/// The largest tree that a rule file may hold or compile to.
inline constexpr std::size_t maxTreeEntries = std::size_t{1} << 24;

/// The neighbours that a RuleTree branches on, in its order, as bits of `square`. The centre follows them.
[[nodiscard]] std::span<const unsigned> branchOrder(bool corners);

struct NumberListHash {
    std::size_t operator()(const std::vector<std::uint32_t>& numbers) const noexcept;
};

/// Assembles a RuleTree from its leaves up, keeping each distinct node once.
class TreeBuilder {
public:
    TreeBuilder(int states, Neighbourhood neighbourhood);

    /// The neighbours that the tree will branch on.
    [[nodiscard]] std::span<const unsigned> order() const { return branchOrder(m_tree.corners); }
    [[nodiscard]] std::size_t entryCount() const { return m_tree.entries.size(); }

    /// A node with one entry for each state, `depth` branches below the root. At `order().size()` they are new states.
    [[nodiscard]] std::uint32_t node(std::size_t depth, const std::vector<std::uint32_t>& entries);
    [[nodiscard]] RuleTree finish(std::uint32_t root) &&;

private:
    RuleTree m_tree;
    std::array<std::unordered_multimap<std::size_t, std::uint32_t>, 9> m_nodesByHash;
};

/// A rule that looks at its neighbours one by one, and keeps of them only a number. That starts as 0.
struct SummarisedRule {
    /// The summary once the neighbour at `cell`, a bit of `square`, is known too. Those outside the neighbourhood are
    /// given as state 0.
    std::function<std::uint32_t(std::uint32_t summary, unsigned cell, State state)> add;
    std::function<State(std::uint32_t summary, State centre)> next;
};

/// The names of a built-in rule's states stay English in the rule, and are translated where they are shown.
[[nodiscard]] std::vector<std::string> stateNamesOf(std::initializer_list<Message> names);

/// Costs in line with the number of different summaries.
[[nodiscard]] RuleTree treeOf(int states, Neighbourhood neighbourhood, const SummarisedRule& rule);

} // namespace vivarium
