#include "core/formats/formats.h"

#include "core/base/extern_object.h"
#include "core/formats/codec.h"
#include "core/formats/creatures/creature_file.h"
#include "core/formats/embedded_rule.h"
#include "core/formats/files/gzip.h"
#include "core/formats/format_limits.h"
#include "core/formats/text/decode.h"
#include "core/formats/text/scan.h"
#include "core/formats/text/tidy.h"
#include "core/formats/zipped.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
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

const Format& zipFormat()
{
    static const Format format{"zip", translatable("Formats", "Zip file"), {"zip", "gar"}};
    return format;
}

const Format& pictureFormat()
{
    static const Format format{"picture", translatable("Formats", "Picture"), {"png", "bmp", "gif", "jpg", "jpeg"}};
    return format;
}

namespace {

struct Recognised {
    const Format* format = nullptr;
    std::string_view signature;
};

/// Scripts hold patterns and tables of numbers, none of which is the script's own pattern.
bool isScriptLine(std::string_view line)
{
    static const QRegularExpression statement(
        QStringLiteral(R"(^(local \w+(, *\w+)* *=|(local )?function [\w.:]+ *\(|def \w+ *\()"
                       R"(|import [\w.]+( as \w+)?(, *\w+)*$|from [\w.]+ import [\w*(]))"));
    return afterAnyTag(line, {"local", "function", "def", "import", "from"}) &&
           statement.match(QString::fromUtf8(line.substr(0, 200))).hasMatch();
}

/// Cells inside the heading would be passed over, and leave the pattern empty.
bool hasLostLineBreaks(std::string_view heading, const LineShape& shape)
{
    const std::string_view last = heading.substr(heading.find_last_of(" \t") + 1);
    return consistsOf(last, shape.pictureAlphabet) || (shape.numbersPerLine > 0 && consistsOf(last, "-0123456789")) ||
           std::ranges::any_of(std::array{" #", "\\n", "<br", "%0A"},
                               [&](const char* mark) { return heading.contains(mark); });
}

/// Why text that comes close to a grid or a list is none.
Message whyNoPattern(std::string_view text)
{
    static const QRegularExpression decimals(QStringLiteral(R"((^|\[)[ "]*-?\d+\.\d+([eE][-+]?\d+)?"?[ ,;\t]+"?-?\d)"),
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression list(QStringLiteral(R"([\[({]\s*[\[({][^\])}]{0,40}\d)"));
    const QString start = QString::fromUtf8(text.substr(0, 1 << 16));
    if (decimals.match(start).hasMatch())
        return translatable("Formats", "No pattern was found: these numbers have decimal points. Write whole numbers.");
    if (list.match(start).hasMatch()) {
        return translatable("Formats", "No pattern was found. Brackets must hold one complete list, with nothing in "
                                       "it but cells or pairs of whole numbers.");
    }
    return translatable("Formats", "No pattern was found in this text.");
}

Result<Recognised> recognise(std::string_view text)
{
    if (trimmed(text).empty())
        return fail(ErrorCode::BadInput, translatable("Formats", "The file is empty."));
    for (const std::string_view line : Lines(text)) {
        if (static_cast<std::size_t>(line.data() - text.data()) > maxCommentBytes)
            break;
        if (line.starts_with("3D version="))
            return fail(ErrorCode::Unsupported,
                        translatable("Formats", "This is a 3D pattern, which Vivarium cannot run."));
        if (isScriptLine(line))
            return fail(ErrorCode::BadInput, translatable("Formats", "This is a script, not a pattern."));
        for (const Format& format : allFormats()) {
            if (!format.codec->isSignature || !format.codec->isSignature(line))
                continue;
            if (format.codec->lineShape && hasLostLineBreaks(line, *format.codec->lineShape)) {
                return fail(ErrorCode::BadInput,
                            translatable("Formats", "The pattern has lost its line breaks. Only RLE can do without."));
            }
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
    return fail(ErrorCode::BadInput, whyNoPattern(text));
}

auto countLetters(std::string_view text)
{
    return std::ranges::count_if(text, isAsciiLetter);
}

Result<LoadedFile> readUnpacked(std::string_view bytes, const ReadOptions& options)
{
    std::string decodedStorage;
    bool hasBadBytes = false;
    const Result<std::string_view> decoded = decodeText(bytes, decodedStorage, &hasBadBytes);
    if (!decoded)
        return std::unexpected(decoded.error());
    std::string storage;
    const std::string_view text = tidyText(*decoded, storage, options.job);
    if (options.job.isCancelled())
        return cancelled();
    const Result<Recognised> recognised = recognise(text);
    if (!recognised)
        return std::unexpected(recognised.error());

    Reading reading(text, fromFirstRuleSection(*decoded), options);
    if (hasBadBytes)
        reading.omit(translatable("Formats", "the characters that could not be decoded"));
    if (text.size() != decoded->size() && countLetters(text) < countLetters(*decoded))
        reading.omitProse();
    if (recognised->format->codec->lineShape && !recognised->signature.empty())
        reading.omitProse(reading.before(recognised->signature));
    if (auto started = reading.start(); !started)
        return std::unexpected(started.error());
    const Result<Pattern> pattern = recognised->format->codec->read(reading, recognised->signature);
    if (!pattern)
        return std::unexpected(pattern.error());
    Result<LoadedFile> loaded = std::move(reading).finish(*pattern);
    if (loaded)
        loaded->format = recognised->format;
    if (loaded && hasBadBytes)
        loaded->remark = translatable("Formats", "Some bytes in the text are not UTF-8, and were read as “�”.");
    return loaded;
}

} // namespace

bool namesGzip(const std::filesystem::path& path)
{
    return equalsIgnoringCase(path.extension().string(), ".gz");
}

bool Format::isWritable() const
{
    return codec != nullptr && codec->write != nullptr;
}

const Format* formatWithId(std::string_view id)
{
    const auto found = std::ranges::find(allFormats(), id, &Format::id);
    return found == allFormats().end() ? nullptr : &*found;
}

const Format* formatForSaving(const std::filesystem::path& path)
{
    const std::string suffix = (namesGzip(path) ? path.stem() : path).extension().string();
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
    Result<QByteArray> unpacked;
    for (int layer = 0; layer < maxLayers && isGzip(bytes); ++layer) {
        unpacked = gunzip(bytes, maxPatternBytes, options.job);
        if (!unpacked)
            return std::unexpected(unpacked.error());
        bytes = viewOf(*unpacked);
    }
    if (const QByteArrayView text(bytes); looksLikeCreatures(QByteArray::fromRawData(text.data(), text.size()))) {
        return fail(ErrorCode::Unsupported,
                    translatable("Formats",
                                 "This is a continuous automaton, such as Lenia. The window opens those as they are, "
                                 "and \"vivarium-cli run\" and \"render\" as .json files."));
    }
    if (!isZip(bytes))
        return readUnpacked(bytes, options);
    // An archive in gzip in an archive could go on for ever.
    if (options.findNearbyRule)
        return fail(ErrorCode::Unsupported, translatable("Formats", "A zip file inside a zip file is not opened."));
    const QByteArrayView view(bytes);
    const Result<Archive> archive = Archive::open(QByteArray::fromRawData(view.data(), view.size()));
    return archive ? readZippedPattern(*archive, options) : std::unexpected(archive.error());
} catch (const std::bad_alloc&) {
    return noMemoryForFile();
}

Result<Source> readSource(const std::filesystem::path& path, ReadOptions options)
{
    options.stamp = FileStamp::of(path);
    Result<QByteArray> bytes = readWholeFile(path, maxPatternBytes, options.job);
    if (!bytes)
        return std::unexpected(bytes.error());
    options.ruleFolders.insert(options.ruleFolders.begin(), path.has_parent_path() ? path.parent_path() : ".");
    return Source{std::move(*bytes), std::move(options)};
}

Result<LoadedFile> readPatternFile(const std::filesystem::path& path, const ReadOptions& options)
{
    const Result<Source> source = readSource(path, options);
    return source ? readPattern(viewOf(source->bytes), source->options) : std::unexpected(source.error());
}

Result<LoadedFile> loadCells(const Pattern& cells, const Format& format, const ReadOptions& options)
{
    Reading reading({}, {}, options);
    if (auto started = reading.start(); !started)
        return std::unexpected(started.error());
    const Pattern placed = reading.centredOnGrid(cells);
    Result<LoadedFile> loaded = std::move(reading).finish(placed);
    if (loaded)
        loaded->format = &format;
    return loaded;
}

} // namespace vivarium
