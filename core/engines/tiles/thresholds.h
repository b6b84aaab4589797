#pragma once

#include "core/rules/families.h"

#include <vector>

namespace vivarium::tiles {

/// A total of live cells, the centre included, at which a RangeRule's answer flips: one for dead and one for live
/// cells.
struct Threshold {
    int birth = 0;
    int survival = 0;
};

/// A cell is born or survives if its total reaches an odd number of these. None is above the number of cells plus one.
/// The rule must have centred rows.
[[nodiscard]] std::vector<Threshold> thresholdsOf(const RangeRule& rule, bool oddGeneration);

/// The totals up to `highest` from which sorted and merged `intervals`, moved up by `offset`, start or stop holding.
[[nodiscard]] std::vector<int> flipsOf(const std::vector<RangeRule::Interval>& intervals, int offset, int highest);

} // namespace vivarium::tiles
