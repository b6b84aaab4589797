#include "core/rules/variations.h"

#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/notations/range_notation.h"

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

/// A tree's states have their own meanings, which counts cannot keep.
int decayStates(const Rule& rule)
{
    return rule.decays() ? rule.stateCount() : 2;
}

/// The counts of which any arrangement is in the table.
NeighbourCounts countsInUse(const NeighbourRule& rule)
{
    NeighbourCounts counts;
    for (std::uint16_t bit = 1; bit <= 256; bit *= 2) {
        if ((rule.table & tableOf({.birth = bit}, rule.neighbourhood)).any())
            counts.birth |= bit;
        if ((rule.table & tableOf({.survival = bit}, rule.neighbourhood)).any())
            counts.survival |= bit;
    }
    return counts;
}

Rule randomisedRangeRule(RangeRule rule, std::mt19937& random)
{
    const int most = highestCount(rule);
    const auto share = [&](double from, double to) {
        return static_cast<int>(std::lround(most * std::uniform_real_distribution(from, to)(random)));
    };
    const int birth = std::max(share(0.2, 0.36), 1);
    const int survival = std::max(birth - share(0, 0.08), 0);
    rule.birth = {{birth, birth + share(0.05, 0.2)}};
    rule.survival = {{survival, survival + share(0.12, 0.35)}};
    return namedRule(rule);
}

Rule randomisedCounts(Neighbourhood neighbourhood, int states, std::mt19937& random)
{
    const auto someBits = [&random] { return static_cast<unsigned>(random() & 0x1FFU); };
    // The lowest birth count decides the most: below these, everything explodes, and above them nothing can grow.
    unsigned lowestBirth = neighbourhood == Neighbourhood::Moore ? 3 : 2;
    if (neighbourhood == Neighbourhood::VonNeumann || (states > 2 && someBits() % 2 == 0))
        --lowestBirth;
    const unsigned rarely = someBits();
    const NeighbourCounts counts{static_cast<std::uint16_t>(((rarely & someBits()) | 1U) << lowestBirth),
                                 static_cast<std::uint16_t>(someBits())};
    return namedRule(NeighbourRule{tableOf(counts, neighbourhood), neighbourhood, states});
}

} // namespace

Rule withNeighbourhood(const Rule& rule, Neighbourhood neighbourhood)
{
    const auto life = std::get<NeighbourRule>(Rule().family());
    const NeighbourRule counted =
        rule.visit([](const NeighbourRule& own) { return own; }, [&](const RangeRule&) { return life; },
                   [&](const TreeRule&) { return life; });
    const NeighbourTable table =
        counted.neighbourhood == neighbourhood ? counted.table : tableOf(countsInUse(counted), neighbourhood);
    return namedRule(NeighbourRule{table, neighbourhood, decayStates(rule)});
}

Rule withRange(const Rule& rule, int range, RangeRule::Shape shape)
{
    const auto bosco = [states = decayStates(rule)] {
        return RangeRule{
            .range = 5, .countsCentre = true, .states = states, .birth = {{34, 45}}, .survival = {{34, 58}}};
    };
    RangeRule wide = rule.visit([&](const NeighbourRule&) { return bosco(); }, [](const RangeRule& own) { return own; },
                                [&](const TreeRule&) { return bosco(); });
    const double cellsBefore = highestCount(wide);
    wide.range = range;
    wide.shape = shape;
    const double factor = highestCount(wide) / cellsBefore;
    const auto scaled = [factor](int count) {
        return count == 0 ? 0 : std::max(static_cast<int>(std::lround(count * factor)), 1);
    };
    for (auto* intervals : {&wide.birth, &wide.survival}) {
        for (RangeRule::Interval& interval : *intervals)
            interval = {scaled(interval.lowest), scaled(interval.highest)};
    }
    return namedRule(wide);
}

Rule withRandomCounts(const Rule& rule, std::mt19937& random)
{
    return rule.visit([&](const NeighbourRule& own) { return randomisedCounts(own.neighbourhood, own.states, random); },
                      [&](const RangeRule& own) { return randomisedRangeRule(own, random); },
                      [&](const TreeRule&) { return randomisedCounts(Neighbourhood::Moore, 2, random); });
}

} // namespace vivarium
