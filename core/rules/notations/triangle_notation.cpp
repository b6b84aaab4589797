// LifeViewer's short forms for rules on triangles, as in `B456/S34L`, and on three of a hexagon's neighbours, `HT`.

#include "core/rules/notations/count_fields.h"
#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"

#include <algorithm>
#include <array>

namespace vivarium {

namespace {

constexpr std::string_view countDigits = "0123456789XYZ";

struct ShortShape {
    std::string_view suffix;
    RangeRule::Shape shape = RangeRule::Shape::Custom;
    std::string_view picture; ///< The three rows of five around a triangle that points down.
};

constexpr std::array<ShortShape, 8> shortShapes{{
    {"L", RangeRule::Shape::Triangle},
    {"HT", RangeRule::Shape::Tripod},
    {"LE", RangeRule::Shape::Custom,
     "..o.."
     ".o.o."
     "....."},
    {"LV", RangeRule::Shape::Custom,
     "oo.oo"
     "o...o"
     ".ooo."},
    {"LI", RangeRule::Shape::Custom,
     "o.o.o"
     ".o.o."
     "..o.."},
    {"LO", RangeRule::Shape::Custom,
     ".o.o."
     "o...o"
     ".o.o."},
    {"LR", RangeRule::Shape::Custom,
     "o...o"
     "....."
     "..o.."},
    {"LB", RangeRule::Shape::Custom,
     ".ooo."
     "oo.oo"
     ".o.o."},
}};

const ShortShape* shortShapeOf(std::string_view text)
{
    const std::string compact = lowerCase(withoutBlanks(text));
    const auto* const found = std::ranges::find_if(
        shortShapes, [&](const ShortShape& shape) { return compact.ends_with(lowerCase(shape.suffix)); });
    return found == shortShapes.end() ? nullptr : &*found;
}

bool looksLikeTriangleRule(std::string_view text)
{
    return shortShapeOf(text) != nullptr && looksLikeCounts(text);
}

/// Returns the list's canonical spelling.
Result<std::string> readShortCounts(std::string_view text, int most, std::vector<RangeRule::Interval>& intervals)
{
    for (RuleScanner scanner(text); !scanner.atEnd(); scanner.takeCharacter()) {
        const auto count = static_cast<int>(lowerCase(countDigits).find(scanner.peek()));
        if (count < 0 || count > most)
            return fail(ErrorCode::BadInput, count < 0 ? notACount(scanner.nextLetter()) : countTooHigh(count, most));
        intervals.push_back({count, count});
    }
    intervals = mergedIntervals(intervals);
    std::string spelt;
    for (const auto [lowest, highest] : intervals)
        spelt += countDigits.substr(lowest, highest + 1 - lowest);
    return spelt;
}

Result<Rule> parseTriangleRule(std::string_view text)
{
    const ShortShape& shape = *shortShapeOf(text);
    std::string compact = withoutBlanks(text);
    compact.resize(compact.size() - shape.suffix.size());
    const Result<CountFields> fields = CountFields::split(compact);
    if (!fields)
        return std::unexpected(fields.error());

    RangeRule rule{.shape = shape.shape, .states = fields->states};
    if (rule.hasOwnWeights()) {
        rule.range = 2;
        rule.weightsTiling = Tiling::Triangular;
        rule.weights.resize(25);
        std::ranges::transform(shape.picture, rule.weights.begin() + 5, [](char cell) { return cell == 'o'; });
    }
    const Result<std::string> birth = readShortCounts(fields->birth, rule.totals().highest, rule.birth);
    const Result<std::string> survival = readShortCounts(fields->survival, rule.totals().highest, rule.survival);
    if (!birth || !survival)
        return std::unexpected(birth ? survival.error() : birth.error());
    return Rule(CountFields{*birth, *survival, rule.states}.joined().append(shape.suffix), rule);
}

} // namespace

extern const Notation triangleNotation{looksLikeTriangleRule, parseTriangleRule};

} // namespace vivarium
