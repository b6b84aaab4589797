#include "core/rules/range_rule.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace vivarium {

namespace {

using Totals = std::vector<RangeRule::Interval>;

Totals allTotalsBut(const Totals& intervals, RangeRule::Interval limits)
{
    Totals others;
    for (const auto [lowest, highest] : mergedIntervals(intervals)) {
        if (lowest > limits.lowest)
            others.push_back({limits.lowest, lowest - 1});
        limits.lowest = highest + 1;
    }
    if (limits.lowest <= limits.highest)
        others.push_back(limits);
    return others;
}

Totals mirroredTotals(Totals intervals, int whole)
{
    for (RangeRule::Interval& each : intervals)
        each = {whole - each.highest, whole - each.lowest};
    return mergedIntervals(std::move(intervals));
}

bool isInShape(const RangeRule& rule, int dx, int dy)
{
    using enum RangeRule::Shape;
    const int across = std::abs(dx);
    const int down = std::abs(dy);
    switch (rule.shape) {
    case Cross:
        return dx == 0 || dy == 0;
    case Saltire:
        return across == down;
    case Star:
        return dx == 0 || dy == 0 || across == down;
    case Hash:
        return across == 1 || down == 1;
    case Checkerboard:
        return (across + down) % 2 == 1;
    case AlignedCheckerboard:
        return (across + down) % 2 == 0;
    case Hexagon:
        return std::abs(dx - dy) <= rule.range;
    case Asterisk:
        return dx == 0 || dy == 0 || dx == dy;
    case Tripod:
        return (dx == 0 && dy < 0) || (dy == 0 && dx < 0) || (dx == dy && dx > 0);
    case Triangle:
        return across <= (2 * rule.range) - down + (dy < 0 ? 1 : 0);
    default:
        return across <= rule.reach(dy);
    }
}

} // namespace

int RangeRule::maxRangeOf(Shape shape)
{
    if (shape == Shape::Custom || shape == Shape::Weighted)
        return 99;
    if (shape == Shape::Gaussian)
        return 50;
    return shape == Shape::Triangle ? maxRange / 2 : maxRange;
}

Tiling RangeRule::tiling() const
{
    if (shape == Shape::Hexagon || shape == Shape::Asterisk || shape == Shape::Tripod)
        return Tiling::Hexagonal;
    return shape == Shape::Triangle ? Tiling::Triangular : weightsTiling;
}

int RangeRule::weight(int dx, int dy) const
{
    if (std::abs(dx) > columns() || std::abs(dy) > range)
        return 0;
    if (hasOwnWeights())
        return weights[((dy + range) * ((2 * range) + 1)) + dx + range];
    if (shape == Shape::Gaussian)
        return (range + 1 - std::abs(dx)) * (range + 1 - std::abs(dy));
    return (dx != 0 || dy != 0) && isInShape(*this, dx, dy) ? 1 : 0;
}

int RangeRule::stateWeight(int state) const
{
    if (stateWeights.empty())
        return state == 1 ? 1 : 0;
    return stateWeights[state];
}

RangeRule::Interval RangeRule::totals() const
{
    Interval sums{0, hasCentredRows() ? -1 : 0};
    for (int dy = -range; dy <= range; ++dy) {
        if (hasCentredRows()) {
            sums.highest += (2 * reach(dy)) + 1;
            continue;
        }
        for (int dx = -columns(); dx <= columns(); ++dx) {
            const int own = weight(dx, dy);
            (own < 0 ? sums.lowest : sums.highest) += own;
        }
    }
    const int heaviest = stateWeights.empty() ? 1 : std::ranges::max(stateWeights);
    return {sums.lowest * heaviest, sums.highest * heaviest};
}

int RangeRule::reach(int dy) const
{
    if (shape == Shape::Diamond)
        return range - std::abs(dy);
    if (shape == Shape::Circle || shape == Shape::Euclidean)
        return static_cast<int>(std::sqrt((range * range) + (shape == Shape::Circle ? range : 0) - (dy * dy)));
    return range;
}

bool RangeRule::isBornAtZero() const
{
    return holds(birth, 0);
}

RangeRule::Lists RangeRule::steppingLists(bool oddGeneration) const
{
    const Interval limits = totals();
    Lists lists = odd && oddGeneration ? *odd : Lists{birth, survival};
    lists = {mergedIntervals(movedIntervals(lists.birth, 0, limits)),
             mergedIntervals(movedIntervals(lists.survival, countsCentre ? -1 : 0, limits))};
    if (states > 2 || !isBornAtZero())
        return lists;

    // On a live background a stored total of k stands for `whole` - k, and a stored dead cell for a live one.
    const int whole = limits.lowest + limits.highest;
    const bool backgroundStays = holds(lists.survival, whole);
    if (backgroundStays || oddGeneration)
        lists = {mirroredTotals(lists.survival, whole), mirroredTotals(lists.birth, whole)};
    if (backgroundStays || !oddGeneration)
        lists = {allTotalsBut(lists.birth, limits), allTotalsBut(lists.survival, limits)};
    return lists;
}

bool holds(const Totals& intervals, int total)
{
    return std::ranges::any_of(intervals, [total](auto each) { return each.lowest <= total && total <= each.highest; });
}

Totals mergedIntervals(Totals intervals)
{
    std::ranges::sort(intervals, {}, &RangeRule::Interval::lowest);
    Totals merged;
    for (const auto& interval : intervals) {
        if (!merged.empty() && interval.lowest <= merged.back().highest + 1)
            merged.back().highest = std::max(merged.back().highest, interval.highest);
        else
            merged.push_back(interval);
    }
    return merged;
}

Totals movedIntervals(const Totals& intervals, int by, RangeRule::Interval limits)
{
    Totals result;
    for (const auto [lowest, highest] : intervals) {
        const RangeRule::Interval moved{std::max(lowest + by, limits.lowest), std::min(highest + by, limits.highest)};
        if (moved.lowest <= moved.highest)
            result.push_back(moved);
    }
    return result;
}

} // namespace vivarium
