#include "core/formats/text/decode.h"

#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

#include <array>
#include <bit>

namespace vivarium {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacementCharacter = 0xFFFD;

bool isUnicodeScalar(char32_t c)
{
    return c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

struct WideEncoding {
    std::size_t width = 2;
    bool isBigEndian = false;
};

std::optional<WideEncoding> wideEncodingOf(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return WideEncoding{4, bytes[0] == '\0'};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return WideEncoding{2, bytes[0] == '\xFE'};

    // Patterns are mostly ASCII, so in UTF-16 every other byte is zero.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more >= 2 && more > sample.size() / 4 && fewer <= more / 8)
        return WideEncoding{2, zeros[0] > zeros[1]};
    return std::nullopt;
}

std::string fromWide(std::string_view bytes, WideEncoding encoding)
{
    const auto unitAt = [&](std::size_t position) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.width; ++i) {
            const std::size_t byte = position + (encoding.isBigEndian ? i : encoding.width - 1 - i);
            unit = (unit << 8) | (byte < bytes.size() ? static_cast<unsigned char>(bytes[byte]) : 0U);
        }
        return unit;
    };
    std::string text;
    text.reserve(bytes.size() / encoding.width);
    for (std::size_t position = 0; position + encoding.width <= bytes.size(); position += encoding.width) {
        char32_t character = unitAt(position);
        if (character >> 10 == 0xD800 >> 10 && unitAt(position + 2) >> 10 == 0xDC00 >> 10) {
            position += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(position) & 0x3FF);
        }
        appendUtf8(text, character);
    }
    return text;
}

bool isValidUtf8(std::string_view text)
{
    constexpr ByteSet nonAscii = ByteSet().withNonAscii();
    while (text.remove_prefix(nonAscii.findIn(text)), !text.empty()) {
        if (!takeUtf8(text))
            return false;
    }
    return true;
}

/// What is called Latin-1 is nearly always Windows-1252, which has punctuation in place of these control codes.
std::string fromLatin1(std::string_view bytes)
{
    constexpr std::u32string_view from0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    text.reserve(bytes.size() + 64);
    for (const unsigned char byte : bytes)
        appendUtf8(text, byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80] : char32_t{byte});
    return text;
}

bool hasLoneCarriageReturn(std::string_view text)
{
    for (std::size_t i = text.find('\r'); i != std::string_view::npos; i = text.find('\r', i + 1)) {
        if (i + 1 < text.size() && text[i + 1] != '\n')
            return true;
    }
    return false;
}

std::string withLineFeeds(std::string_view text)
{
    std::string mended;
    mended.reserve(text.size());
    while (!text.empty()) {
        mended += takeWhile(text, [](char c) { return c != '\r'; });
        // CR CR LF is one line end that was converted twice.
        const std::size_t length = text.starts_with("\r\r\n") ? 3 : (text.starts_with("\r\n") ? 2 : 1);
        text.remove_prefix(std::min(length, text.size()));
        mended += '\n';
    }
    return mended;
}

} // namespace

void appendUtf8(std::string& text, char32_t character)
{
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    if (!isUnicodeScalar(character))
        character = replacementCharacter;
    int following = character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3);
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80 | ((character >> (6 * following)) & 0x3F));
}

std::optional<char32_t> takeUtf8(std::string_view& text)
{
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (first < 0x80)
        return first;
    const std::size_t following = std::countl_one(first) - 1;
    if (following == 0 || following > 3 || following > text.size())
        return std::nullopt;
    char32_t character = first & (0x3FU >> following);
    for (const char byte : text.substr(0, following)) {
        if ((byte & 0xC0) != 0x80)
            return std::nullopt;
        character = (character << 6) | (byte & 0x3F);
    }
    if (character < smallest[following] || !isUnicodeScalar(character))
        return std::nullopt;
    text.remove_prefix(following);
    return character;
}

Result<std::string_view> decodeText(std::string_view bytes, std::string& storage)
{
    if (const auto encoding = wideEncodingOf(bytes))
        bytes = storage = fromWide(bytes, *encoding);
    // The second is a byte order mark that went through Latin-1.
    for (const std::string_view mark : {"\uFEFF", "ï»¿"}) {
        if (bytes.starts_with(mark))
            bytes.remove_prefix(mark.size());
    }
    // Clipboards end text with a NUL, and DOS did with Ctrl+Z.
    if (bytes.ends_with('\0') || bytes.ends_with('\x1A'))
        bytes.remove_suffix(1);

    const std::string_view rest = bytes.substr(ByteSet::of("\0\r"sv).withNonAscii().findIn(bytes));
    if (bytes.starts_with("PK\3\4"))
        return fail(ErrorCode::Unsupported, translatable("Formats", "This is a zip archive. Unpack it first."));
    if (rest.contains('\0'))
        return fail(ErrorCode::BadInput, translatable("Formats", "This is binary data, not a pattern."));
    const bool needsLineFeeds = hasLoneCarriageReturn(rest);
    if (!isValidUtf8(rest))
        bytes = storage = fromLatin1(bytes);
    if (needsLineFeeds)
        bytes = storage = withLineFeeds(bytes);
    return bytes;
}

} // namespace vivarium
