#include "core/rules/notations/range_notation.h"

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/notations/shape_notation.h"

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

using Intervals = std::vector<RangeRule::Interval>;

Result<void> setRange(RangeRule& rule, std::optional<std::int64_t> range)
{
    const int most = RangeRule::maxRangeOf(rule.shape);
    if (!range || *range < 1 || *range > most)
        return fail(ErrorCode::BadInput, translatable("Rules", "The range must be from 1 to %1.").arg(most));
    rule.range = static_cast<int>(*range);
    return {};
}

int toCount(std::int64_t number)
{
    return static_cast<int>(std::min<std::int64_t>(number, 999'999'999));
}

/// Reads `6-9,12`, and the comma after it.
Result<void> readIntervals(RuleScanner& scanner, Intervals& intervals)
{
    while (const auto lowest = scanner.takeNumber()) {
        const auto highest = scanner.take("..") || scanner.take("-") ? scanner.takeNumber() : lowest;
        if (!highest)
            return fail(ErrorCode::BadInput, translatable("Rules", "The counts from %1 need an end.").arg(*lowest));
        intervals.push_back({toCount(*lowest), toCount(*highest)});
        scanner.take(",");
    }
    return {};
}

Result<void> setStates(RangeRule& rule, std::optional<std::int64_t> number)
{
    const Result<int> states = checkedStateCount(number && *number < 2 ? 2 : number);
    if (!states)
        return std::unexpected(states.error());
    rule.states = *states;
    return {};
}

Result<void> readRangeField(char tag, RuleScanner& scanner, RangeRule& rule)
{
    if (tag == 's' || tag == 'b')
        return readIntervals(scanner, tag == 's' ? rule.survival : rule.birth);
    if (tag == 'n') {
        const Result<void> read = readShape(scanner, rule);
        return read ? setRange(rule, rule.range) : read;
    }
    const auto number = scanner.takeNumber();
    if (tag == 'r')
        return setRange(rule, number);
    if (tag == 'c')
        return setStates(rule, number);
    if (!number || *number > 1)
        return fail(ErrorCode::BadInput, translatable("Rules", "M is 1 to count the cell itself, or else 0."));
    rule.countsCentre = *number == 1;
    return {};
}

Result<void> readLetteredForm(RuleScanner& scanner, RangeRule& rule)
{
    std::string unread = "rcmsbn";
    while (!scanner.atEnd() && !rule.hasOwnWeights() && std::erase(unread, scanner.peek()) != 0) {
        const char tag = scanner.takeCharacter();
        if (auto read = readRangeField(tag, scanner, rule); !read)
            return read;
        scanner.take(",");
    }
    if (!scanner.atEnd()) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "\"%1\" does not belong in a rule like R5,C0,M1,S34..58,B34..45,NM.")
                        .arg(excerpt(scanner.rest())));
    }
    if (unread.contains('s') || unread.contains('b')) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "The rule needs survival counts after S and birth counts "
                                          "after B, as in R5,C0,M1,S34..58,B34..45,NM."));
    }
    return {};
}

Result<void> readFiveNumbers(RuleScanner& scanner, RangeRule& rule)
{
    std::vector<int> numbers;
    while (const auto number = scanner.takeNumber()) {
        numbers.push_back(toCount(*number));
        scanner.take(",");
    }
    if (numbers.size() != 5 || !scanner.atEnd()) {
        return fail(ErrorCode::BadInput, translatable("Rules", "With commas, a rule is five numbers: the range, birth "
                                                               "from and to, and survival from and to."));
    }
    rule.countsCentre = true;
    rule.birth = {{numbers[1], numbers[2]}};
    rule.survival = {{numbers[3], numbers[4]}};
    return setRange(rule, numbers[0]);
}

/// Catagolue's list: `34t45`, or a hexadecimal number whose lowest bit stands for a count of 1.
bool readCataloguedCounts(RuleScanner& scanner, RangeRule& rule, Intervals& intervals)
{
    if (RuleScanner ahead = scanner; ahead.takeNumber() && ahead.take("t")) {
        const auto lowest = scanner.takeNumber();
        const auto highest = scanner.take("t") ? scanner.takeNumber() : std::nullopt;
        intervals = {{toCount(lowest.value_or(0)), toCount(highest.value_or(0))}};
        rule.countsCentre = true;
        return highest.has_value();
    }
    const std::vector<int> digits = scanner.takeHexDigits();
    for (int bit = 0; bit < 4 * std::ssize(digits); ++bit) {
        if (((digits[digits.size() - 1 - (bit / 4)] >> (bit % 4)) & 1) != 0)
            intervals.push_back({bit + 1, bit + 1});
    }
    return std::ssize(digits) == rule.range * (rule.range + 1);
}

