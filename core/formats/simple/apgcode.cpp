// Catagolue's object names, such as xq4_153. After the underscore come strips five rows high, a character a column.

#include "core/formats/cell_collector.h"
#include "core/formats/codec.h"
#include "core/formats/text/scan.h"
#include "core/pattern/apgcode_strips.h"

namespace vivarium {
namespace {

bool isCodeCharacter(char c)
{
    return isAsciiLetter(c) || isDecimalDigit(c) || c == '_';
}

/// The first word that is a code, or an empty view.
std::string_view findApgcode(std::string_view text)
{
    text = text.substr(0, maxCommentBytes);
    while (!text.empty()) {
        // Underscores around a code are Markdown's.
        takeWhile(text, [](char c) { return !isCodeCharacter(c) || c == '_'; });
        std::string_view word = takeWhile(text, isCodeCharacter);
        word = word.substr(0, word.find_last_not_of('_') + 1);
        if (!word.starts_with("xs") && !word.starts_with("xp") && !word.starts_with("xq"))
            continue;
        std::string_view rest = word.substr(2);
        if (!takeWhile(rest, isDecimalDigit).empty() && takePrefix(rest, "_") && !rest.empty() &&
            consistsOf(rest, apgcodeDigits))
            return word;
    }
    return {};
}

bool resemblesApgcode(std::string_view text)
{
    return !findApgcode(text).empty();
}

Result<Pattern> readApgcode(Reading& reading, std::string_view)
{
    const std::string_view code = findApgcode(reading.text());
    // A Catagolue address has the rule after the code.
    if (std::string_view rest = reading.after(code); reading.before(code).ends_with('/') && rest.starts_with('/')) {
        rest.remove_prefix(1);
        const std::string_view rule = takeWhile(rest, [](char c) { return isCodeCharacter(c) || c == '-'; });
        if (auto known = rule.empty() ? Result<void>() : reading.setRule(rule, rule); !known)
            return std::unexpected(known.error());
    }

    CellCollector cells;
    Point position;
    for (std::size_t i = code.find('_') + 1; i < code.size(); ++i) {
        const auto valueAt = [&](std::size_t at) { return static_cast<std::int64_t>(apgcodeDigits.find(code[at])); };
        if (code[i] == 'z') {
            position = {0, position.y + stripHeight};
        } else if (code[i] == 'y') {
            if (++i == code.size())
                return reading.refuse(translatable("Formats", "The apgcode is cut short."), code);
            position.x += 4 + valueAt(i);
        } else if (code[i] == 'w' || code[i] == 'x') {
            position.x += code[i] == 'w' ? 2 : 3;
        } else {
            for (int row = 0; row < stripHeight; ++row) {
                if (((valueAt(i) >> row) & 1) != 0)
                    cells.addCell({position.x, position.y + row});
            }
            ++position.x;
        }
    }
    Result<Pattern> pattern = std::move(cells).build();
    return pattern ? reading.centredOnGrid(*pattern) : pattern;
}

} // namespace

extern const Codec apgcodeCodec{.resembles = resemblesApgcode, .read = readApgcode};

} // namespace vivarium
