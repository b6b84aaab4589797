#include "core/rules/notations/scanner.h"

#include <algorithm>

namespace vivarium {

namespace {

/// At least `length` bytes of `text` where it has them, ending between characters.
std::string_view wholeCharacters(std::string_view text, std::size_t length)
{
    const std::size_t longest = std::min(text.size(), length + 3);
    while (length < longest && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length;
    return text.substr(0, length);
}

} // namespace

bool RuleScanner::take(std::string_view word)
{
    if (!std::ranges::equal(m_rest.substr(0, word.size()), word, {}, lower))
        return false;
    m_rest.remove_prefix(word.size());
    return true;
}

char RuleScanner::takeCharacter()
{
    const char character = peek();
    m_rest.remove_prefix(atEnd() ? 0 : 1);
    return character;
}

std::optional<std::int64_t> RuleScanner::takeNumber()
{
    if (!isDigit(peek()))
        return std::nullopt;
    std::int64_t value = 0;
    while (isDigit(peek()))
        value = std::min((value * 10) + (takeCharacter() - '0'), hugeNumber);
    return value;
}

std::string_view RuleScanner::nextLetter() const
{
    return wholeCharacters(m_rest, 1);
}

std::string RuleScanner::lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view RuleScanner::trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string RuleScanner::withoutBlanks(std::string_view text)
{
    std::string result(text);
    std::erase_if(result, isBlank);
    return result;
}

std::string RuleScanner::excerpt(std::string_view text)
{
    const std::string_view start = wholeCharacters(text, 60);
    return std::string(start) + (start.size() < text.size() ? "..." : "");
}

Result<int> checkedStateCount(std::optional<std::int64_t> states)
{
    if (!states || *states < 2 || *states > 256)
        return fail(ErrorCode::BadInput, translatable("Rules", "The number of states must be from 2 to 256."));
    return static_cast<int>(*states);
}

} // namespace vivarium
