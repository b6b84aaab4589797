#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium {

/// Reads rule text from left to right. Letters match in either case.
class RuleScanner {
public:
    /// Larger numbers read as this, which is past every limit.
    static constexpr std::int64_t hugeNumber = 1'000'000'000'000;

    explicit RuleScanner(std::string_view text)
        : m_rest(text)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] std::string_view rest() const { return m_rest; }
    /// The next character in lower case, or 0 at the end.
    [[nodiscard]] char peek() const { return atEnd() ? '\0' : lowerCase(m_rest.front()); }
    /// Moves on if `word` comes next.
    bool take(std::string_view word);
    char takeCharacter();
    std::optional<std::int64_t> takeNumber();
    std::vector<int> takeHexDigits();

    /// The next character as it was written, for a message.
    [[nodiscard]] std::string nextLetter() const { return excerpt(m_rest, 1); }

private:
    std::string_view m_rest;
};

/// Checks the number of states that a rule asks for.
[[nodiscard]] Result<int> checkedStateCount(std::optional<std::int64_t> states);

} // namespace vivarium
