#include "core/rules/notations/count_fields.h"

#include "core/rules/notations/scanner.h"

#include <optional>
#include <vector>

namespace vivarium {

namespace {

struct GivenFields {
    std::optional<std::string_view> birth;
    std::optional<std::string_view> survival;
    std::optional<std::string_view> states;
};

std::optional<std::string_view>* takeFieldTag(RuleScanner& scanner, GivenFields& fields)
{
    if (scanner.take("b"))
        return &fields.birth;
    if (scanner.take("s"))
        return &fields.survival;
    return scanner.take("c") || scanner.take("g") ? &fields.states : nullptr;
}

Result<GivenFields> findFields(std::string_view text)
{
    const auto tooMany = [] {
        return fail(ErrorCode::BadInput, translatable("Rules", "A rule has one birth list, one survival list and at "
                                                               "most one number of states, as in B2/S345/4."));
    };
    GivenFields fields;
    std::vector<std::string_view> untagged;
    for (bool more = true; more;) {
        RuleScanner scanner(text);
        auto* field = takeFieldTag(scanner, fields);
        text = scanner.rest();
        const std::size_t end = text.find_first_of("/_bBsSgG");
        if (field && field->has_value())
            return tooMany();
        if (field)
            *field = text.substr(0, end);
        else
            untagged.push_back(text.substr(0, end));
        more = end != std::string_view::npos;
        if (more)
            text.remove_prefix(end + (text[end] == '/' || text[end] == '_' ? 1 : 0));
    }
    if (untagged.size() == 1 && !fields.birth && !fields.survival) {
        return fail(
            ErrorCode::BadInput,
            translatable("Rules", "Put B before the birth counts and S before the survival counts, as in B3/S23."));
    }
    auto next = untagged.begin();
    for (auto* field : {&fields.survival, &fields.birth, &fields.states}) {
        if (!field->has_value() && next != untagged.end())
            *field = *next++;
    }
    if (next != untagged.end())
        return tooMany();
    return fields;
}

} // namespace

Result<CountFields> CountFields::split(std::string_view text)
{
    const Result<GivenFields> given = findFields(text);
    if (!given)
        return std::unexpected(given.error());
    RuleScanner scanner(given->states.value_or("").empty() ? "2" : *given->states);
    const auto number = scanner.takeNumber();
    const Result<int> states = checkedStateCount(scanner.atEnd() ? number : std::nullopt);
    if (!states)
        return std::unexpected(states.error());
    return CountFields{given->birth.value_or(""), given->survival.value_or(""), *states};
}

std::string CountFields::joined() const
{
    if (states == 2)
        return std::string("B").append(birth).append("/S").append(survival);
    return std::string(survival).append("/").append(birth).append("/").append(std::to_string(states));
}

bool looksLikeCounts(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    const std::size_t afterTags = compact.find_first_not_of("bBsSgG_");
    return compact.contains('/') || afterTags == std::string::npos || isDecimalDigit(compact[afterTags]);
}

Message notACount(std::string_view letter)
{
    return translatable("Rules", "\"%1\" stands where a number of neighbours should, as in B3/S23.").arg(letter);
}

Message countTooHigh(int count, int most)
{
    return translatable("Rules", "A cell has only %1 neighbours in this rule, so it cannot count %2.")
        .arg(most)
        .arg(count);
}

} // namespace vivarium
