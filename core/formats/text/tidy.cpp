// Only lines with a character that no format uses for cells are looked at, so a large clean file is passed over at
// the speed of memory and is never copied. Comments may hold anything, so they are left as they are once whatever
// stands in front of them is gone. The same goes for the text after an RLE's "!", unless the pattern was wrapped in
// markup: then that text belongs to the post and is dropped.

#include "core/formats/text/tidy.h"

#include "core/formats/format_limits.h"
#include "core/formats/rle/rle_header.h"
#include "core/formats/text/byte_set.h"
#include "core/formats/text/escapes.h"
#include "core/formats/text/margins.h"
#include "core/formats/text/scan.h"

namespace vivarium {
namespace {

constexpr ByteSet foreignToCells = ByteSet::of("!\"%&/:;<=>[\\]`{|}~'").withNonAscii();

/// Whether the line is free text, as opposed to cells or a `#` line with numbers or a rule.
bool isFreeComment(std::string_view line)
{
    return line.starts_with('!') || afterAnyTag(line, {"#C", "#c", "#D", "#N", "#O", "#"});
}

/// MCell's "#L" lines are cells.
bool isTagLine(std::string_view line)
{
    return line.starts_with('#') && !afterTag(line, "#L");
}

/// Removes mail quoting, and a chat's "[12:30] <ann> " or "Ann: ".
std::string_view withoutSpeaker(std::string_view line)
{
    const auto isQuoting = [](char c) { return c == '>' || c == '|' || isBlankCharacter(c); };
    takeWhile(line, isQuoting);
    takePrefix(line, "//");
    std::string_view lead = line.substr(0, 100);
    lead = lead.substr(0, std::min(lead.find_first_of("#!$="), lead.find("[M2]")));
    std::size_t length = 0;
    for (std::size_t i = 0; i < lead.size(); ++i) {
        const bool endsWord = i + 1 == line.size() || line[i + 1] == ' ' || line[i + 1] == '\t';
        if (endsWord && (lead[i] == ':' || lead[i] == '>' || lead[i] == ']'))
            length = i + 1;
    }
    // With nothing after it, "Here it is:" is prose and tells the readers so.
    if (length < line.size() || line.ends_with('>') || line.starts_with('['))
        line.remove_prefix(length);
    takeWhile(line, isQuoting);
    return line;
}

/// Whether HTML in comments is markup, which the first line that is no comment tells.
bool startsAsHtml(std::string_view text)
{
    for (const std::string_view line : Lines(text.substr(0, maxCommentBytes))) {
        if (!line.empty() && !line.starts_with('#') && !line.starts_with('!'))
            return hasHtml(line);
    }
    return text.contains("<br");
}

/// Undoes the encodings that apply to a text as a whole.
std::optional<std::string> unescaped(std::string_view text)
{
    const std::string_view start = text.substr(0, std::size_t{1} << 16);
    if (const std::string_view only = trimmed(text); !only.contains('\n')) {
        if (start.contains("\\n"))
            return withoutStringEscapes(only);
        if (start.contains("%0A") || start.contains("%24"))
            return withoutHexEscapes(only, '%');
        if (start.contains("\u2028") || start.contains("\u2029") || start.contains("\xC2\x85"))
            return withPlainCharacters(only);
    }
    for (const std::string_view line : Lines(start)) {
        if (isFreeComment(line))
            continue;
        if (line.contains("y =3D ") || line.contains("y=3D") || line.ends_with("Encoding: quoted-printable"))
            return withoutHexEscapes(text, '=');
        if (line.contains('!'))
            break;
    }
    return std::nullopt;
}

class LineTidier {
public:
    explicit LineTidier(bool isHtml)
        : m_isHtml(isHtml)
    {
    }

    [[nodiscard]] bool hasPassedRle() const { return m_hasPassedRle; }
    [[nodiscard]] bool sawMarkup() const { return m_sawMarkup; }

