#include "core/rules/notations/scanner.h"

#include <algorithm>

namespace vivarium {

bool RuleScanner::take(std::string_view word)
{
    if (!equalsIgnoringCase(m_rest.substr(0, word.size()), word))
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
    if (!isDecimalDigit(peek()))
        return std::nullopt;
    std::int64_t value = 0;
    while (isDecimalDigit(peek()))
        value = std::min((value * 10) + (takeCharacter() - '0'), hugeNumber);
    return value;
}

std::vector<int> RuleScanner::takeHexDigits()
{
    std::vector<int> digits;
    for (; isDecimalDigit(peek()) || (peek() >= 'a' && peek() <= 'f'); takeCharacter())
        digits.push_back(isDecimalDigit(peek()) ? peek() - '0' : peek() - 'a' + 10);
    return digits;
}

Result<int> checkedStateCount(std::optional<std::int64_t> states)
{
    if (!states || *states < 2 || *states > 256)
        return fail(ErrorCode::BadInput, translatable("Rules", "The number of states must be from 2 to 256."));
    return static_cast<int>(*states);
}

} // namespace vivarium
