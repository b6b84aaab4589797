#pragma once

// Under most rules a pattern behaves alike anywhere. Triangles and Margolus blocks repeat only every second cell.

#include "core/rules/rule.h"

namespace vivarium {

[[nodiscard]] bool mindsPosition(const Rule& rule);
/// Whether a pattern behaves the same after that shift.
[[nodiscard]] bool keepsParity(const Rule& rule, Point shift);
/// The nearest shift that does, and is no longer.
[[nodiscard]] Point shiftKeepingParity(const Rule& rule, Point shift);
/// The nearest cell, at or before `cell`, that is to the rule what (0, 0) is on the unbounded plane.
[[nodiscard]] Point evenCorner(const Rule& rule, Point cell);

} // namespace vivarium
