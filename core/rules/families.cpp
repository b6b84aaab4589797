#include "core/rules/families.h"

#include "core/rules/square.h"
#include "core/rules/tables/table_matcher.h"

#include <bit>
#include <tuple>

namespace vivarium {

NeighbourTable NeighbourRule::steppingTable(bool oddGeneration) const
{
    if (!table[0])
        return oddTable && oddGeneration ? *oddTable : table;
    const bool backgroundStays = table[square::all];
    const bool aliveBefore = backgroundStays || oddGeneration;
    const bool aliveAfter = backgroundStays || !oddGeneration;
    NeighbourTable stepping;
    for (unsigned cells = 0; cells <= square::all; ++cells)
        stepping[cells] = table[aliveBefore ? cells ^ square::all : cells] != aliveAfter;
    return stepping;
}

std::optional<NeighbourCounts> countsOf(const NeighbourTable& table, Neighbourhood neighbourhood)
{
    NeighbourCounts counts;
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        std::uint16_t& list = (cells & square::centre) != 0 ? counts.survival : counts.birth;
        if (table[cells])
            list |= static_cast<std::uint16_t>(1U << std::popcount(cells & square::neighbours(neighbourhood)));
    }
    if (tableOf(counts, neighbourhood) != table)
        return std::nullopt;
    return counts;
}

NeighbourTable tableOf(NeighbourCounts counts, Neighbourhood neighbourhood)
{
    NeighbourTable table;
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const unsigned list = (cells & square::centre) != 0 ? counts.survival : counts.birth;
        table[cells] = ((list >> std::popcount(cells & square::neighbours(neighbourhood))) & 1U) != 0;
    }
    return table;
}

BlockRule::Table BlockRule::steppingTable(bool oddGeneration) const
{
    if (table[0] == 0)
        return oddTable && oddGeneration ? *oddTable : table;
    const bool backgroundStays = table[full] == full;
    const int before = backgroundStays || oddGeneration ? full : 0;
    const int after = backgroundStays || !oddGeneration ? full : 0;
    Table stepping{};
    for (int block = 0; block <= full; ++block)
        stepping[block] = static_cast<std::uint8_t>(table[block ^ before] ^ after);
    return stepping;
}

State RuleTree::next(const std::array<State, 9>& cells) const
{
    if (matcher)
        return matcher->next(cells);
    std::uint32_t i = root;
    if (corners)
        i = entries[entries[entries[entries[i + cells[0]] + cells[2]] + cells[6]] + cells[8]];
    i = entries[entries[entries[entries[i + cells[1]] + cells[3]] + cells[5]] + cells[7]];
    return static_cast<State>(entries[i + cells[4]]);
}

bool operator==(const RuleTree& a, const RuleTree& b)
{
    const auto parts = [](const RuleTree& tree) {
        return std::tie(tree.states, tree.neighbourhood, tree.corners, tree.root, tree.entries, tree.stateNames,
                        tree.stateColours, tree.icons);
    };
    return parts(a) == parts(b) && (a.matcher && b.matcher ? *a.matcher == *b.matcher : a.matcher == b.matcher);
}

} // namespace vivarium
