#pragma once

#include "core/session/population/population_log.h"

#include <QString>

#include <span>
#include <string>

namespace vivarium {

/// UTF-8 with the columns generation, population and pattern. Numbers are exact, and no spreadsheet takes any part of
/// `name` for a formula.
[[nodiscard]] std::string populationCsv(std::span<const PopulationSample> samples, const QString& name);

} // namespace vivarium
