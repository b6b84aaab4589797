// The writing half of formats.h.

#include "core/formats/codec.h"
#include "core/formats/embedded_rule.h"
#include "core/formats/files/files.h"
#include "core/formats/files/gzip.h"
#include "core/formats/format_limits.h"
#include "core/formats/viewer_script.h"
#include "core/rules/history_states.h"

#include <algorithm>
#include <new>
#include <unordered_set>

namespace vivarium {
namespace {

/// What the cells may take of a file, whatever comments and table come with them.
constexpr std::size_t maxCellBytes = maxPatternBytes - (std::size_t{64} << 20);

Result<void> writeToSink(const PatternFile& file, const Format& format, bool withTable, const ByteSink& sink,
                         const Job& job)
try {
    const Rule& rule = file.world.rule;
    Output output(sink, job, withTable && !rule.table().empty() ? ruleSection(rule.name(), rule.table()) : "");
    PatternFile held = file;
    if (!format.codec->abilities.rule)
        held.world.pattern = carriedOver(file.world, Rule());
    if (auto written = format.codec->write(held, output); !written)
        return written;
    return output.finish();
} catch (const std::bad_alloc&) {
    return noMemoryForFile();
}

Result<std::string> writeToString(const PatternFile& file, const Format& format, const Job& job, Tables tables)
{
    std::string text;
    const auto append = [&](std::string_view bytes) {
        text += bytes;
        return Result<void>();
    };
    const bool withTable = tables == Tables::Always || !isKnownByName(file.world.rule, defaultRuleFolders());
    if (auto written = writeToSink(file, format, withTable, append, job); !written)
        return std::unexpected(written.error());
    return text;
}

template <typename T>
bool isTooLarge(const Result<T>& written)
{
    return !written && written.error().code == ErrorCode::OverLimit;
}

std::unexpected<Error> tooLargeForAnyFile()
{
    return fail(ErrorCode::OverLimit,
                translatable("Formats", "That many irregular cells would be too large for a file of any format."));
}

bool surelyFitsRle(const Pattern& pattern)
{
    // In each row of a leaf: two letters a cell at most, and the counts of a gap and of empty rows.
    const int planes = pattern.root()->planeCount();
    const BigInt leaves = pattern.leafCount();
    const int bytesPerLeaf = tileSide * ((planes > 4 ? 2 * tileSide : tileSide) + 42);
    return pattern.level() < 58 && leaves * planes <= toBigUnsigned(maxPlanes) &&
           leaves * bytesPerLeaf <= toBigUnsigned(maxCellBytes);
}

/// The most lines that the nodes below take in a macrocell, other than those in `seen`.
std::size_t macrocellLines(const NodePtr& node, std::size_t perLeaf, std::unordered_set<const Node*>& seen)
{
    if (!node || !seen.insert(node.get()).second)
        return 0;
    if (node->isLeaf())
        return std::min<std::size_t>(perLeaf, tileLevel * node->population());
    std::size_t lines = 1;
    for (const NodePtr& child : node->children())
        lines += macrocellLines(child, perLeaf, seen);
    return lines;
}

bool isFarWithinMacrocell(const World& world)
{
    const Pattern& pattern = world.pattern;
    if (pattern.level() >= Pattern::maxLevel - 2)
        return false;
    if (pattern.population() * pattern.level() <= toBigUnsigned(maxPlanes / 8))
        return true;
    // A macrocell's squares lie one row lower, so fewer of them are alike.
    constexpr std::size_t margin = 4;
    const bool hasPictures = world.rule.stateCount() == 2 && world.rule.table().empty();
    std::unordered_set<const Node*> seen;
    return margin * macrocellLines(pattern.root(), hasPictures ? 85 : 1365, seen) <= maxMacrocellNodes &&
           margin * seen.size() * pattern.root()->planeCount() <= maxPlanes;
}

Result<void> tryWriting(const World& world, std::string_view formatId, const Job& job)
{
    std::size_t size = 0;
    const auto count = [&size](std::string_view bytes) -> Result<void> {
        size += bytes.size();
        return size > maxCellBytes ? tooLargeToWrite() : Result<void>();
    };
    return writeToSink({world}, *formatWithId(formatId), false, count, job);
}

/// Advises only a format that will work.
std::unexpected<Error> withAdvice(const Error& error, const World& world, const Format& tried, const Job& job)
{
    if (error.code != ErrorCode::OverLimit)
        return std::unexpected(error);
    if (tried.id != "macrocell" && (isFarWithinMacrocell(world) || tryWriting(world, "macrocell", job))) {
        return fail(error.code,
                    translatable("Formats", "The pattern is too large for this format. Save it as macrocell (.mc), "
                                            "which stores repeated parts only once."));
    }
    if (tried.id != "rle" && tryWriting(world, "rle", job))
        return fail(error.code, translatable("Formats", "The pattern is too large for this format. Save it as RLE."));
    return job.isCancelled() ? cancelled() : tooLargeForAnyFile();
}

} // namespace

std::vector<Message> lossesIn(const Format& format, const PatternFile& file)
{
    const Abilities& can = format.codec->abilities;
    const World& world = file.world;
    const std::optional<BigRect> bounds = can.keepsPosition ? world.pattern.bounds() : std::nullopt;
    std::vector<Message> losses;
    if (!can.metadata && !file.metadata.name.empty())
        losses.push_back(translatable("Formats", "the name"));
    if (!can.metadata && !file.metadata.author.empty())
        losses.push_back(translatable("Formats", "the author"));
    if (!can.metadata && !file.metadata.comments.empty())
        losses.push_back(translatable("Formats", "the comments"));
    if (!can.metadata && !file.metadata.annotations.isEmpty())
        losses.push_back(translatable("Formats", "the labels and bookmarks"));
    if (!can.rule && world.rule.name() != Rule().name())
        losses.push_back(translatable("Formats", "the rule"));
    if (!can.rule && !world.rule.topology().isUnbounded())
        losses.push_back(translatable("Formats", "the grid"));
    if (losesStates(format, world))
        losses.push_back(translatable("Formats", "the cell states"));
    if (bounds && !can.keepsPosition({bounds->x, bounds->y}))
        losses.push_back(translatable("Formats", "the position"));
    if (!can.generation && world.generation != 0)
        losses.push_back(translatable("Formats", "the generation"));
    return losses;
}

bool losesStates(const Format& format, const World& world)
{
    return !format.codec->abilities.rule && world.pattern.highestState() > 1;
}

Result<std::string> writePattern(const PatternFile& file, const Format& format, const Job& job, Tables tables)
{
    if (!format.isWritable())
        return fail(ErrorCode::Unsupported, translatable("Formats", "This format can be read, but not written."));
    Result<std::string> text = writeToString(file, format, job, tables);
    if (!text)
        return withAdvice(text.error(), file.world, format, job);
    return text;
}

Result<std::string> writeLossless(const PatternFile& file, std::string_view preferredId, const Job& job, Tables tables)
{
    Result<std::string> text = writeToString(file, *formatWithId(preferredId), job, tables);
    if (isTooLarge(text))
        text = writeToString(file, *formatWithId(preferredId == "rle" ? "macrocell" : "rle"), job, tables);
    if (isTooLarge(text))
        return tooLargeForAnyFile();
    return text;
}

Result<void> checkSavable(const World& world, const Job& job)
{
    if (world.pattern.isEmpty() || isFarWithinMacrocell(world) || surelyFitsRle(world.pattern))
        return {};
    Result<void> written = tryWriting(world, "rle", job);
    if (isTooLarge(written))
        written = tryWriting(world, "macrocell", job);
    return isTooLarge(written) ? tooLargeForAnyFile() : written;
}

Result<void> checkSavable(const Metadata& metadata)
{
    std::size_t bytes = commentCost(metadata.name) + commentCost(metadata.author);
    for (const std::string& comment : commentsToWrite({{}, metadata}))
        bytes += commentCost(comment);
    return bytes > maxCommentBytes ? commentsTooLong() : Result<void>();
}

Result<void> writePatternFile(const PatternFile& file, const std::filesystem::path& path, const Job& job)
{
    const Format* const format = formatForSaving(path);
    if (!format)
        return unknownExtension();
    const bool withTable = !isKnownByName(file.world.rule, ruleFoldersBeside(path));
    const auto produce = [&](const ByteSink& sink) { return writeToSink(file, *format, withTable, sink, job); };
    const Result<void> written =
        saveFile(path, [&](const ByteSink& sink) { return namesGzip(path) ? gzip(sink, produce) : produce(sink); });
    return written ? written : withAdvice(written.error(), file.world, *format, job);
}

} // namespace vivarium
