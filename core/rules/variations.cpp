#include "core/rules/variations.h"

#include "core/rules/notations/block_notation.h"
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
    return withinItsCounts(rule);
}

/// Reversible, and with as many cells after as before, as the best-known ones are.
Rule randomisedBlocks(std::mt19937& random)
{
    BlockRule rule;
    rule.table.back() = BlockRule::full;
    for (const std::vector<std::uint8_t>& alike :
         {std::vector<std::uint8_t>{1, 2, 4, 8}, {3, 5, 6, 9, 10, 12}, {7, 11, 13, 14}}) {
        std::vector<std::uint8_t> results = alike;
        std::ranges::shuffle(results, random);
        for (std::size_t i = 0; i < alike.size(); ++i)
            rule.table[alike[i]] = results[i];
    }
    return namedRule(rule);
}

RangeRule reshaped(const RangeRule& old, int range, RangeRule::Shape shape)
{
    RangeRule rule{std::min(range, RangeRule::maxRangeOf(shape)), shape, old.countsCentre, old.states};
    if (!rule.hasOwnWeights())
        return rule;
    const bool isMask = shape == RangeRule::Shape::Custom;
    rule.weightsTiling = old.tiling();
    if (!isMask) {
        rule.stateWeights = old.stateWeights;
        rule.countsCentre = false;
    }
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.range; dx <= rule.range; ++dx) {
            const bool isCentre = dx == 0 && dy == 0;
            const int weight = old.weight(dx, dy) + (isCentre && old.countsCentre ? 1 : 0);
            rule.weights.push_back(static_cast<std::int8_t>(isMask ? (weight != 0 && !isCentre ? 1 : 0)
                                                                   : std::min(weight, RangeRule::maxWeight)));
        }
    }
    return rule;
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
    const auto* own = std::get_if<NeighbourRule>(&rule.family());
    const NeighbourRule counted = own ? *own : std::get<NeighbourRule>(Rule().family());
    const NeighbourTable table =
        counted.neighbourhood == neighbourhood ? counted.table : tableOf(countsInUse(counted), neighbourhood);
    return namedRule(NeighbourRule{table, neighbourhood, decayStates(rule)});
}

Rule withRange(const Rule& rule, int range, RangeRule::Shape shape)
{
    const auto* own = std::get_if<RangeRule>(&rule.family());
    const RangeRule bosco{
        .range = 5, .countsCentre = true, .states = decayStates(rule), .birth = {{34, 45}}, .survival = {{34, 58}}};
    const RangeRule& old = own ? *own : bosco;
    RangeRule wide = reshaped(old, range, shape);
    wide.birth = old.birth;
    wide.survival = old.survival;
    const double factor = highestCount(wide) / std::max<double>(highestCount(old), 1);
    const auto scaled = [factor](int count) {
        return count == 0 ? 0 : std::max(static_cast<int>(std::lround(count * factor)), 1);
    };
    for (auto* intervals : {&wide.birth, &wide.survival}) {
        for (RangeRule::Interval& interval : *intervals)
            interval = {scaled(interval.lowest), scaled(interval.highest)};
    }
    return withinItsCounts(wide);
}

Rule withStates(const Rule& rule, int states)
{
    const auto ofTable = [states](NeighbourRule counted) {
        counted.states = states;
        return namedRule(counted);
    };
    const auto ofShape = [states](RangeRule wide) {
        wide.states = states;
        if (!wide.stateWeights.empty())
            wide.stateWeights.resize(states);
        return withinItsCounts(std::move(wide));
    };
    return rule.visit(ofTable, ofShape, [&](const BlockRule&) { return rule; }, [&](const TreeRule&) { return rule; });
}

Rule withCellChanged(const RangeRule& rule, Point offset, int change)
{
    using enum RangeRule::Shape;
    const bool hasWeights = rule.shape == Weighted || rule.shape == Gaussian;
    RangeRule drawn = reshaped(rule, rule.columns(), hasWeights ? Weighted : Custom);
    drawn.birth = rule.birth;
    drawn.survival = rule.survival;
    std::int8_t& weight = drawn.weights[((offset.y + drawn.range) * ((2 * drawn.range) + 1)) + offset.x + drawn.range];
    if (hasWeights)
        weight = static_cast<std::int8_t>(std::clamp(weight + change, -RangeRule::maxWeight, RangeRule::maxWeight));
    else if (offset != Point{})
        weight = weight == 0 ? 1 : 0;
    return withinItsCounts(drawn);
}

Rule withinItsCounts(RangeRule rule)
{
    const RangeRule::Interval limits{0, highestCount(rule)};
    rule.birth = movedIntervals(rule.birth, 0, limits);
    rule.survival = movedIntervals(rule.survival, 0, limits);
    return namedRule(std::move(rule));
}

Rule withRandomCounts(const Rule& rule, std::mt19937& random)
{
    return rule.visit([&](const NeighbourRule& own) { return randomisedCounts(own.neighbourhood, own.states, random); },
                      [&](const RangeRule& own) { return randomisedRangeRule(own, random); },
                      [&](const BlockRule&) { return randomisedBlocks(random); },
                      [&](const TreeRule&) { return randomisedCounts(Neighbourhood::Moore, 2, random); });
}

} // namespace vivarium
