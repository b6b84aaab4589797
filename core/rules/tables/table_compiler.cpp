// A table becomes a tree as a regular expression becomes a deterministic automaton. A "remainder" is what is left of a
// row once some cells are read: a list of state sets that ends in the result. A tree node stands for the remainders
// that still match, in the table's order, and equal lists of them give the same node, so the work follows the number
// of different situations and not the number of neighbourhoods. Rows that differ only in cells already read share their
// remainder. Under `permute` a cell may meet any of the sets that are left, so permutations are never written out.

#include "core/rules/tables/table_compiler.h"

#include "core/rules/tables/tree_builder.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace vivarium {

namespace {

using Remainders = std::vector<std::uint32_t>;

/// A cell in `set` leaves the remainder `rest`.
struct RemainderStep {
    std::uint32_t set = 0;
    std::uint32_t rest = 0;
};

/// Gives each distinct remainder a number. Those below 256 are bare results.
class RemainderPool {
public:
    struct Remainder {
        RemainderStep first;
        std::uint8_t length = 0;
        State result = 0;
        bool matchesAll = true;
    };

    explicit RemainderPool(const TransitionTable& table)
        : m_permutes(table.permutes)
    {
        for (int result = 0; result < 256; ++result)
            m_remainders.push_back({.result = static_cast<State>(result)});
        for (const StateSet& set : table.sets)
            m_isWildcard.push_back(std::cmp_equal(set.count(), table.states));
    }

    [[nodiscard]] std::size_t size() const { return m_remainders.size(); }
    [[nodiscard]] const Remainder& operator[](std::uint32_t number) const { return m_remainders[number]; }

    std::uint32_t prepend(std::uint32_t set, std::uint32_t rest)
    {
        const auto [found, isNew] =
            m_numbers.try_emplace((std::uint64_t{set} << 32) | rest, static_cast<std::uint32_t>(size()));
        if (isNew) {
            const Remainder tail = m_remainders[rest];
            m_remainders.push_back({{set, rest},
                                    static_cast<std::uint8_t>(tail.length + 1),
                                    tail.result,
                                    tail.matchesAll && m_isWildcard[set]});
        }
        return found->second;
    }

    /// Adds the ways in which the next cell can be read.
    void appendSteps(std::uint32_t number, std::vector<RemainderStep>& steps)
    {
        const Remainder remainder = m_remainders[number];
        const bool hasChoice = m_permutes && remainder.length > 2; // The centre is always last.
        if (!hasChoice) {
            steps.push_back(remainder.first);
            return;
        }
        auto found = m_choices.find(number);
        if (found == m_choices.end()) {
            std::vector<RemainderStep> choices;
            appendSteps(remainder.first.rest, choices);
            std::erase_if(choices, [&](RemainderStep step) { return step.set == remainder.first.set; });
            for (RemainderStep& step : choices)
                step.rest = prepend(remainder.first.set, step.rest);
            choices.push_back(remainder.first);
            found = m_choices.emplace(number, std::move(choices)).first;
        }
        steps.insert(steps.end(), found->second.begin(), found->second.end());
    }

private:
    bool m_permutes;
    std::vector<bool> m_isWildcard;
    std::vector<Remainder> m_remainders;
    std::unordered_map<std::uint64_t, std::uint32_t> m_numbers;
    std::unordered_map<std::uint32_t, std::vector<RemainderStep>> m_choices;
};

class TableCompiler {
public:
    explicit TableCompiler(const TransitionTable& table)
        : m_table(table)
        , m_pool(table)
        , m_builder(table.states, table.neighbourhood)
        , m_setMarks(table.sets.size())
    {
        for (const StateSet& set : table.sets) {
            auto& members = m_members.emplace_back();
            for (int state = 0; state < table.states; ++state) {
                if (set[state])
                    members.push_back(static_cast<State>(state));
            }
        }
    }

    std::optional<RuleTree> run() &&
    {
        std::vector<std::size_t> columns;
        for (const unsigned cell : m_builder.order()) {
            if (const auto found = std::ranges::find(m_table.neighbours, cell); found != m_table.neighbours.end())
                columns.insert(columns.begin(), static_cast<std::size_t>(found - m_table.neighbours.begin()));
        }
        Remainders rows;
        for (const TransitionTable::Row& row : m_table.rows) {
            std::vector<std::uint32_t> sets(columns.size());
            std::ranges::transform(columns, sets.begin(), [&row](std::size_t each) { return row.neighbours[each]; });
            if (m_table.permutes)
                std::ranges::sort(sets);
            std::uint32_t remainder = m_pool.prepend(row.centre, row.result);
            for (const std::uint32_t set : sets)
                remainder = m_pool.prepend(set, remainder);
            rows.push_back(remainder);
            if (isOverLimit())
                return std::nullopt;
        }
        const std::uint32_t root = nodeFor(0, std::move(rows));
        if (isOverLimit())
            return std::nullopt;
        return std::move(m_builder).finish(root);
    }

private:
    /// In steps of about the cost of looking at one remainder.
    static constexpr std::size_t maxWork = 50'000'000;
    static constexpr std::size_t workOfLookup = 60;
    static constexpr std::size_t maxRemainders = 3'000'000;
    static constexpr std::size_t maxNumbersKept = 50'000'000;