Result<void> readCataloguedForm(RuleScanner& scanner, RangeRule& rule)
{
    Result<void> read = scanner.take("g") ? setStates(rule, scanner.takeNumber()) : Result<void>();
    if (read && scanner.take("r"))
        read = setRange(rule, scanner.takeNumber());
    if (!read)
        return read;
    const bool hasLists = scanner.take("b") && readCataloguedCounts(scanner, rule, rule.birth) && scanner.take("s") &&
                          readCataloguedCounts(scanner, rule, rule.survival);
    if (!rule.countsCentre && scanner.take("z"))
        rule.survival.push_back({0, 0});
    if (!hasLists || !scanner.atEnd()) {
        return fail(ErrorCode::BadInput, translatable("Rules", "Without commas, a rule with a range is written as "
                                                               "r5b34t45s34t58 or r2b000008s03ff00."));
    }
    return {};
}

bool looksCatalogued(std::string_view text)
{
    RuleScanner scanner(text);
    return (!scanner.take("g") || scanner.takeNumber()) && scanner.take("r") && scanner.takeNumber() &&
           scanner.take("b") && !text.contains(',');
}

std::optional<Message> mistakeInIntervals(const Intervals& intervals, int most)
{
    for (const auto [lowest, highest] : intervals) {
        if (lowest > highest)
            return translatable("Rules", "The counts from %1 to %2 run backwards.").arg(lowest).arg(highest);
        if (highest > most) {
            return translatable("Rules", "This neighbourhood adds up to %1 at most, so it cannot count %2.")
                .arg(most)
                .arg(highest);
        }
    }
    return std::nullopt;
}

bool looksLikeRangeRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    const bool lettered = scanner.take("r");
    return looksCatalogued(compact) || (scanner.takeNumber() && (scanner.take(",") || (lettered && scanner.atEnd())));
}

Result<Rule> parseRangeRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    RangeRule rule;
    auto* const readForm = looksCatalogued(compact) ? readCataloguedForm
                           : scanner.peek() == 'r'  ? readLetteredForm
                                                    : readFiveNumbers;
    const auto read = readForm(scanner, rule);
    // A weighted centre counts as its weight says.
    rule.countsCentre = rule.countsCentre && rule.shape != RangeRule::Shape::Weighted;
    if (!read)
        return std::unexpected(read.error());
    for (const Intervals* intervals : {&rule.survival, &rule.birth}) {
        if (const auto mistake = mistakeInIntervals(*intervals, highestCount(rule)))
            return fail(ErrorCode::BadInput, *mistake);
    }
    return namedRule(std::move(rule));
}

} // namespace

extern const Notation rangeNotation{looksLikeRangeRule, parseRangeRule};

Rule namedRule(RangeRule rule)
{
    rule.birth = mergedIntervals(std::move(rule.birth));
    rule.survival = mergedIntervals(std::move(rule.survival));
    const auto isSimple = [&rule] { return rule.birth.size() == 1 && rule.survival.size() == 1; };
    if (rule.countsCentre && !isSimple()) {
        rule.countsCentre = false;
        rule.birth = movedIntervals(rule.birth, 0, {0, highestCount(rule)});
        rule.survival = movedIntervals(rule.survival, -1, {0, highestCount(rule)});
    }
    std::string name = 'R' + std::to_string(rule.range) + ",C";
    if (isSimple()) {
        const auto spell = [](RangeRule::Interval interval) {
            return std::to_string(interval.lowest) + ".." + std::to_string(interval.highest);
        };
        name += std::to_string(rule.states == 2 ? 0 : rule.states) + (rule.countsCentre ? ",M1" : ",M0");
        name += ",S" + spell(rule.survival.front()) + ",B" + spell(rule.birth.front());
    } else {
        name += std::to_string(rule.states) + ",S" + spellIntervals(rule.survival) + ",B" + spellIntervals(rule.birth);
    }
    name += ",N" + spellShape(rule);
    return {std::move(name), std::move(rule)};
}

int highestCount(const RangeRule& rule)
{
    return rule.totals().highest + (rule.countsCentre ? 1 : 0);
}

std::string spellIntervals(const std::vector<RangeRule::Interval>& intervals)
{
    std::string text;
    for (const auto [lowest, highest] : intervals) {
        text += (text.empty() ? "" : ",") + std::to_string(lowest);
        if (highest != lowest)
            text += '-' + std::to_string(highest);
    }
    return text;
}

} // namespace vivarium
