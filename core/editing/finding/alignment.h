#pragma once

#include "core/base/job.h"
#include "core/pattern/pattern.h"
#include "core/rules/rule.h"

namespace vivarium {

/// How many cells are set in both, and in the same state.
[[nodiscard]] BigInt countAgreeing(const Pattern& a, const Pattern& b);

/// The shift of `moved` that lays it best on `fixed`, round a torus if the rule has one. It is zero unless that is
/// clearly better than no shift. It costs in line with the distinct nodes, and after Cancel it means nothing.
[[nodiscard]] Point shiftToAlign(const Pattern& fixed, const Pattern& moved, const Rule& rule, const Job& job = {});

/// `cells` after such a shift.
[[nodiscard]] Pattern shiftedOnGrid(const Pattern& cells, Point shift, const Topology& grid);

} // namespace vivarium
