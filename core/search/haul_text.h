#pragma once

#include "core/search/haul.h"

// A haul in Catagolue's text form, with one more kind of line: `@RANGE root first-last`.
namespace vivarium::search {

[[nodiscard]] std::string writeHaul(const Haul& haul);
/// It checks the totals, so a haul that is cut short is refused. One without ranges has the first soups of its root.
[[nodiscard]] Result<Haul> readHaul(std::string_view bytes);

/// As Catagolue spells it, such as "b3s23", where that reads back as the same rule.
[[nodiscard]] std::string catagolueName(const Rule& rule);

} // namespace vivarium::search
