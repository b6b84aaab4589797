#pragma once

// Golly's command-line program as a second opinion. It shares no reader or writer with core.

#include "core/rules/world.h"

#include <QString>

#include <expected>

namespace vivarium::test {

inline constexpr const char* gollyRuleFolder = "/usr/share/golly/Rules";

[[nodiscard]] bool hasBgolly();

/// The cells after that many more generations, or what bgolly said instead. It is asked for every cell that the pattern
/// could reach, so keep that to some tens of thousands. A rule tree is taken from the file of its name in
/// `ruleFolder`, or with no folder is written out for bgolly.
[[nodiscard]] std::expected<Pattern, QString> bgollyAdvance(const World& world, int generations,
                                                            const QString& ruleFolder = {});

} // namespace vivarium::test
