#pragma once

#include "core/continuous/field.h"

namespace vivarium::test {

/// The reference for continuous engines: one step in double precision, cell by cell, straight from the formulas.
[[nodiscard]] std::vector<double> naiveFieldStep(const FieldWorld& world);

} // namespace vivarium::test
