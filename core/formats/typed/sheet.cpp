#include "core/formats/typed/sheet.h"

#include "core/formats/format_limits.h"
#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

#include <vector>

namespace vivarium {
namespace {

constexpr ByteSet anyBracket = ByteSet::of("[({])}");
constexpr ByteSet openingBracket = ByteSet::of("[({");

/// 'x', 'y', or 0 where the text starts with the name of neither.
char takeAxis(std::string_view& text)
{
    takeWhile(text, isPadding);
    std::string_view rest = text;
    const std::string name = lowerCase(takeWhile(rest, isAsciiLetter));
    const bool isX = name == "x" || name == "col" || name == "column";
    if (!isX && name != "y" && name != "row")
        return 0;
    takeWhile(rest, [](char c) { return isPadding(c) || c == ':' || c == '='; });
    text = rest;
    return isX ? 'x' : 'y';
}

/// Numbers, or at most two symbols that do not make a short word. Plaintext may mix its live symbols.
bool isRowLike(std::string_view row)
{
    for (const ByteSet alphabet : {ByteSet::of(".Oo*X \t"), ByteSet::of("0123456789+-,;\" \t\r\n")}) {
        if (alphabet.complement().findIn(row) == row.size())
            return true;
    }
    std::vector<std::string_view> symbols;
    std::size_t count = 0;
    for (std::string_view rest = row; takeWhile(rest, isPadding), !rest.empty(); ++count) {
        const std::string_view symbol = takeSymbol(rest);
        if (std::ranges::find(symbols, symbol) == symbols.end())
            symbols.push_back(symbol);
        if (symbols.size() > 2 || anyBracket.contains(symbol.front()) || symbol == "!")
            return toPair(row).has_value();
    }
    const auto isLetter = [](std::string_view symbol) { return symbol.size() == 1 && isAsciiLetter(symbol.front()); };
    return count > 3 || std::ranges::count_if(symbols, isLetter) < 2 || consistsOf(row, "boxOX,; \t");
}

/// Removes and returns the next stretch of brackets that hold no others and have only commas and blanks between them.
std::string_view takeBracketedRun(std::string_view& text)
{
    std::string_view run;
    while (text.remove_prefix(openingBracket.findIn(text)), !text.empty()) {
        const std::size_t end = 1 + anyBracket.findIn(text.substr(1));
        const bool isInnermost = end < text.size() && !openingBracket.contains(text[end]);
        if (!run.empty() && (!isInnermost || !consistsOf({run.end(), text.begin()}, ",; \t\r\n")))
            break;
        if (isInnermost)
            run = {run.empty() ? text.begin() : run.begin(), text.begin() + end + 1};
        text.remove_prefix(end);
    }
    return run;
}

/// The one list of rows in brackets. It is in brackets itself, or else has its lines to itself.
std::optional<Sheet> findBracketedSheet(std::string_view text)
{
    // A comment may hold anything.
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        if (const LineKind kind = kindOfLine(takeLine(rest)); kind != LineKind::Comment && kind != LineKind::Blank)
            break;
    }
    std::vector<Sheet> enclosed;
    std::vector<Sheet> bare;
    std::size_t runs = 0;
    for (std::string_view rest = text, run; !(run = takeBracketedRun(rest)).empty() && enclosed.size() < 2;) {
        const std::string_view first = trimmed(Sheet{run, true}.takeRow());
        if (first.size() < 2 || !isRowLike(first))
            continue;
        const std::string_view before(text.begin(), run.begin());
        std::string_view after(run.end(), text.end());
        const std::string_view gap = takeWhile(after, [](char c) { return c == ',' || isBlankCharacter(c); });
        const std::string_view above = trimmedRight(before);
        const bool isOpened = !above.empty() && openingBracket.contains(above.back());
        const bool isClosed = !after.empty() && std::string_view("])}").contains(after.front());
        // One row alone is more often the arguments of a call.
        if (isOpened && isClosed && (above.back() == '[' || run.find(run.front(), 1) != std::string_view::npos))
            enclosed.push_back({run, true});
        else if (runs == 0 && !isOpened && !isClosed && (after.empty() || gap.contains('\n')) &&
                 (above.empty() || before.substr(above.size()).contains('\n')))
            bare.push_back({run, true});
        ++runs;
    }
    if (enclosed.size() == 1)
        return enclosed.front();
    return runs == 1 && !bare.empty() ? std::optional(bare.front()) : std::nullopt;
}

std::optional<Sheet> findLinedSheet(std::string_view text)
{
    std::string_view rows;
    bool hasProse = false;
    bool hasComment = false;
    bool isBelieved = false;
    LineKind previous = LineKind::Blank;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        LineKind kind = kindOfLine(line);
        if (rows.empty() && text.size() - rest.size() - line.size() > maxCommentBytes)
            return std::nullopt;
        // Life 1.05 and macrocell have rows too, which mean nothing without these lines.
        if (afterAnyTag(trimmed(line), {"#P", "#R"}))
            return std::nullopt;
        const bool startsMailSignature =
            line == "-- " || line == "-- \r" || (line == "--" && rows.rfind('-') > rows.size());
        if (startsMailSignature && isBelieved) {
            hasProse = true;
            break;
        }
        if (trimmed(line) == "#" && rows.empty() &&
            (previous == LineKind::Comment || kindOfLine(*Lines(rest)) == LineKind::Comment))
            kind = LineKind::Comment;
        // A spreadsheet writes an empty row as its separators.
        if (kind == LineKind::Row && !std::ranges::all_of(line, isPadding)) {
            // Among prose, one row alone may be a ruler or a number.
            isBelieved = isBelieved || previous == LineKind::Row || hasComment;
            rows = {rows.empty() ? line.begin() : rows.begin(), line.end()};
        }
        hasProse = hasProse || kind == LineKind::Prose;
        hasComment = hasComment || trimmed(line).starts_with('!');
        previous = kind == LineKind::Blank ? previous : kind;
    }
    const bool isNumber = consistsOf(trimmed(rows), "0123456789") && !consistsOf(trimmed(rows), "01");
    isBelieved = isBelieved && (hasComment || !consistsOf(rows, ".-_=0 \t\r\n"));
    return rows.empty() || isNumber || (hasProse && !isBelieved) ? std::nullopt : std::optional(Sheet{rows});
}

} // namespace

