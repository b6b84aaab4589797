// Only lines with a character that no format uses for cells are looked at, so a large clean file is passed over at
// the speed of memory and is never copied. Comments may hold anything, so they only lose their quoting. The same goes
// for the text after an RLE's "!", unless the pattern was wrapped in markup: then that text belongs to the post and is
// dropped. Blanks at the start of a line stay, since they may be dead cells.

#include "core/formats/text/tidy.h"

#include "core/formats/format_limits.h"
#include "core/formats/rle/rle_header.h"
#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

#include <QRegularExpression>
#include <QString>

namespace vivarium {
namespace {

using namespace Qt::StringLiterals;

std::string_view withoutQuoting(std::string_view line)
{
    while (takePrefix(line, ">")) {
        if (line.starts_with(' '))
            line.remove_prefix(1);
    }
    return line;
}

/// Odd spaces and line ends become plain ones, invisible characters go, and a word processor's changes are undone.
std::string withPlainCharacters(std::string_view line)
{
    QString plain;
    for (const QChar c : QString::fromUtf8(line)) {
        if (c.category() == QChar::Separator_Space)
            plain += u' ';
        else if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator || c == u'\x85')
            plain += u'\n';
        else if (c == u'…')
            plain += u"...";
        else if (c == u'−' || c == u'\u2011')
            plain += u'-';
        else if (c.category() != QChar::Other_Format && c != u'\uFE0F')
            plain += c;
    }
    return plain.toStdString();
}

/// Each mark at the edge of a block of code becomes a line break.
std::string withoutCodeMarks(std::string_view line)
{
    // Browsers copy a phpBB code box with its caption, "Code: Select all", stuck to the first line.
    static const QRegularExpression marks(uR"(\[/?(code|quote|pre|spoiler|rle|viewer)([ =][^\]]{0,200})?\])"
                                          uR"(|</?(pre|code|nowiki)( [^>]{0,200})?>|(?<=code): select all)"
                                          uR"(|(```+|^~~~+)( ?(?![box]+$)[a-z]+$)?)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(line).replace(marks, u"\n"_s).toStdString();
}

class LineTidier {
public:
    [[nodiscard]] bool hasPassedRle() const { return m_hasPassedRle; }
    [[nodiscard]] bool sawMarkup() const { return m_sawMarkup; }

    /// Markup stands for line breaks, so one line may become several.
    std::string tidy(std::string_view line)
    {
        if (const std::size_t bang = line.find('!'); m_isInRle && !m_sawMarkup && bang != std::string_view::npos &&
                                                     isRunText(line.substr(0, bang)) &&
                                                     (bang + 1 == line.size() || line[bang + 1] == ' ')) {
            m_hasPassedRle = true;
            return std::string(line);
        }
        const std::string_view unquoted = withoutQuoting(line);
        m_sawMarkup |= unquoted.size() != line.size();
        if (isComment(unquoted))
            return std::string(unquoted);
        std::string plain = withPlainCharacters(unquoted);
        if (isComment(plain))
            return plain;
        const std::string bare = withoutCodeMarks(withoutQuoting(plain));
        m_sawMarkup |= bare != plain;
        std::string result;
        for (std::string_view rest = bare; !rest.empty() && !m_hasPassedRle;) {
            if (const std::string_view part = takeLine(rest); !trimmed(part).empty()) {
                result.append(result.empty() ? "" : "\n").append(part);
                followRle(trimmed(part));
            }
        }
        return result;
    }

private:
    /// Whether the line is free text, as opposed to cells or a `#` line with numbers or a rule.
    [[nodiscard]] bool isComment(std::string_view line) const
    {
        line = trimmed(line);
        return (line.starts_with('!') && !m_isInRle) || afterAnyTag(line, {"#C", "#c", "#D", "#N", "#O", "#"});
    }

    void followRle(std::string_view line)
    {
        if (line.starts_with('#') || isComment(line))
            return;
        const std::size_t header = m_isInRle ? 0 : findRleHeader(line);
        m_isInRle = header != std::string_view::npos;
        m_hasPassedRle = m_isInRle && line.substr(header).contains('!');
    }

    bool m_sawMarkup = false;
    bool m_isInRle = false;
    bool m_hasPassedRle = false;
};

} // namespace

std::string_view tidyText(std::string_view text, std::string& storage, const Job& job)
{
    // Where these are the only line ends, they end comments too.
    if (text.size() <= maxUntidyBytes && !trimmed(text).contains('\n') && text.contains("\u2028"))
        text = storage = withPlainCharacters(text);

    constexpr ByteSet foreignToCells = ByteSet::of("!:<=>[`~").withNonAscii();
    LineTidier tidier;
    std::string result;
    std::size_t copied = 0;
    std::size_t position = 0;
    std::size_t examined = 0;
    while (!tidier.hasPassedRle() && !job.isCancelled()) {
        const std::size_t foreign = position + foreignToCells.findIn(text.substr(position));
        if (foreign == text.size())
            break;
        const std::string_view line = trimmedRight(lineAround(text, foreign));
        const std::size_t start = line.data() - text.data();
        position = start + line.size();
        // A line costs as much as some dozens of characters.
        examined += line.size() + 32;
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

} // namespace vivarium
