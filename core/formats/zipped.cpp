#include "core/formats/zipped.h"

#include "core/base/text.h"
#include "core/formats/format_limits.h"
#include "core/formats/text/decode.h"
#include "core/rules/tables/rule_file.h"

#include <algorithm>

namespace vivarium {
namespace {

Result<std::string> zippedText(const Archive& archive, const Archive::Entry& entry, std::size_t limit)
{
    const Result<QByteArray> bytes = archive.read(entry, limit);
    std::string storage;
    const Result<std::string_view> text = bytes ? decodeText(viewOf(*bytes), storage) : std::unexpected(bytes.error());
    if (!text)
        return std::unexpected(text.error());
    return std::string(*text);
}

std::unexpected<Error> noSinglePattern(const std::vector<Archive::Entry>& patterns)
{
    if (patterns.empty())
        return fail(ErrorCode::BadInput, translatable("Formats", "The zip file holds no pattern."));
    constexpr std::size_t mostNamed = 30;
    std::string names;
    for (std::size_t i = 0; i < patterns.size() && i <= mostNamed; ++i)
        names += (i > 0 ? ", " : "") + (i < mostNamed ? excerpt(patterns[i].name, 200) : "…");
    return fail(ErrorCode::BadInput,
                translatable("Formats", "Name one of the patterns in the zip file after it, as in FILE.zip/NAME: %1")
                    .arg(names));
}

} // namespace

Result<LoadedFile> readZippedPattern(const Archive& archive, const Archive::Entry& entry, ReadOptions options)
{
    options.findNearbyRule = [&](std::string_view name) -> std::optional<Result<std::string>> {
        std::vector<Archive::Entry> rules = archive.entries(Archive::Kind::Rule);
        const std::string ending = std::string("/").append(name).append(".rule");
        std::erase_if(rules, [&](const Archive::Entry& rule) { return !('/' + rule.name).ends_with(ending); });
        if (rules.empty())
            return std::nullopt;
        const auto nearness = [&](const Archive::Entry& rule) {
            return std::ranges::mismatch(rule.name, entry.name).in1 - rule.name.begin();
        };
        return zippedText(archive, std::ranges::max(rules, {}, nearness), maxRuleFileBytes);
    };
    const Result<QByteArray> bytes = archive.read(entry, maxPatternBytes, options.job);
    Result<LoadedFile> loaded = bytes ? readPattern(viewOf(*bytes), options) : std::unexpected(bytes.error());
    if (!loaded)
        return loaded;
    loaded->format = &zipFormat();
    loaded->entry = entry.name;
    loaded->omissions.push_back(translatable("Formats", "the rest of the zip file"));
    return loaded;
}

Result<LoadedFile> readZippedPattern(const Archive& archive, const ReadOptions& options)
{
    std::vector<Archive::Entry> patterns = archive.entries(Archive::Kind::Pattern);
    if (options.entry.empty() && patterns.size() == 1)
        return readZippedPattern(archive, patterns.front(), options);
    // A note may hold a pattern, if it is asked for.
    for (const auto& entries : {patterns, archive.entries(Archive::Kind::Text)}) {
        if (const auto named = std::ranges::find(entries, options.entry, &Archive::Entry::name); named != entries.end())
            return readZippedPattern(archive, *named, options);
    }
    return noSinglePattern(patterns);
}

Result<QString> readZippedText(const Archive& archive, const Archive::Entry& entry)
{
    const Result<std::string> text = zippedText(archive, entry, maxZippedTextBytes);
    if (!text)
        return std::unexpected(text.error());
    return QString::fromStdString(*text);
}

} // namespace vivarium