    /// Markup can stand for line breaks, so one line may become several.
    std::string tidy(std::string_view line)
    {
        if (const std::size_t bang = line.find('!'); m_isInRle && !m_sawMarkup && bang != std::string_view::npos &&
                                                     isRunText(line.substr(0, bang)) &&
                                                     line.substr(bang).starts_with("! ")) {
            m_hasPassedRle = true;
            return std::string(line);
        }
        if (!hasHtml(line) || (!m_isHtml && (isTagLine(line) || isComment(line))))
            return tidyPlain(line);
        m_isHtml = m_sawMarkup = true;
        return eachLine(withoutHtml(line), [this](std::string_view part) { return tidyPlain(part); });
    }

private:
    template <typename Tidy>
    std::string eachLine(std::string_view lines, Tidy tidyOne)
    {
        std::string result;
        for (const std::string_view line : Lines(trimmed(lines))) {
            if (!m_hasPassedRle)
                result.append(result.empty() ? "" : "\n").append(tidyOne(line));
        }
        return result;
    }

    [[nodiscard]] bool isComment(std::string_view line) const
    {
        return isFreeComment(line) && !(m_isInRle && line.starts_with('!'));
    }

    std::string tidyPlain(std::string_view line)
    {
        if (isComment(line))
            return std::string(line);
        if (const std::string_view quoted = withoutSpeaker(line); isComment(quoted)) {
            m_sawMarkup = true;
            return std::string(quoted);
        }
        std::string plain = withPlainCharacters(line);
        if (isComment(trimmed(plain)) || isTagLine(line))
            return plain;
        const std::string bare = withoutForumMarkup(plain);
        m_sawMarkup |= bare != plain;
        return eachLine(bare, [this](std::string_view part) { return finishLine(part); });
    }

    std::string_view finishLine(std::string_view line)
    {
        std::string_view spoken = withoutSpeaker(line);
        if (!isComment(spoken))
            spoken = withoutQuotationMarks(spoken);
        m_sawMarkup |= spoken.size() != line.size();
        if (spoken.starts_with('#') || isComment(spoken))
            return spoken;
        const std::size_t header = m_isInRle ? 0 : findRleHeader(spoken);
        m_isInRle = header != std::string_view::npos;
        m_hasPassedRle = m_isInRle && spoken.substr(header).contains('!');
        return spoken;
    }

    bool m_isHtml;
    bool m_sawMarkup = false;
    bool m_isInRle = false;
    bool m_hasPassedRle = false;
};

std::string_view withTidyLines(std::string_view text, std::string& storage, const Job& job)
{
    LineTidier tidier(startsAsHtml(text));
    std::string result;
    std::size_t copied = 0;
    std::size_t position = 0;
    std::size_t examined = 0;
    while (!tidier.hasPassedRle() && !job.isCancelled()) {
        const std::size_t foreign = position + foreignToCells.findIn(text.substr(position));
        if (foreign == text.size())
            break;
        const std::string_view line = trimmed(lineAround(text, foreign));
        const std::size_t start = line.data() - text.data();
        position = start + line.size();
        examined += line.size() + 16;
        if (examined > maxUntidyBytes)
            break;
        if (const std::string tidy = tidier.tidy(line); tidy != line) {
            result.append(text, copied, start - copied).append(tidy);
            copied = position;
        }
    }
    if (tidier.hasPassedRle() && tidier.sawMarkup())
        text = text.substr(0, position);
    if (copied == 0)
        return text;
    result.append(text, copied);
    return storage = std::move(result);
}

} // namespace

std::string_view tidyText(std::string_view text, std::string& storage, const Job& job)
{
    const auto take = [&](std::optional<std::string> mended) {
        if (mended)
            text = storage = std::move(*mended);
    };
    take(unescaped(text));
    // Margins go first, so that comments can be told. Those inside quoting or markup show only afterwards.
    take(withoutMargins(text));
    text = withTidyLines(text, storage, job);
    take(withoutMargins(text));
    return text;
}

} // namespace vivarium
