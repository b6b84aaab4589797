#include "core/formats/rule_folders.h"

#include "core/formats/embedded_rule.h"
#include "core/formats/files/files.h"
#include "core/formats/files/golly_folder.h"
#include "core/formats/text/decode.h"
#include "core/rules/tables/rule_file.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace vivarium {

namespace {

/// People add their own rules to a Golly that they have unpacked, but not to this one.
constexpr const char* packagedGollyRules = "/usr/share/golly/Rules";

std::filesystem::path dataFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
}

RuleFolders gollyRuleFolders()
{
#if defined(Q_OS_WIN)
    RuleFolders folders{toPath(qEnvironmentVariable("APPDATA")) / "Golly/Rules"};
#elif defined(Q_OS_MACOS)
    RuleFolders folders{dataFolder() / "Golly/Rules"};
#else
    RuleFolders folders{toPath(QDir::homePath()) / ".golly/Rules"};
#endif
    static const QString installed = installedGollyWith(QStringLiteral("Rules"));
    if (!installed.isEmpty())
        folders.push_back(toPath(installed) / "Rules");
    if (folders.back() != packagedGollyRules)
        folders.emplace_back(packagedGollyRules);
    return folders;
}

/// Names come from pattern files, so they must not lead out of a folder. Only ASCII converts to a path everywhere.
bool isPlainFileName(std::string_view name)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '/' && c != '\\' && c != ':'; };
    return !name.empty() && name.size() <= 250 && std::ranges::all_of(name, isPlain);
}

Result<std::string> readRuleText(std::string_view name, const std::filesystem::path& file)
{
    const Result<QByteArray> bytes = readWholeFile(file, maxRuleFileBytes);
    if (!bytes && bytes.error().code == ErrorCode::OverLimit)
        return ruleFileTooLarge(name);
    std::string storage;
    const Result<std::string_view> text = bytes ? decodeText(viewOf(*bytes), storage) : std::unexpected(bytes.error());
    if (!text)
        return fail(text.error().code,
                    translatable("RuleFiles", "%1 cannot be read.").arg(std::string(name) + ".rule"));
    return std::string(*text);
}

} // namespace

RuleFolders defaultRuleFolders()
{
    RuleFolders folders = gollyRuleFolders();
    folders.insert(folders.begin(), dataFolder() / "vivarium/rules");
    return folders;
}

RuleFolders ruleFoldersBeside(const std::filesystem::path& patternFile)
{
    RuleFolders folders = defaultRuleFolders();
    folders.insert(folders.begin(), patternFile.has_parent_path() ? patternFile.parent_path() : ".");
    return folders;
}

RuleFinder ruleFinder(RuleFolders folders)
{
    return [folders = std::move(folders)](std::string_view name) -> std::optional<Result<std::string>> {
        if (!isPlainFileName(name))
            return std::nullopt;
        std::optional<Result<std::string>> ours = findShippedRule(name);
        for (const std::filesystem::path& folder : folders) {
            const std::filesystem::path file = folder / (std::string(name) + ".rule");
            const bool comesAfterOurs = ours && std::ranges::count(gollyRuleFolders(), folder) != 0;
            if (std::error_code unknown; !comesAfterOurs && std::filesystem::is_regular_file(file, unknown))
                return readRuleText(name, file);
        }
        return ours;
    };
}

RuleFinder ruleFinder(RuleFolders folders, const Rule& own)
{
    return [find = ruleFinder(std::move(folders)), own](std::string_view name) {
        std::optional<Result<std::string>> text = find(name);
        if (!text && name == own.name() && !own.table().empty())
            text = std::string(own.table());
        return text;
    };
}

bool isKnownByName(const Rule& rule, const RuleFolders& folders)
{
    const auto isFoundIn = [&rule](const RuleFolders& searched) {
        const auto text = findWholeRuleText(rule.name(), ruleFinder(searched));
        return text && *text && ruleSection(rule.name(), **text) == ruleSection(rule.name(), rule.table());
    };
    return rule.table().empty() ||
           (!meansTheSameEverywhere(rule.name()) && isFoundIn({packagedGollyRules}) && isFoundIn(folders));
}

} // namespace vivarium
