#include "core/formats/text/decode.h"

#include "core/formats/format_limits.h"
#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace vivarium {
namespace {

using namespace std::string_view_literals;

/// Decodes a piece at a time, into `text` if there is one. Returns whether every byte could be decoded.
bool decodeInPieces(std::string_view bytes, QStringConverter::Encoding encoding, std::string* text)
{
    constexpr std::size_t pieceLength = std::size_t{1} << 15;
    constexpr ByteSet ascii = ByteSet().withNonAscii().complement();
    // UTF-8 is cut after an ASCII byte and so needs no state, with which Qt overlooks a broken last character.
    using Flag = QStringConverter::Flag;
    QStringDecoder decoder(encoding, encoding == QStringConverter::Utf8 ? Flag::Stateless | Flag::ConvertInitialBom
                                                                        : QStringConverter::Flags(Flag::Default));
    QStringEncoder encoder(QStringConverter::Utf8);
    while (!bytes.empty() && (text ? text->size() <= maxPatternBytes : !decoder.hasError())) {
        const std::string_view beyond = bytes.substr(std::min(pieceLength, bytes.size()), maxCommentBytes);
        const std::string_view piece = bytes.substr(0, pieceLength + ascii.findIn(beyond) + 1);
        bytes.remove_prefix(piece.size());
        const QString characters = decoder(QByteArrayView(piece));
        if (text)
            text->append(QByteArray(encoder(characters)).toStdString());
    }
    return !decoder.hasError() && !encoder.hasError();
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

Result<std::string_view> decodeText(std::string_view bytes, std::string& storage, bool* hasBadBytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (bytes.starts_with("\uFEFF"))
        bytes.remove_prefix("\uFEFF"sv.size());

    // Nothing below changes the plain ASCII at the front, which is all of most files.
    std::size_t plain = ByteSet::of("\0\r"sv).withNonAscii().findIn(bytes);
    if (encoding != QStringConverter::Utf8 || !decodeInPieces(bytes.substr(plain), encoding, nullptr)) {
        const bool isWhole = decodeInPieces(bytes, encoding, &storage);
        if (hasBadBytes)
            *hasBadBytes = !isWhole;
        bytes = storage;
    }
    // Clipboards end text with a NUL, and DOS did with Ctrl+Z.
    if (bytes.ends_with('\0') || bytes.ends_with('\x1A'))
        bytes.remove_suffix(1);
    plain = std::min(plain, bytes.size());
    if (bytes.substr(plain).contains('\0') || bytes.size() > maxPatternBytes)
        return fail(ErrorCode::BadInput, translatable("Formats", "This is binary data, not a pattern."));
    if (hasLoneCarriageReturn(bytes.substr(plain)))
        bytes = storage = withLineFeeds(bytes);
    return bytes;
}

} // namespace vivarium
