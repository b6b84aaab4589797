#include "core/formats/text/scan.h"

#include <charconv>

namespace vivarium {

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view takeWord(std::string_view& text)
{
    text = trimmedLeft(text);
    return takeWhile(text, [](char c) { return !isBlankCharacter(c); });
}

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    const std::string_view rest = trimmedLeft(text);
    if (!equalsIgnoringCase(rest.substr(0, prefix.size()), prefix))
        return false;
    text = rest.substr(prefix.size());
    return true;
}

std::optional<std::int64_t> takeInteger(std::string_view& text)
{
    std::string_view rest = trimmedLeft(text);
    if (rest.starts_with('+'))
        rest.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (error != std::errc() || value < -coordinateLimit || value >= coordinateLimit)
        return std::nullopt;
    text = rest.substr(end - rest.data());
    return value;
}

std::optional<Point> toCoordinates(std::string_view line)
{
    const auto x = takeInteger(line);
    const bool isSeparated =
        !takeWhile(line, [](char c) { return c == ',' || c == ';' || isBlankCharacter(c); }).empty();
    const auto y = takeInteger(line);
    if (!x || !isSeparated || !y || !line.empty())
        return std::nullopt;
    return Point{*x, *y};
}

std::optional<BigInt> toBigInteger(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    if (isNegative || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.empty() || text.size() > 1000 || !std::ranges::all_of(text, isDecimalDigit))
        return std::nullopt;
    const BigInt magnitude(std::string(text), 10);
    return isNegative ? BigInt(-magnitude) : magnitude;
}

std::optional<std::string_view> afterTag(std::string_view line, std::string_view tag)
{
    if (!line.starts_with(tag) || (line.size() > tag.size() && !isBlankCharacter(line[tag.size()])))
        return std::nullopt;
    return line.substr(std::min(line.size(), tag.size() + 1));
}

std::optional<std::string_view> afterAnyTag(std::string_view line, std::initializer_list<std::string_view> tags)
{
    for (const std::string_view tag : tags) {
        if (const auto rest = afterTag(line, tag))
            return rest;
    }
    return std::nullopt;
}

bool opensWith(std::string_view line, std::initializer_list<std::string_view> words)
{
    return std::ranges::all_of(words, [&](std::string_view word) { return takePrefix(line, word); });
}

bool consistsOf(std::string_view text, std::string_view alphabet)
{
    return text.find_first_not_of(alphabet) == std::string_view::npos;
}

std::string_view lineAround(std::string_view text, std::size_t position)
{
    text.remove_prefix(text.substr(0, position).rfind('\n') + 1);
    return takeLine(text);
}

bool isAfterword(std::string_view rest, std::string_view alphabet)
{
    const auto isRuler = [](std::string_view line) { return consistsOf(line, "-_= ") || line.starts_with("---"); };
    const auto isData = [&](std::string_view line) {
        return !isRuler(line) && !consistsOf(line, ". ") && consistsOf(line, alphabet);
    };
    const auto isProse = [&](std::string_view line) {
        const auto letters = std::ranges::count_if(line, isAsciiLetter);
        if (!line.contains(' ') || 2 * letters <= std::ssize(line))
            return false;
        // "2 more" is prose, but "2 3 more" would lose a cell.
        const std::string_view word = takeWord(line);
        return !isData(word) || (isDecimalDigit(word.front()) && !isData(takeWord(line)));
    };
    std::string_view previous = trimmed(takeLine(rest));
    if (!isRuler(previous) && consistsOf(previous.substr(0, 1), alphabet) && !isProse(previous))
        return false;
    for (const std::string_view line : Lines(rest)) {
        if (isData(line))
            return false;
        // A mail's signature may hold a telephone number.
        if (previous == "--" && !line.empty())
            break;
        previous = line;
    }
    return true;
}

} // namespace vivarium
