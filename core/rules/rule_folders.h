#pragma once

#include "core/rules/parse_rule.h"

#include <filesystem>

namespace vivarium {

/// Where the user keeps .rule files: `vivarium/rules` in the system's folder for application data. It need not exist.
/// Empty if the system names no such folder.
[[nodiscard]] std::filesystem::path userRuleFolder();

/// The rules that Vivarium ships come before these, so they look the same whether or not Golly is installed.
[[nodiscard]] RuleFolders gollyRuleFolders();

/// The user's folder, then Golly's.
[[nodiscard]] RuleFolders defaultRuleFolders();

/// The folder of `patternFile`, then the default ones.
[[nodiscard]] RuleFolders ruleFoldersBeside(const std::filesystem::path& patternFile);

} // namespace vivarium
