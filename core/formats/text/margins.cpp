// These marks are made of characters that are also cells, counts or coordinates, so no line can be judged alone. They
// come off just one stretch of lines that are all marked alike, and only if the pattern starts in it. The search ends
// where a pattern starts unmarked, which in a clean file is the first line.

#include "core/formats/text/margins.h"

#include "core/formats/format_limits.h"
#include "core/formats/rle/rle_header.h"
#include "core/formats/simple/picture.h"
#include "core/formats/text/scan.h"

#include <functional>

namespace vivarium {
namespace {

/// Takes the marks off one line after another, none of them empty. Nothing ends the stretch.
using Unmarker = std::function<std::optional<std::string_view>(std::string_view line)>;

bool startsPattern(std::string_view line)
{
    return line.starts_with('#') || line.starts_with('!') || line.starts_with("[M2]") || line.contains('$') ||
           findRleHeader(line) != std::string_view::npos || isPictureRow(line) ||
           (line.ends_with('!') && isRunText(line));
}

struct NumberedLine {
    std::int64_t number = 0;
    std::string_view separator; ///< With its blanks.
    std::string_view rest;
};

/// As in "7 ", "7. ", "7) ", "7:" or "7 | ".
std::optional<NumberedLine> numberedLine(std::string_view line)
{
    const std::optional<std::int64_t> number =
        !line.empty() && isDecimalDigit(line.front()) ? takeInteger(line) : std::nullopt;
    if (!number)
        return std::nullopt;
    std::string_view rest = line;
    if (!takePrefix(rest, ":") && !takePrefix(rest, "|")) {
        if (rest.starts_with('.') || rest.starts_with(')'))
            rest.remove_prefix(1);
        if (!rest.empty() && !isBlankCharacter(rest.front()))
            return std::nullopt;
    }
    rest = trimmedLeft(rest);
    return NumberedLine{*number, line.substr(0, line.size() - rest.size()), rest};
}

Unmarker numberUnmarker(std::string_view first, std::string_view second)
{
    const std::optional<NumberedLine> start = numberedLine(first);
    if (!start)
        return {};
    // Alone, "12:30" is a time and "2 o" may be a run.
    const bool isDoubtful = start->separator == ":" || (start->separator == " " && start->number != 1);
    if (const auto next = numberedLine(second); isDoubtful && (!next || next->number != start->number + 1))
        return {};
    return [expected = start->number](std::string_view line) mutable {
        const std::optional<NumberedLine> numbered = numberedLine(line);
        return numbered && numbered->number == expected++ ? std::optional(numbered->rest) : std::nullopt;
    };
}

Unmarker bulletUnmarker(std::string_view first, std::string_view second)
{
    if (first.starts_with('+'))
        return
            [](std::string_view line) { return line.starts_with('+') ? std::optional(line.substr(1)) : std::nullopt; };
    // "* . *" is a row that is spaced out, and "* ** *" is three rows that have been joined.
    const bool isRow =
        isPictureRow(first) && (first.size() <= 3 || first.substr(2).contains(' ') || !afterTag(second, "*"));
    for (const std::string_view bullet : {"-", "*", "•"}) {
        if (!isRow && afterTag(first, bullet))
            return [bullet](std::string_view line) { return afterTag(line, bullet); };
    }
    return {};
}

/// `text` starts with the line `first`. Emphasis closes on each line, or else once, before the paragraph ends.
Unmarker emphasisUnmarker(std::string_view first, std::string_view text)
{
    const std::string_view mark = first.substr(0, first.find_first_not_of(first.front()));
    if (!consistsOf(mark, "*_") || mark.size() > 3 || isPictureRow(first))
        return {};
    if (first.ends_with(mark) && first.size() > mark.size()) {
        return [mark](std::string_view line) {
            const bool isMarked = line.size() >= 2 * mark.size() && line.starts_with(mark) && line.ends_with(mark);
            return isMarked ? std::optional(line.substr(mark.size(), line.size() - (2 * mark.size()))) : std::nullopt;
        };
    }
    if (!startsPattern(first.substr(mark.size())))
        return {};
    const char* last = first.data();
    for (const std::string_view line : Lines(text)) {
        if (line.empty())
            break;
        if (line.ends_with(mark))
            last = line.data();
    }
    return [=](std::string_view line) -> std::optional<std::string_view> {
        if (line.data() == first.data())
            return line.substr(mark.size());
        if (line.data() > last)
            return std::nullopt;
        return line.substr(0, line.size() - (line.data() == last ? mark.size() : 0));
    };
}

/// Empty if the first line of `text`, which is not blank, has no marks.
Unmarker unmarkerFor(std::string_view text)
{
    std::string_view rest = text;
    const std::string_view first = trimmed(takeLine(rest));
    const std::string_view second = *Lines(trimmedLeft(rest));
    if (Unmarker numbers = numberUnmarker(first, second))
        return numbers;
    if (Unmarker bullets = bulletUnmarker(first, second))
        return bullets;
    return emphasisUnmarker(first, text);
}

/// Removes the marked lines from `text`, and returns them unmarked if a pattern starts in them.
std::optional<std::string> takeMarkedPattern(std::string_view& text, const Unmarker& unmark)
{
    std::string lines;
    bool hasPattern = false;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const std::string_view line = trimmed(takeLine(rest));
        const std::optional<std::string_view> bare = line.empty() ? line : unmark(line);
        if (!bare)
            break;
        hasPattern = hasPattern || startsPattern(trimmed(*bare));
        lines.append(*bare) += '\n';
    }
    return hasPattern ? std::optional(std::move(lines)) : std::nullopt;
}

} // namespace

std::optional<std::string> withoutMargins(std::string_view text)
{
    if (text.size() > maxUntidyBytes)
        return std::nullopt;
    for (std::string_view rest = trimmedLeft(text); !rest.empty(); rest = trimmedLeft(rest)) {
        const std::string_view above = text.substr(0, text.size() - rest.size());
        if (above.size() > maxCommentBytes)
            break;
        if (const Unmarker unmark = unmarkerFor(rest)) {
            if (const std::optional<std::string> lines = takeMarkedPattern(rest, unmark))
                return std::string(above).append(*lines).append(rest);
        } else if (startsPattern(trimmed(takeLine(rest)))) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace vivarium