    [[nodiscard]] bool isOverLimit() const
    {
        return m_work > maxWork || m_numbersKept > maxNumbersKept || m_pool.size() > maxRemainders ||
               m_builder.entryCount() > maxTreeEntries;
    }

    /// Drops what cannot win and sorts where order cannot matter, so that more lists are equal.
    void normalise(Remainders& remainders)
    {
        m_remainderMarks.resize(m_pool.size());
        ++m_mark;
        std::size_t kept = 0;
        for (const std::uint32_t each : remainders) {
            if (std::exchange(m_remainderMarks[each], m_mark) == m_mark)
                continue;
            const bool endsList = m_pool[each].matchesAll;
            while (endsList && kept > 0 && m_pool[remainders[kept - 1]].result == m_pool[each].result)
                --kept;
            remainders[kept++] = each;
            if (endsList)
                break;
        }
        remainders.resize(kept);
        for (auto run = remainders.begin(); run != remainders.end();) {
            const auto end = std::find_if(run, remainders.end(), [this, result = m_pool[*run].result](auto each) {
                return m_pool[each].result != result;
            });
            std::sort(run, end);
            run = end;
        }
    }

    std::uint32_t nodeFor(std::size_t depth, Remainders remainders)
    {
        m_work += workOfLookup + (4 * remainders.size());
        if (isOverLimit())
            return 0;
        normalise(remainders);
        if (const auto found = m_nodes[depth].find(remainders); found != m_nodes[depth].end())
            return found->second;

        std::vector<std::uint32_t> entries;
        if (depth == m_builder.order().size())
            entries = resultsOf(remainders);
        else if (std::ranges::count(m_table.neighbours, m_builder.order()[depth]) == 0)
            entries.assign(m_table.states, nodeFor(depth + 1, remainders));
        else
            entries = childrenFor(depth, remainders);
        const std::uint32_t node = m_builder.node(depth, entries);
        m_work += workOfLookup + (2 * entries.size());
        m_numbersKept += remainders.capacity() + 24;
        m_nodes[depth].emplace(std::move(remainders), node);
        return node;
    }

    std::vector<std::uint32_t> resultsOf(const Remainders& remainders)
    {
        std::vector<std::uint32_t> results(m_table.states);
        for (std::uint32_t state = 0; state < results.size(); ++state)
            results[state] = state;
        for (std::size_t index = remainders.size(); index-- > 0;) {
            const auto& remainder = m_pool[remainders[index]];
            for (const State state : m_members[remainder.first.set])
                results[state] = remainder.result;
            m_work += m_members[remainder.first.set].size() / 2;
        }
        return results;
    }

    /// For each state, a number that it shares with the states that none of `steps` tells apart from it.
    std::vector<std::uint64_t> signatures(const std::vector<RemainderStep>& steps)
    {
        std::vector<std::uint64_t> result(m_table.states);
        std::uint64_t nextSignature = 1;
        std::vector<std::pair<std::uint64_t, std::uint64_t>> renamed;
        ++m_mark;
        for (const RemainderStep step : steps) {
            if (std::exchange(m_setMarks[step.set], m_mark) == m_mark)
                continue;
            const std::uint64_t firstNew = nextSignature;
            renamed.resize(nextSignature);
            for (const State state : m_members[step.set]) {
                auto& [round, signature] = renamed[result[state]];
                if (std::exchange(round, firstNew) != firstNew)
                    signature = nextSignature++;
                result[state] = signature;
            }
            m_work += m_members[step.set].size();
        }
        return result;
    }

    std::vector<std::uint32_t> childrenFor(std::size_t depth, const Remainders& remainders)
    {
        std::vector<RemainderStep> steps;
        for (const std::uint32_t each : remainders)
            m_pool.appendSteps(each, steps);
        const std::vector<std::uint64_t> groups = signatures(steps);
        std::vector<std::optional<std::uint32_t>> childOfGroup(std::ranges::max(groups) + 1);
        std::vector<std::uint32_t> children(groups.size());
        for (std::size_t state = 0; state < children.size() && !isOverLimit(); ++state) {
            auto& child = childOfGroup[groups[state]];
            if (!child) {
                Remainders next;
                for (const RemainderStep step : steps) {
                    if (m_table.sets[step.set][state])
                        next.push_back(step.rest);
                }
                m_work += steps.size();
                child = nodeFor(depth + 1, std::move(next));
            }
            children[state] = *child;
        }
        return children;
    }

    const TransitionTable& m_table;
    RemainderPool m_pool;
    TreeBuilder m_builder;
    std::vector<std::vector<State>> m_members;
    std::array<std::unordered_map<Remainders, std::uint32_t, NumberListHash>, 9> m_nodes;
    /// What was met in the current pass holds `m_mark`.
    std::vector<std::uint32_t> m_setMarks;
    std::vector<std::uint32_t> m_remainderMarks;
    std::uint32_t m_mark = 0;
    std::size_t m_work = 0;
    std::size_t m_numbersKept = 0;
};

} // namespace

std::optional<RuleTree> compileTable(const TransitionTable& table)
{
    return TableCompiler(table).run();
}

} // namespace vivarium
