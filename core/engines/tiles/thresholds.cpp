#include "core/engines/tiles/thresholds.h"

#include <algorithm>

namespace vivarium::tiles {

namespace {

/// The totals up to `highest` from which `intervals`, moved up by `offset`, start or stop holding.
std::vector<int> flipsOf(std::vector<RangeRule::Interval> intervals, int offset, int highest)
{
    std::ranges::sort(intervals, {}, &RangeRule::Interval::lowest);
    std::vector<int> flips;
    for (const RangeRule::Interval& interval : intervals) {
        const int first = std::min(interval.lowest, highest + 1) + offset;
        const int end = std::min(interval.highest, highest) + offset + 1;
        if (first >= end)
            continue;
        if (!flips.empty() && first <= flips.back())
            flips.back() = std::max(flips.back(), end);
        else
            flips.insert(flips.end(), {first, end});
    }
    std::erase_if(flips, [&](int total) { return total > highest; });
    return flips;
}

} // namespace

std::vector<Threshold> thresholdsOf(const RangeRule& rule)
{
    int cells = 0;
    for (int dy = -rule.range; dy <= rule.range; ++dy)
        cells += (2 * rule.reach(dy)) + 1;
    const std::vector<int> birth = flipsOf(rule.birth, 0, cells);
    const std::vector<int> survival = flipsOf(rule.survival, rule.countsCentre ? 0 : 1, cells);

    std::vector<Threshold> thresholds(std::max(birth.size(), survival.size()), {cells + 1, cells + 1});
    for (std::size_t i = 0; i < birth.size(); ++i)
        thresholds[i].birth = birth[i];
    for (std::size_t i = 0; i < survival.size(); ++i)
        thresholds[i].survival = survival[i];
    return thresholds;
}

} // namespace vivarium::tiles
