#pragma once

#include "core/rules/parse_rule.h"

#include <filesystem>
#include <vector>

namespace vivarium {

/// Where to look for `Name.rule`, in order.
using RuleFolders = std::vector<std::filesystem::path>;

/// The user's own, which is `vivarium/rules` in the system's folder for application data, and then Golly's.
[[nodiscard]] RuleFolders defaultRuleFolders();

/// The folder of `patternFile`, then the default ones.
[[nodiscard]] RuleFolders ruleFoldersBeside(const std::filesystem::path& patternFile);

/// Looks in `folders`, and then among the rules that Vivarium ships. Those come before Golly's folders, so they look
/// the same whether or not Golly is installed. A name is only ever a plain file name.
[[nodiscard]] RuleFinder ruleFinder(RuleFolders folders);
/// The same, and last of all it finds the table that `own` carries.
[[nodiscard]] RuleFinder ruleFinder(RuleFolders folders, const Rule& own);

/// Whether a reader with these folders gets the rule by its name alone, here and on other computers: it has no table,
/// or the very one that Vivarium or Golly ships, and no other file of that name is in the way.
[[nodiscard]] bool isKnownByName(const Rule& rule, const RuleFolders& folders);

} // namespace vivarium
