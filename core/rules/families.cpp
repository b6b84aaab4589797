#include "core/rules/families.h"

#include "core/rules/square.h"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace vivarium {

NeighbourTable NeighbourRule::steppingTable(bool oddGeneration) const
{
    if (!table[0])
        return table;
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

int RangeRule::reach(int dy) const
{
    if (shape == Shape::Diamond)
        return range - std::abs(dy);
    if (shape == Shape::Circle)
        return static_cast<int>(std::sqrt((range * range) + range - (dy * dy)));
    return range;
}

} // namespace vivarium
