#include "core/rules/notations/shape_notation.h"

#include <algorithm>
#include <cstdlib>

namespace vivarium {

namespace {

/// In the order of RangeRule::Shape.
constexpr std::string_view rangeShapeLetters = "MNC2+X*#BDHA3LG@W";

int squareCells(const RangeRule& rule)
{
    return ((2 * rule.range) + 1) * ((2 * rule.range) + 1);
}

Result<void> readMask(const std::vector<int>& digits, RangeRule& rule)
{
    const int needed = rule.range * (rule.range + 1);
    if (std::ssize(digits) != needed) {
        return fail(ErrorCode::BadInput, translatable("Rules", "At range %1, N@ takes %2 hexadecimal digits, not %3.")
                                             .arg(rule.range)
                                             .arg(needed)
                                             .arg(std::ssize(digits)));
    }
    for (int cell = 0; cell < 4 * needed; ++cell)
        rule.weights.push_back(static_cast<std::int8_t>((digits[cell / 4] >> (3 - (cell % 4))) & 1));
    rule.weights.insert(rule.weights.begin() + (2 * needed), 0);
    return {};
}

Result<void> readWeights(const std::vector<int>& digits, RangeRule& rule)
{
    const int cells = squareCells(rule);
    const bool isWide = std::ssize(digits) == 2 * cells;
    if (!isWide && std::ssize(digits) != cells) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "At range %1, NW takes %2 or %3 hexadecimal digits, not %4.")
                        .arg(rule.range)
                        .arg(cells)
                        .arg(2 * cells)
                        .arg(std::ssize(digits)));
    }
    const int signBit = isWide ? 0x80 : 0x8;
    for (int cell = 0; cell < cells; ++cell) {
        const int value = isWide ? (16 * digits[2 * cell]) + digits[(2 * cell) + 1] : digits[cell];
        rule.weights.push_back(static_cast<std::int8_t>(value >= signBit ? signBit - value : value));
    }
    return {};
}

Result<void> readStateWeights(const std::vector<int>& digits, RangeRule& rule)
{
    if (std::ssize(digits) != rule.states) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "After the comma comes one hexadecimal digit for each of the %1 states.")
                        .arg(rule.states));
    }
    if (digits.front() != 0) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "Vivarium cannot run a weighted rule in which "
                                                                  "state 0, empty space, has a weight."));
    }
    rule.stateWeights.assign(digits.begin(), digits.end());
    return {};
}

} // namespace

Result<void> readShape(RuleScanner& scanner, RangeRule& rule)
{
    const std::string_view name = scanner.rest().substr(0, scanner.rest().find(','));
    const std::size_t index = lowerCase(rangeShapeLetters).find(scanner.takeCharacter());
    rule.shape = static_cast<RangeRule::Shape>(index == std::string::npos ? 0 : index);
    if (index == std::string::npos || (name.size() != 1 && !rule.hasOwnWeights())) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "Vivarium has no neighbourhood N%1. After N comes one of %2.")
                        .arg(excerpt(name))
                        .arg(rangeShapeLetters));
    }
    if (!rule.hasOwnWeights())
        return {};

    const bool isMask = rule.shape == RangeRule::Shape::Custom;
    Result<void> read = (isMask ? readMask : readWeights)(scanner.takeHexDigits(), rule);
    if (read && !isMask && scanner.rest().size() > 1 && scanner.take(","))
        read = readStateWeights(scanner.takeHexDigits(), rule);
    if (scanner.take("h"))
        rule.weightsTiling = Tiling::Hexagonal;
    else if (scanner.take("l"))
        rule.weightsTiling = Tiling::Triangular;
    return read;
}

std::string spellShape(const RangeRule& rule)
{
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    std::string text(1, rangeShapeLetters[static_cast<std::size_t>(rule.shape)]);
    if (rule.shape == RangeRule::Shape::Custom) {
        std::vector<std::int8_t> cells = rule.weights;
        cells.erase(cells.begin() + (squareCells(rule) / 2));
        for (std::size_t i = 0; i < cells.size(); i += 4)
            text += hexDigits[(8 * cells[i]) + (4 * cells[i + 1]) + (2 * cells[i + 2]) + cells[i + 3]];
    } else if (rule.shape == RangeRule::Shape::Weighted) {
        const bool isWide = std::ranges::any_of(rule.weights, [](int weight) { return std::abs(weight) > 7; });
        for (const std::int8_t weight : rule.weights) {
            const int sign = weight < 0 ? 8 : 0;
            if (isWide)
                text += hexDigits[sign + (std::abs(weight) / 16)];
            text += hexDigits[(isWide ? 0 : sign) + (std::abs(weight) % 16)];
        }
        if (!rule.stateWeights.empty())
            text += ',';
        for (const int weight : rule.stateWeights)
            text += hexDigits[weight];
    }
    if (rule.weightsTiling != Tiling::Square)
        text += rule.weightsTiling == Tiling::Hexagonal ? 'H' : 'L';
    return text;
}

} // namespace vivarium
