#include "core/rules/notations/neighbour_notation.h"

#include "core/rules/notations/count_fields.h"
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

/// For each count, one bit for each of its arrangements, by `arrangementIndex`.
using Arrangements = std::array<unsigned, 9>;

/// For birth and for survival.
using Conditions = std::array<Arrangements, 2>;

unsigned everyArrangement(int count, Neighbourhood neighbourhood)
{
    return (1U << std::max<std::size_t>(arrangementLetters(count, neighbourhood).size(), 1)) - 1;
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
        const unsigned arrangements = 1U << arrangementIndex(cells, neighbourhood);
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

Message wrongLetter(const RuleScanner& scanner, int count, Neighbourhood neighbourhood)
{
    if (scanner.peek() == 'v' || scanner.peek() == 'h')
        return translatable("Rules", "V or H goes once, at the very end, as in B2/S34H.");
    if (neighbourhood == Neighbourhood::VonNeumann)
        return translatable("Rules", "A rule that ends in V takes only digits, not \"%1\".").arg(scanner.nextLetter());
    if (arrangementLetters(count, neighbourhood).empty())
        return translatable("Rules", "%1 neighbours have only one arrangement, so %1 takes no letters.").arg(count);
    return translatable("Rules", "\"%1\" is not an arrangement of %2 neighbours. The letters for %2 are %3.")
        .arg(scanner.nextLetter())
        .arg(count)
        .arg(arrangementLetters(count, neighbourhood));
}

Result<Arrangements> readCountList(std::string_view text, Neighbourhood neighbourhood)
{
    const int most = std::popcount(square::neighbours(neighbourhood));
    Arrangements list{};
    for (RuleScanner scanner(text); !scanner.atEnd();) {
        if (!isDecimalDigit(scanner.peek()))
            return fail(ErrorCode::BadInput, notACount(scanner.nextLetter()));
        const int count = scanner.takeCharacter() - '0';
        if (count > most)
            return fail(ErrorCode::BadInput, countTooHigh(count, most));
        const bool excludes = scanner.take("-");
        unsigned named = 0;
        while (isAsciiLetter(scanner.peek())) {
            const std::size_t index = arrangementLetters(count, neighbourhood).find(scanner.peek());
            if (index == std::string_view::npos)
                return fail(ErrorCode::BadInput, wrongLetter(scanner, count, neighbourhood));
            named |= 1U << index;
            scanner.takeCharacter();
        }
        if (excludes && named == 0) {
            return fail(ErrorCode::BadInput,
                        translatable("Rules", "A minus needs the letters to leave out after it, as in B2-a/S12."));
        }
        list[static_cast<std::size_t>(count)] |=
            excludes || named == 0 ? everyArrangement(count, neighbourhood) & ~named : named;
    }
    return list;
}

std::string spellCountList(const Arrangements& list, Neighbourhood neighbourhood)
{
    std::string text;
    for (int count = 0; count <= 8; ++count) {
        const unsigned chosen = list[static_cast<std::size_t>(count)];
        if (chosen == 0)
            continue;
        text += static_cast<char>('0' + count);
        if (chosen == everyArrangement(count, neighbourhood))
            continue;
        std::string kept;
        std::string dropped = "-";
        const std::string_view letters = arrangementLetters(count, neighbourhood);
        for (std::size_t index = 0; index < letters.size(); ++index)
            (((chosen >> index) & 1U) != 0 ? kept : dropped) += letters[index];
        text += dropped.size() < kept.size() ? dropped : kept;
    }
    return text;
}

std::string spellConditions(const Conditions& conditions, const NeighbourRule& rule)
{
    const std::string birth = spellCountList(conditions[0], rule.neighbourhood);
    const std::string survival = spellCountList(conditions[1], rule.neighbourhood);
    std::string text = CountFields{birth, survival, rule.states}.joined();
    if (rule.neighbourhood != Neighbourhood::Moore)
        text += rule.neighbourhood == Neighbourhood::VonNeumann ? 'V' : 'H';
    return text;
}

Result<Rule> parseNeighbourRule(std::string_view text)
{
    std::string compact = withoutBlanks(text);
    NeighbourRule rule;
    rule.neighbourhood = takeNeighbourhoodSuffix(compact);
    const auto fields = CountFields::split(compact);
    if (!fields)
        return std::unexpected(fields.error());
    const auto birth = readCountList(fields->birth, rule.neighbourhood);
    const auto survival = readCountList(fields->survival, rule.neighbourhood);
    if (!birth || !survival)
        return std::unexpected(birth ? survival.error() : birth.error());
    rule.states = fields->states;
    const Conditions conditions{*birth, *survival};
    rule.table = tableOfConditions(conditions, rule.neighbourhood);
    return Rule(spellConditions(conditions, rule), rule);
}

} // namespace

extern const Notation neighbourNotation{looksLikeCounts, parseNeighbourRule};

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
