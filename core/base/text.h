#pragma once

// ASCII classes and cases that ignore the locale. A returned view lies inside the given one, even when empty.

#include <algorithm>
#include <string>
#include <string_view>

namespace vivarium {

[[nodiscard]] constexpr bool isBlankCharacter(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] constexpr bool isDecimalDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isAsciiLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] constexpr char lowerCase(char c)
{
    return isAsciiLetter(c) ? static_cast<char>(c | 0x20) : c;
}

/// Removes and returns the characters at the front that pass `test`.
template <typename Test>
std::string_view takeWhile(std::string_view& text, Test test)
{
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, test));
    text.remove_prefix(taken.size());
    return taken;
}

[[nodiscard]] inline std::string_view trimmedLeft(std::string_view text)
{
    takeWhile(text, [](char c) { return isBlankCharacter(c); });
    return text;
}

[[nodiscard]] inline std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && isBlankCharacter(text.back()))
        text.remove_suffix(1);
    return text;
}

[[nodiscard]] inline std::string_view trimmed(std::string_view text)
{
    return trimmedRight(trimmedLeft(text));
}

[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] bool equalsIgnoringCase(std::string_view a, std::string_view b);
[[nodiscard]] std::string withoutBlanks(std::string_view text);
/// The first few characters, fit to be quoted in a message.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t characters = 60);

} // namespace vivarium
