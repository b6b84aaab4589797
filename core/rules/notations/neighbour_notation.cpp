#include "core/rules/notations/neighbour_notation.h"

#include "core/rules/notations/hensel.h"
#include "core/rules/notations/map_notation.h"
#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/square.h"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

namespace vivarium {

namespace {

/// For each count, one bit for each of its arrangements, by `henselIndex`.
using Arrangements = std::array<unsigned, 9>;

/// For birth and for survival.
using Conditions = std::array<Arrangements, 2>;

struct RuleFields {
    std::optional<std::string_view> birth;
    std::optional<std::string_view> survival;
    std::optional<std::string_view> states;
};

unsigned everyArrangement(int count)
{
    return (1U << std::max<std::size_t>(henselLetters(count).size(), 1)) - 1;
}

/// The entries of a NeighbourTable that some bits of Conditions stand for.
struct ConditionClass {
    std::size_t list = 0;
    std::size_t count = 0;
    unsigned arrangements = 0;
    NeighbourTable entries;
};

std::vector<ConditionClass> findConditionClasses(Neighbourhood neighbourhood)
{
    std::map<std::tuple<std::size_t, std::size_t, unsigned>, NeighbourTable> entries;
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const int count = std::popcount(cells & square::neighbours(neighbourhood));
        const bool hasLetters = neighbourhood == Neighbourhood::Moore;
        const unsigned arrangements = hasLetters ? 1U << henselIndex(cells) : everyArrangement(count);
        entries[{(cells & square::centre) != 0 ? 1 : 0, count, arrangements}].set(cells);
    }
    std::vector<ConditionClass> classes;
    classes.reserve(entries.size());
    for (const auto& [key, table] : entries)
        classes.push_back({std::get<0>(key), std::get<1>(key), std::get<2>(key), table});
    return classes;
}

const std::vector<ConditionClass>& conditionClasses(Neighbourhood neighbourhood)
{
    static const std::array classes{findConditionClasses(Neighbourhood::Moore),
                                    findConditionClasses(Neighbourhood::VonNeumann),
                                    findConditionClasses(Neighbourhood::Hexagonal)};
    return classes[static_cast<std::size_t>(neighbourhood)];
}

NeighbourTable tableOfConditions(const Conditions& conditions, Neighbourhood neighbourhood)
{
    NeighbourTable table;
    for (const ConditionClass& each : conditionClasses(neighbourhood)) {
        if ((conditions[each.list][each.count] & each.arrangements) != 0)
            table |= each.entries;
    }
    return table;
}

Neighbourhood takeNeighbourhoodSuffix(std::string& text)
{
    const char last = text.empty() ? '\0' : lowerCase(text.back());
    if (last != 'v' && last != 'h')
        return Neighbourhood::Moore;
    text.pop_back();
    return last == 'v' ? Neighbourhood::VonNeumann : Neighbourhood::Hexagonal;
}

std::optional<std::string_view>* takeFieldTag(RuleScanner& scanner, RuleFields& fields)
{
    if (scanner.take("b"))
        return &fields.birth;
    if (scanner.take("s"))
        return &fields.survival;
    return scanner.take("c") || scanner.take("g") ? &fields.states : nullptr;
}

/// A field ends at a slash or at the next field's letter. Those with no letter are survival, birth and states, in that
/// order, as far as these are still missing.
Result<RuleFields> splitFields(std::string_view text)
{
    const auto tooMany = [] {
        return fail(ErrorCode::BadInput, translatable("Rules", "A rule has one birth list, one survival list and at "
                                                               "most one number of states, as in B2/S345/4."));
    };
    RuleFields fields;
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

Message wrongLetter(const RuleScanner& scanner, int count, Neighbourhood neighbourhood)
{
    if (scanner.peek() == 'v' || scanner.peek() == 'h')
        return translatable("Rules", "V or H goes once, at the very end, as in B2/S34H.");
    if (neighbourhood != Neighbourhood::Moore)
        return translatable("Rules", "A rule that ends in V or H takes only digits, not \"%1\".")
            .arg(scanner.nextLetter());
    if (henselLetters(count).empty())
        return translatable("Rules", "%1 neighbours have only one arrangement, so %1 takes no letters.").arg(count);
    return translatable("Rules", "\"%1\" is not an arrangement of %2 neighbours. The letters for %2 are %3.")
        .arg(scanner.nextLetter())
        .arg(count)
        .arg(henselLetters(count));
}

Result<Arrangements> readCountList(std::string_view text, Neighbourhood neighbourhood)
{
    const int most = std::popcount(square::neighbours(neighbourhood));
    Arrangements list{};
    for (RuleScanner scanner(text); !scanner.atEnd();) {
        if (!isDecimalDigit(scanner.peek())) {
            return fail(ErrorCode::BadInput,
                        translatable("Rules", "\"%1\" stands where a number of neighbours should, as in B3/S23.")
                            .arg(scanner.nextLetter()));
        }
        const int count = scanner.takeCharacter() - '0';
        if (count > most) {
            return fail(ErrorCode::BadInput,
                        translatable("Rules", "A cell has only %1 neighbours in this rule, so it cannot count %2.")
                            .arg(most)
                            .arg(count));
        }
        const bool excludes = scanner.take("-");
        unsigned named = 0;
        while (isAsciiLetter(scanner.peek())) {
            const std::size_t index = henselLetters(count).find(scanner.peek());
            if (index == std::string_view::npos || neighbourhood != Neighbourhood::Moore)
                return fail(ErrorCode::BadInput, wrongLetter(scanner, count, neighbourhood));
            named |= 1U << index;
            scanner.takeCharacter();
        }
        if (excludes && named == 0) {
            return fail(ErrorCode::BadInput,
                        translatable("Rules", "A minus needs the letters to leave out after it, as in B2-a/S12."));
        }
        list[static_cast<std::size_t>(count)] |= excludes || named == 0 ? everyArrangement(count) & ~named : named;
    }
    return list;
}

std::string spellCountList(const Arrangements& list)
{
    std::string text;
    for (int count = 0; count <= 8; ++count) {
        const unsigned chosen = list[static_cast<std::size_t>(count)];
        if (chosen == 0)
            continue;
        text += static_cast<char>('0' + count);
        if (chosen == everyArrangement(count))
            continue;
        std::string kept;
        std::string dropped = "-";
        const std::string_view letters = henselLetters(count);
        for (std::size_t index = 0; index < letters.size(); ++index)
            (((chosen >> index) & 1U) != 0 ? kept : dropped) += letters[index];
        text += dropped.size() < kept.size() ? dropped : kept;
    }
    return text;
}

std::string spellConditions(const Conditions& conditions, const NeighbourRule& rule)
{
    const std::string birth = spellCountList(conditions[0]);
    const std::string survival = spellCountList(conditions[1]);
    std::string text =
        rule.states == 2 ? 'B' + birth + "/S" + survival : survival + '/' + birth + '/' + std::to_string(rule.states);
    if (rule.neighbourhood != Neighbourhood::Moore)
        text += rule.neighbourhood == Neighbourhood::VonNeumann ? 'V' : 'H';
    return text;
}

bool looksLikeNeighbourRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    const std::size_t afterTags = compact.find_first_not_of("bBsSgG_");
    return compact.contains('/') || afterTags == std::string::npos || isDecimalDigit(compact[afterTags]);
}

Result<Rule> parseNeighbourRule(std::string_view text)
{
    std::string compact = withoutBlanks(text);
    NeighbourRule rule;
    rule.neighbourhood = takeNeighbourhoodSuffix(compact);
    const auto fields = splitFields(compact);
    if (!fields)
        return std::unexpected(fields.error());
    const auto birth = readCountList(fields->birth.value_or(""), rule.neighbourhood);
    const auto survival = readCountList(fields->survival.value_or(""), rule.neighbourhood);
    if (!birth || !survival)
        return std::unexpected(birth ? survival.error() : birth.error());
    if (fields->states) {
        RuleScanner scanner(*fields->states);
        const auto number = scanner.takeNumber();
        const auto states = checkedStateCount(scanner.atEnd() ? number : std::nullopt);
        if (!states)
            return std::unexpected(states.error());
        rule.states = *states;
    }
    const Conditions conditions{*birth, *survival};
    rule.table = tableOfConditions(conditions, rule.neighbourhood);
    return Rule(spellConditions(conditions, rule), rule);
}

} // namespace

extern const Notation neighbourNotation{looksLikeNeighbourRule, parseNeighbourRule};

Rule namedRule(const NeighbourRule& rule)
{
    Conditions conditions{};
    for (const ConditionClass& each : conditionClasses(rule.neighbourhood)) {
        if ((rule.table & each.entries).any())
            conditions[each.list][each.count] |= each.arrangements;
    }
    const bool fits = tableOfConditions(conditions, rule.neighbourhood) == rule.table;
    return {fits ? spellConditions(conditions, rule) : spellMap(rule), rule};
}

} // namespace vivarium
