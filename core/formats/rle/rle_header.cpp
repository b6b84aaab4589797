#include "core/formats/rle/rle_header.h"

#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

namespace vivarium {
namespace {

void skipSeparators(std::string_view& text)
{
    takeWhile(text, [](char c) { return c == ',' || c == ';' || isBlankCharacter(c); });
}

bool takeKey(std::string_view& text, std::string_view key)
{
    std::string_view rest = text;
    skipSeparators(rest);
    if (!takePrefix(rest, key) || !takePrefix(rest, "="))
        return false;
    text = rest;
    return true;
}

/// The rule runs to the end of its line, unless a paste has lost its line breaks. A name may hold spaces, but none
/// has a later word that could be runs.
std::string_view ruleAtStartOf(std::string_view line)
{
    const std::size_t marker = line.find_first_of("$!");
    if (marker == std::string_view::npos)
        return line;
    std::size_t end = marker;
    while (end > 0 && isRunText(line.substr(end - 1, 1)))
        --end;
    return line.substr(0, line.find_first_of(" \t", end));
}

/// Old programs add fields of their own, such as "fps = 10".
void skipOtherFields(std::string_view& text)
{
    for (std::string_view rest = text;; text = rest) {
        skipSeparators(rest);
        const std::string_view key = takeWhile(rest, isAsciiLetter);
        if (key.empty() || equalsIgnoringCase(key, "rule") || equalsIgnoringCase(key, "r") || !takePrefix(rest, "=") ||
            !takeInteger(rest))
            return;
    }
}

} // namespace

std::size_t findRleHeader(std::string_view line)
{
    for (std::size_t equals = line.find('='); equals != std::string_view::npos; equals = line.find('=', equals + 1)) {
        const std::string_view key = trimmedRight(line.substr(0, equals));
        if (!key.ends_with('x') && !key.ends_with('X'))
            continue;
        std::string_view rest = trimmedLeft(line.substr(equals + 1));
        takePrefix(rest, "-");
        if (takeWhile(rest, isDecimalDigit).empty())
            continue;
        const bool isBrokenOff = key.size() == 1 && trimmed(rest) == ",";
        if (isBrokenOff)
            return 0;
        if (!takeKey(rest, "y"))
            continue;
        // In a sentence, "x = 3, y = 4" is a header only if a rule or cells come next.
        takeWhile(rest, [](char c) { return isDecimalDigit(c) || isBlankCharacter(c) || c == ','; });
        rest = rest.substr(0, 200);
        const std::string_view next = takeWord(rest);
        if (key.size() == 1 || next.empty() || opensWith(next, {"rule"}) || next.find_first_of("$!") < next.size())
            return key.size() - 1;
    }
    return std::string_view::npos;
}

Result<RleHeader> parseRleHeader(std::string_view text, const Reading& reading)
{
    RleHeader header;
    for (const auto& [key, size] : {std::pair("x", &header.width), std::pair("y", &header.height)}) {
        const std::optional<std::int64_t> value = takeKey(text, key) ? takeInteger(text) : std::nullopt;
        if (!value) {
            return reading.refuse(
                translatable("Formats", "The width and height in the header must be whole numbers below 2^60."), text);
        }
        *size = std::max<std::int64_t>(*value, 0);
    }

    skipOtherFields(text);
    if (takeKey(text, "rule") || takeKey(text, "r")) {
        std::string_view rest = text;
        std::string_view line = trimmed(takeLine(rest));
        if (const std::string_view next = trimmed(takeLine(rest)); line.empty() && !isRunText(next))
            line = next;
        header.rule = trimmedRight(ruleAtStartOf(line.substr(0, line.find(" #"))));
        if (header.rule.find_first_of("$!") != std::string_view::npos) {
            return reading.refuse(
                translatable("Formats", "The rule runs into the cells. Put a line break after the rule."), line);
        }
        text = reading.after(header.rule);
        while (header.rule.ends_with(',') || header.rule.ends_with(';'))
            header.rule = trimmedRight(header.rule.substr(0, header.rule.size() - 1));
    }
    skipSeparators(text);
    header.body = text;
    return header;
}

bool isRunText(std::string_view text)
{
    constexpr ByteSet foreign =
        ByteSet::of("0123456789$!.bopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX \t\n\v\f\r").complement();
    return foreign.findIn(text) == text.size();
}

} // namespace vivarium
