#include "core/formats/formats.h"

#include "core/base/extern_object.h"
#include "core/formats/codec.h"
#include "core/formats/embedded_rule.h"
#include "core/formats/format_limits.h"
#include "core/formats/text/decode.h"
#include "core/formats/text/scan.h"
#include "core/formats/text/tidy.h"
#include "core/io/atomic_file.h"
#include "core/io/gzip.h"
#include "core/rules/history_states.h"

#include <algorithm>
#include <new>

namespace vivarium {

std::span<const Format> allFormats()
{
    static const std::vector<Format> formats{
        {"rle", translatable("Formats", "RLE"), {"rle"}, VIVARIUM_EXTERN(Codec, rleCodec)},
        {"macrocell", translatable("Formats", "Macrocell"), {"mc"}, VIVARIUM_EXTERN(Codec, macrocellCodec)},
        {"life106", translatable("Formats", "Life 1.06"), {"lif", "life"}, VIVARIUM_EXTERN(Codec, life106Codec)},
        {"life105", translatable("Formats", "Life 1.05"), {"lif", "life"}, VIVARIUM_EXTERN(Codec, life105Codec)},
        {"cells", translatable("Formats", "Plaintext"), {"cells"}, VIVARIUM_EXTERN(Codec, cellsCodec)},
        {"mcell", translatable("Formats", "MCell"), {"mcl"}, VIVARIUM_EXTERN(Codec, mcellCodec)},
        {"apgcode", translatable("Formats", "apgcode"), {"txt"}, VIVARIUM_EXTERN(Codec, apgcodeCodec)},
    };
    return formats;
}

namespace {

struct Recognised {
    const Format* format = nullptr;
    std::string_view signature;
};

Result<Recognised> recognise(std::string_view text)
{
    if (trimmed(text).empty())
        return fail(ErrorCode::BadInput, translatable("Formats", "The file is empty."));
    for (const std::string_view line : Lines(text)) {
        if (static_cast<std::size_t>(line.data() - text.data()) > maxCommentBytes)
            break;
        for (const Format& format : allFormats()) {
            if (format.codec->isSignature && format.codec->isSignature(line))
                return Recognised{&format, line};
        }
    }
    for (const Format& format : allFormats()) {
        if (format.codec->resembles && format.codec->resembles(text))
            return Recognised{&format, {}};
    }
    if (text.size() > maxCommentBytes) {
        return fail(ErrorCode::OverLimit,
                    translatable("Formats", "No pattern starts within the limit of the first %1 MB.")
                        .arg(maxCommentBytes >> 20));
    }
    return fail(ErrorCode::BadInput, translatable("Formats", "No pattern was found in this text."));
}

Result<LoadedFile> readUnpacked(std::string_view bytes, const ReadOptions& options)
{
    std::string storage;
    const Result<std::string_view> decoded = decodeText(bytes, storage);
    if (!decoded)
        return std::unexpected(decoded.error());
    const std::string untidiedRules(fromFirstRuleSection(*decoded));
    std::string_view text = tidyText(*decoded, storage, options.job);
    if (options.job.isCancelled())
        return cancelled();
    Result<Recognised> recognised = recognise(text);
    if (!recognised)
        return std::unexpected(recognised.error());
    const std::string_view signature = recognised->signature;
    if (const auto& shape = recognised->format->codec->lineShape; shape && !signature.empty()) {
        if (std::string lines = unfolded(signature, *shape); lines != signature) {
            text = storage = std::move(lines.append(signature.end(), text.end()));
            recognised->signature = lineAround(text, 0);
        }
    }

    Reading reading(text, untidiedRules, options);
    if (auto started = reading.start(); !started)
        return std::unexpected(started.error());
    const Result<Pattern> pattern = recognised->format->codec->read(reading, recognised->signature);
    if (!pattern)
        return std::unexpected(pattern.error());
    Result<LoadedFile> loaded = std::move(reading).finish(*pattern);
    if (loaded)
        loaded->format = recognised->format;
    return loaded;
}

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

bool namesGzip(const std::filesystem::path& path)
{
    return equalsIgnoringCase(toUtf8(path.extension()), ".gz");
}

} // namespace

bool Format::isWritable() const
{
    return codec->write != nullptr;
}

const Format* formatWithId(std::string_view id)
{
    const auto found = std::ranges::find(allFormats(), id, &Format::id);
    return found == allFormats().end() ? nullptr : &*found;
}

const Format* formatForSaving(const std::filesystem::path& path)
{
    const std::string suffix = toUtf8((namesGzip(path) ? path.stem() : path).extension());
    for (const Format& format : allFormats()) {
        for (const std::string_view extension : format.extensions) {
            if (format.isWritable() && equalsIgnoringCase(suffix, std::string(".").append(extension)))
                return &format;
        }
    }
    return nullptr;
}

std::unexpected<Error> unknownExtension()
{
    std::string extensions;
    for (const Format& format : allFormats()) {
        if (format.isWritable())
            extensions.append(extensions.empty() ? "." : ", .").append(format.extensions.front());
    }
    return fail(ErrorCode::Unsupported,
                translatable("Formats", "The name must end in one of %1, with or without .gz.").arg(extensions));
}

Result<LoadedFile> readPattern(std::string_view bytes, const ReadOptions& options)
try {
    // Browsers pack a download again at times. The bound stops a file that unpacks to itself.
    constexpr int maxLayers = 3;
    if (bytes.size() > maxPatternBytes)
        return inputTooLarge(maxPatternBytes);
    Result<Bytes> unpacked = Bytes(0);
    for (int layer = 0; layer < maxLayers && isGzip(bytes); ++layer) {
        unpacked = gunzip(bytes, maxPatternBytes, options.job);
        if (!unpacked)
            return std::unexpected(unpacked.error());
        bytes = unpacked->view();
    }
    return readUnpacked(bytes, options);
} catch (const std::bad_alloc&) {
    return noMemoryForFile();
}

Result<LoadedFile> readPatternFile(const std::filesystem::path& path, const ReadOptions& options)
{
    const Result<Bytes> bytes = readWholeFile(path, maxPatternBytes, options.job);
    if (!bytes)
        return std::unexpected(bytes.error());
    ReadOptions besideFile = options;
    besideFile.ruleFolders.insert(besideFile.ruleFolders.begin(), path.has_parent_path() ? path.parent_path() : ".");
    return readPattern(bytes->view(), besideFile);
}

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
    if (!can.rule && world.rule.name() != Rule().name())
        losses.push_back(translatable("Formats", "the rule"));
    if (!can.rule && !world.rule.topology().isUnbounded())
        losses.push_back(translatable("Formats", "the grid"));
    if (!can.rule && world.pattern.highestState() > 1)
        losses.push_back(translatable("Formats", "the cell states"));
    if (bounds && !can.keepsPosition({bounds->x, bounds->y}))
        losses.push_back(translatable("Formats", "the position"));
    if (!can.generation && world.generation != 0)
        losses.push_back(translatable("Formats", "the generation"));
    return losses;
}

Result<std::string> writePattern(const PatternFile& file, const Format& format, const Job& job, Tables tables)
{
    if (!format.isWritable())
        return fail(ErrorCode::Unsupported, translatable("Formats", "This format can be read, but not written."));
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

Result<void> writePatternFile(const PatternFile& file, const std::filesystem::path& path, const Job& job)
{
    const Format* const format = formatForSaving(path);
    if (!format)
        return unknownExtension();
    Result<AtomicFile> target = AtomicFile::create(path);
    if (!target)
        return std::unexpected(target.error());
    const ByteSink toTarget = [&](std::string_view bytes) { return target->write(bytes); };
    const bool withTable = !isKnownByName(file.world.rule, ruleFoldersBeside(path));
    const auto produce = [&](const ByteSink& sink) { return writeToSink(file, *format, withTable, sink, job); };
    if (auto written = namesGzip(path) ? gzip(toTarget, produce) : produce(toTarget); !written)
        return written;
    return target->commit();
}

} // namespace vivarium
