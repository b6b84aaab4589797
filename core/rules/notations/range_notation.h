#pragma once

// Larger than Life, as in `R5,C0,M1,S34..58,B34..45,NM` or `5,34,45,34,58`, and HROT, as in `R2,C2,S6-9,12,B7-8,NN`.
// Catagolue writes them as `r5b34t45s34t58` and `r2b000008s03ff00`.

#include "core/rules/rule.h"

#include <string>
#include <vector>

namespace vivarium {

/// The rule under its canonical name: Larger than Life where each list is one interval, or else HROT. Intervals are
/// sorted and merged, and HROT is restated so that it does not count the centre. It must not alternate.
[[nodiscard]] Rule namedRule(RangeRule rule);

/// The highest count that the lists may name.
[[nodiscard]] int highestCount(const RangeRule& rule);

/// As in `6-9,12`.
[[nodiscard]] std::string spellIntervals(const std::vector<RangeRule::Interval>& intervals);

} // namespace vivarium
