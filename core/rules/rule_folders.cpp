#include "core/rules/rule_folders.h"

#include <cstdlib>

namespace vivarium {

namespace {

/// `below` inside the folder that an environment variable names; empty if it names none.
std::filesystem::path underVariable(const char* variable, const char* below)
{
    const char* folder = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing here sets variables.
    return folder && *folder != '\0' ? std::filesystem::path(folder) / below : std::filesystem::path();
}

} // namespace

std::filesystem::path userRuleFolder()
{
#if defined(_WIN32)
    return underVariable("APPDATA", "vivarium/rules");
#elif defined(__APPLE__)
    return underVariable("HOME", "Library/Application Support/vivarium/rules");
#else
    const std::filesystem::path chosen = underVariable("XDG_DATA_HOME", "vivarium/rules");
    return chosen.empty() ? underVariable("HOME", ".local/share/vivarium/rules") : chosen;
#endif
}

RuleFolders gollyRuleFolders()
{
#if defined(_WIN32)
    return {underVariable("APPDATA", "Golly/Rules")};
#elif defined(__APPLE__)
    return {underVariable("HOME", "Library/Application Support/Golly/Rules")};
#else
    return {underVariable("HOME", ".golly/Rules"), "/usr/share/golly/Rules"};
#endif
}

RuleFolders defaultRuleFolders()
{
    RuleFolders folders = gollyRuleFolders();
    folders.insert(folders.begin(), userRuleFolder());
    std::erase(folders, std::filesystem::path());
    return folders;
}

RuleFolders ruleFoldersBeside(const std::filesystem::path& patternFile)
{
    RuleFolders folders = defaultRuleFolders();
    folders.insert(folders.begin(), patternFile.has_parent_path() ? patternFile.parent_path() : ".");
    return folders;
}

} // namespace vivarium
