#include "core/base/text.h"

namespace vivarium {

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& c : result)
        c = lowerCase(c);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, [](char x, char y) { return lowerCase(x) == lowerCase(y); });
}

std::string withoutBlanks(std::string_view text)
{
    std::string result(text);
    std::erase_if(result, isBlankCharacter);
    return result;
}

std::string excerpt(std::string_view text, std::size_t characters)
{
    constexpr std::size_t longestCharacter = 4;
    std::string quoted;
    for (const char c : text.substr(0, (longestCharacter * characters) + 1)) {
        const bool startsCharacter = (c & 0xC0) != 0x80;
        if (startsCharacter && characters-- == 0)
            return quoted.size() > longestCharacter ? quoted + "…" : quoted;
        const bool isControl = static_cast<unsigned char>(c) < ' ' || c == '\x7F';
        quoted += c == '\t' ? ' ' : (isControl ? '?' : c);
    }
    return quoted;
}

} // namespace vivarium
