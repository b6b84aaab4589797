#include "core/rules/notations/range_notation.h"

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

using Intervals = std::vector<RangeRule::Interval>;

/// In the order of RangeRule::Shape.
constexpr std::string_view rangeShapeLetters = "MNC";

Result<void> setRange(RangeRule& rule, std::optional<std::int64_t> range)
{
    if (!range || *range < 1 || *range > RangeRule::maxRange) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "The range must be from 1 to %1.").arg(RangeRule::maxRange));
    }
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

Result<void> readRangeShape(RuleScanner& scanner, RangeRule& rule)
{
    const std::string_view name = scanner.rest().substr(0, scanner.rest().find(','));
    const std::size_t index = lowerCase(rangeShapeLetters).find(scanner.takeCharacter());
    if (index == std::string::npos || name.size() != 1) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "Vivarium has no neighbourhood N%1. It has NM "
                                                                  "(square), NN (diamond) and NC (circle).")
                                                .arg(excerpt(name)));
    }
    rule.shape = static_cast<RangeRule::Shape>(index);
    return {};
}

Result<void> readRangeField(char tag, RuleScanner& scanner, RangeRule& rule)
{
    if (tag == 's' || tag == 'b')
        return readIntervals(scanner, tag == 's' ? rule.survival : rule.birth);
    if (tag == 'n')
        return readRangeShape(scanner, rule);
    const auto number = scanner.takeNumber();
    if (tag == 'r')
        return setRange(rule, number);
    if (tag == 'c') {
        const auto states = checkedStateCount(number && *number < 2 ? 2 : number);
        if (!states)
            return std::unexpected(states.error());
        rule.states = *states;
        return {};
    }
    if (!number || *number > 1)
        return fail(ErrorCode::BadInput, translatable("Rules", "M is 1 to count the cell itself, or else 0."));
    rule.countsCentre = *number == 1;
    return {};
}

Result<void> readLetteredForm(RuleScanner& scanner, RangeRule& rule)
{
    std::string unread = "rcmsbn";
    while (!scanner.atEnd() && std::erase(unread, scanner.peek()) != 0) {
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

std::optional<Message> mistakeInIntervals(const Intervals& intervals, int most)
{
    for (const auto [lowest, highest] : intervals) {
        if (lowest > highest)
            return translatable("Rules", "The counts from %1 to %2 run backwards.").arg(lowest).arg(highest);
        if (highest > most) {
            return translatable("Rules", "This neighbourhood has only %1 cells, so it cannot count %2.")
                .arg(most)
                .arg(highest);
        }
    }
    return std::nullopt;
}

Intervals mergedIntervals(Intervals intervals)
{
    std::ranges::sort(intervals, {}, &RangeRule::Interval::lowest);
    Intervals merged;
    for (const auto& interval : intervals) {
        if (!merged.empty() && interval.lowest <= merged.back().highest + 1)
            merged.back().highest = std::max(merged.back().highest, interval.highest);
        else
            merged.push_back(interval);
    }
    return merged;
}

/// The counts that are left from 0 to `most` once `less` is taken off each.
Intervals loweredIntervals(const Intervals& intervals, int less, int most)
{
    Intervals result;
    for (const auto [lowest, highest] : intervals) {
        const RangeRule::Interval lowered{std::max(lowest - less, 0), std::min(highest - less, most)};
        if (lowered.lowest <= lowered.highest)
            result.push_back(lowered);
    }
    return result;
}

bool looksLikeRangeRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    const bool lettered = scanner.take("r");
    return scanner.takeNumber() && (scanner.take(",") || (lettered && scanner.atEnd()));
}

Result<Rule> parseRangeRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    RangeRule rule;
    const auto read = scanner.peek() == 'r' ? readLetteredForm(scanner, rule) : readFiveNumbers(scanner, rule);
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
        rule.birth = loweredIntervals(rule.birth, 0, highestCount(rule));
        rule.survival = loweredIntervals(rule.survival, 1, highestCount(rule));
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
    name += ",N";
    name += rangeShapeLetters[static_cast<std::size_t>(rule.shape)];
    return {std::move(name), std::move(rule)};
}

int highestCount(const RangeRule& rule)
{
    int cells = rule.countsCentre ? 0 : -1;
    for (int dy = -rule.range; dy <= rule.range; ++dy)
        cells += (2 * rule.reach(dy)) + 1;
    return cells;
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
