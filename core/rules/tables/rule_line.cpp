#include "core/rules/tables/rule_line.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

namespace vivarium {

std::vector<std::string_view> RuleLine::words(std::string_view separators) const
{
    std::vector<std::string_view> result;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isBlankCharacter(text[end]) && !separators.contains(text[end]))
            continue;
        if (end > start)
            result.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return result;
}

std::unexpected<Error> RuleLine::mistake(Message message, ErrorCode code) const
{
    message.arguments.insert(message.arguments.begin(), {std::string(file), std::to_string(number)});
    return fail(code, std::move(message));
}

std::vector<RuleSection> ruleSections(std::string_view file, std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    std::vector<RuleSection> sections;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(whole.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        // An icon's colours have a # in quotes.
        const std::size_t comment = trimmed(whole).starts_with('"') ? whole.size() : whole.find('#');
        const RuleLine line{file, number, trimmed(whole.substr(0, comment))};
        if (line.text.starts_with('@'))
            sections.push_back({line, {}});
        else if (!line.text.empty() && !sections.empty())
            sections.back().lines.push_back(line);
    }
    return sections;
}

std::optional<int> numberBelow(std::string_view word, std::size_t limit)
{
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size() || value < 0 || !std::cmp_less(value, limit))
        return std::nullopt;
    return value;
}

} // namespace vivarium
