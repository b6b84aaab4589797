#include "core/rules/notations/map_notation.h"

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/square.h"

#include <bit>
#include <vector>

namespace vivarium {

namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t mapLength(Neighbourhood neighbourhood)
{
    return ((std::size_t{2} << std::popcount(square::neighbours(neighbourhood))) + 5) / 6;
}

/// The cells that make up an entry's number, highest bit first.
std::vector<unsigned> mapOrder(const NeighbourRule& rule)
{
    using namespace square;
    if (rule.neighbourhood == Neighbourhood::Moore)
        return {northWest, north, northEast, west, centre, east, southWest, south, southEast};
    if (rule.neighbourhood == Neighbourhood::VonNeumann)
        return {north, west, centre, east, south};
    // Golly reads a hexagonal table one way with two states and another with more, and files rely on that.
    if (rule.states == 2)
        return {south, southEast, west, centre, east, northWest, north};
    return {northWest, north, west, centre, east, south, southEast};
}

std::size_t mapEntry(unsigned cells, const std::vector<unsigned>& order)
{
    std::size_t entry = 0;
    for (const unsigned cell : order)
        entry = (2 * entry) + ((cells & cell) != 0 ? 1 : 0);
    return entry;
}

/// A slash is also a base64 digit, so only the length tells whether a number of states follows the table.
std::optional<Neighbourhood> mapNeighbourhood(std::string_view body)
{
    for (const auto neighbourhood : {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
        if (body.size() < mapLength(neighbourhood))
            continue;
        RuleScanner scanner(body.substr(mapLength(neighbourhood)));
        scanner.take("==");
        if (scanner.atEnd() || (scanner.take("/") && scanner.takeNumber() && scanner.atEnd()))
            return neighbourhood;
    }
    return std::nullopt;
}

bool looksLikeMap(std::string_view text)
{
    return RuleScanner(text).take("map");
}

Result<Rule> parseMap(std::string_view text)
{
    const std::string body = withoutBlanks(text.substr(3));
    const auto neighbourhood = mapNeighbourhood(body);
    if (!neighbourhood) {
        return fail(ErrorCode::BadInput, translatable("Rules", "MAP takes 86 characters, or 22 for a hexagonal rule, "
                                                               "or 6 for a von Neumann rule. This has %1.")
                                             .arg(std::ssize(body)));
    }
    NeighbourRule rule;
    rule.neighbourhood = *neighbourhood;
    const std::string_view digits = std::string_view(body).substr(0, mapLength(*neighbourhood));
    if (const std::size_t wrong = digits.find_first_not_of(base64Digits); wrong != std::string_view::npos) {
        return fail(ErrorCode::BadInput, translatable("Rules", "MAP takes letters, digits, + and /, but not \"%1\".")
                                             .arg(RuleScanner(digits.substr(wrong)).nextLetter()));
    }
    if (const std::size_t slash = body.find('/', digits.size()); slash != std::string::npos) {
        const auto states = checkedStateCount(RuleScanner(std::string_view(body).substr(slash + 1)).takeNumber());
        if (!states)
            return std::unexpected(states.error());
        rule.states = *states;
    }
    const auto order = mapOrder(rule);
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const std::size_t entry = mapEntry(cells, order);
        rule.table[cells] = (base64Digits.find(digits[entry / 6]) & (32U >> (entry % 6))) != 0;
    }
    return Rule(spellMap(rule), rule);
}

} // namespace

extern const Notation mapNotation{looksLikeMap, parseMap};

std::string spellMap(const NeighbourRule& rule)
{
    std::vector<unsigned> values(mapLength(rule.neighbourhood));
    const auto order = mapOrder(rule);
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const std::size_t entry = mapEntry(cells, order);
        if (rule.table[cells])
            values[entry / 6] |= 32U >> (entry % 6);
    }
    std::string text = "MAP";
    for (const unsigned value : values)
        text += base64Digits[value];
    return rule.states == 2 ? text : text + '/' + std::to_string(rule.states);
}

} // namespace vivarium
