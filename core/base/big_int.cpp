#include "core/base/big_int.h"

#include "core/base/text.h"

#include <algorithm>
#include <string>

namespace vivarium {

namespace {

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDecimalDigit);
}

/// Digits, bare or in groups of three.
std::optional<BigInt> parseWhole(std::string_view text)
{
    std::string digits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isSeparator = i > 0 && (text.size() - i) % 4 == 0 && std::string_view(",_ '").contains(text[i]);
        if (!isSeparator)
            digits += text[i];
    }
    if (!isDigits(digits) || digits.size() > maxCountBits)
        return std::nullopt;
    return BigInt(digits, 10);
}

std::optional<BigInt> parsePower(std::string_view baseText, std::string_view exponentText)
{
    const auto base = parseWhole(baseText);
    const auto exponent = parseWhole(exponentText);
    if (!base || !exponent || *exponent > maxCountBits)
        return std::nullopt;
    BigInt power;
    mpz_pow_ui(power.get_mpz_t(), base->get_mpz_t(), exponent->get_ui());
    return power;
}

std::optional<BigInt> parseScientific(std::string_view mantissa, std::string_view exponent)
{
    if (exponent.starts_with('+'))
        exponent.remove_prefix(1);
    const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
    const std::string fraction(mantissa.substr(std::min(point + 1, mantissa.size())));
    const std::string digits = std::string(mantissa.substr(0, point)) + fraction;
    const auto scale = parsePower("10", exponent);
    const auto divisor = parsePower("10", std::to_string(fraction.size()));
    if (!isDigits(digits) || !scale || !divisor)
        return std::nullopt;
    const BigInt scaled = BigInt(digits, 10) * *scale;
    if (scaled % *divisor != 0)
        return std::nullopt;
    return BigInt(scaled / *divisor);
}

std::optional<BigInt> parseFactor(std::string_view text)
{
    const std::size_t mark = text.find_first_of("^eE");
    if (mark == std::string_view::npos)
        return parseWhole(trimmed(text));
    const std::string_view left = trimmed(text.substr(0, mark));
    const std::string_view right = trimmed(text.substr(mark + 1));
    return text[mark] == '^' ? parsePower(left, right) : parseScientific(left, right);
}

} // namespace

BigInt toBigUnsigned(std::uint64_t value)
{
    BigInt big;
    mpz_import(big.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
    return big;
}

BigInt toBig(std::int64_t value)
{
    const auto bits = static_cast<std::uint64_t>(value);
    return value < 0 ? BigInt(-toBigUnsigned(~bits + 1)) : toBigUnsigned(bits);
}

std::optional<std::int64_t> toInt64(const BigInt& value)
{
    if (bitWidth(value) > 63) {
        constexpr std::int64_t lowest = INT64_MIN;
        return value == toBig(lowest) ? std::optional(lowest) : std::nullopt;
    }
    std::int64_t magnitude = 0;
    mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, value.get_mpz_t());
    return value < 0 ? -magnitude : magnitude;
}

std::int64_t clampToInt64(const BigInt& value, std::int64_t lowest, std::int64_t highest)
{
    return std::clamp(toInt64(value).value_or(value < 0 ? lowest : highest), lowest, highest);
}

BigInt powerOfTwo(int exponent)
{
    BigInt power;
    mpz_setbit(power.get_mpz_t(), exponent);
    return power;
}

int bitWidth(const BigInt& value)
{
    return value == 0 ? 0 : static_cast<int>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

std::optional<BigInt> parseCount(std::string_view text)
{
    BigInt sum;
    BigInt product = 1;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        const char sign = end < text.size() ? text[end] : '+';
        const bool isInExponent = end < text.size() && end > 0 && (text[end - 1] == 'e' || text[end - 1] == 'E');
        if (sign != '*' && (sign != '+' || isInExponent))
            continue;
        const std::optional<BigInt> factor = parseFactor(text.substr(start, end - start));
        if (!factor || sum + (product * *factor) > powerOfTwo(maxCountBits))
            return std::nullopt;
        product *= *factor;
        if (sign == '+')
            sum += std::exchange(product, 1);
        start = end + 1;
    }
    return sum;
}

} // namespace vivarium
