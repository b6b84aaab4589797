#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

/// Reads rule text from left to right. Letters match in either case; name them in lower case.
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
    [[nodiscard]] char peek() const { return atEnd() ? '\0' : lower(m_rest.front()); }
    /// Moves on if `word` comes next.
    bool take(std::string_view word);
    char takeCharacter();
    std::optional<std::int64_t> takeNumber();

    /// The next character as it was written, whole even if it takes several bytes.
    [[nodiscard]] std::string_view nextLetter() const;

    [[nodiscard]] static bool isDigit(char c) { return c >= '0' && c <= '9'; }
    [[nodiscard]] static bool isLetter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
    [[nodiscard]] static bool isBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
    [[nodiscard]] static char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
    [[nodiscard]] static std::string lowered(std::string_view text);
    [[nodiscard]] static std::string_view trimmed(std::string_view text);
    [[nodiscard]] static std::string withoutBlanks(std::string_view text);
    /// The start of `text`, short enough to quote in a message.
    [[nodiscard]] static std::string excerpt(std::string_view text);

private:
    std::string_view m_rest;
};

/// Checks the number of states that a rule asks for.
[[nodiscard]] Result<int> checkedStateCount(std::optional<std::int64_t> states);

} // namespace vivarium
