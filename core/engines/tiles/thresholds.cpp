#include "core/engines/tiles/thresholds.h"

#include <algorithm>

namespace vivarium::tiles {

std::vector<int> flipsOf(const std::vector<RangeRule::Interval>& intervals, int offset, int highest)
{
    std::vector<int> flips;
    for (const RangeRule::Interval& interval : intervals)
        flips.insert(flips.end(), {interval.lowest + offset, interval.highest + offset + 1});
    std::erase_if(flips, [&](int total) { return total > highest; });
    return flips;
}

std::vector<Threshold> thresholdsOf(const RangeRule& rule, bool oddGeneration)
{
    const int cells = rule.totals().highest + 1;
    const RangeRule::Lists lists = rule.steppingLists(oddGeneration);
    const std::vector<int> birth = flipsOf(lists.birth, 0, cells);
    const std::vector<int> survival = flipsOf(lists.survival, 1, cells);

    std::vector<Threshold> thresholds(std::max(birth.size(), survival.size()), {cells + 1, cells + 1});
    for (std::size_t i = 0; i < birth.size(); ++i)
        thresholds[i].birth = birth[i];
    for (std::size_t i = 0; i < survival.size(); ++i)
        thresholds[i].survival = survival[i];
    return thresholds;
}

} // namespace vivarium::tiles