std::string_view Sheet::takeRow()
{
    if (!isBracketed)
        return takeLine(text);
    text.remove_prefix(openingBracket.findIn(text) + 1);
    const std::string_view row = text.substr(0, anyBracket.findIn(text));
    text.remove_prefix(row.size() + 1);
    return row;
}

LineKind kindOfLine(std::string_view line)
{
    line = trimmed(line);
    if (line.empty())
        return LineKind::Blank;
    if (line.starts_with('!') || afterAnyTag(line, {"#C", "#D", "#N"}))
        return LineKind::Comment;
    if (isRowLike(line))
        return LineKind::Row;
    return line.starts_with('#') ? LineKind::Comment : LineKind::Prose;
}

std::optional<Sheet> findSheet(std::string_view text)
{
    const std::optional<Sheet> bracketed = text.size() <= maxUntidyBytes ? findBracketedSheet(text) : std::nullopt;
    const std::optional<Sheet> lined = findLinedSheet(text);
    // JSON may have a line for each number. Rows outside the brackets are a picture, with a list in the prose.
    const bool isInside = bracketed && lined && lined->text.begin() >= bracketed->text.begin() &&
                          lined->text.end() <= bracketed->text.end();
    return !lined || isInside ? bracketed : lined;
}

std::string_view takeSymbol(std::string_view& text)
{
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80)
        ++length;
    if (const char first = lowerCase(text.front()); first == 't' || first == 'f') {
        const std::string_view word = first == 't' ? "true" : "false";
        length = equalsIgnoringCase(text.substr(0, word.size()), word) ? word.size() : 1;
    }
    const std::string_view symbol = text.substr(0, length);
    text.remove_prefix(length);
    return symbol;
}

std::optional<Point> toPair(std::string_view row)
{
    const auto takeNumber = [&]() -> std::optional<std::int64_t> {
        // "010" is three cells.
        const bool hasLeadingZero = row.size() > 1 && row[0] == '0' && isDecimalDigit(row[1]);
        const std::optional<std::int64_t> number = takeInteger(row);
        return !hasLeadingZero && (row.empty() || isPadding(row.front())) ? number : std::nullopt;
    };
    const char firstAxis = takeAxis(row);
    const std::optional<std::int64_t> first = takeNumber();
    const char secondAxis = takeAxis(row);
    const std::optional<std::int64_t> second = takeNumber();
    const bool areNamesRight = firstAxis == 0 ? secondAxis == 0 : firstAxis + secondAxis == 'x' + 'y';
    if (!first || !second || !areNamesRight || !std::ranges::all_of(row, isPadding))
        return std::nullopt;
    return firstAxis == 'y' ? Point{*second, *first} : Point{*first, *second};
}

std::optional<bool> headingPutsYFirst(std::string_view line)
{
    takePrefix(line, "#");
    const char first = takeAxis(line);
    const char second = takeAxis(line);
    return first + second == 'x' + 'y' && line.empty() ? std::optional(first == 'y') : std::nullopt;
}

} // namespace vivarium
