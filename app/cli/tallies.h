#pragma once

// How identify and census show the objects that they count.

#include "core/analysis/identity.h"

#include <QJsonArray>
#include <QJsonValue>

namespace vivarium::cli {

/// Null for an empty string.
[[nodiscard]] QJsonValue textOrNull(const std::string& text);
[[nodiscard]] QJsonArray talliesAsJson(std::span<const Tally> tallies);
/// A line for each, with its count, its name and its apgcode in columns.
[[nodiscard]] QStringList talliesAsLines(std::span<const Tally> tallies);

} // namespace vivarium::cli
