#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace vivarium {

/// Never store its arithmetic in `auto`: GMP's expressions refer to their operands.
using BigInt = mpz_class;

// GMP converts through `long`, which has 32 bits on Windows.
[[nodiscard]] BigInt toBig(std::int64_t value);
[[nodiscard]] BigInt toBigUnsigned(std::uint64_t value);
[[nodiscard]] std::optional<std::int64_t> toInt64(const BigInt& value);
[[nodiscard]] std::int64_t clampToInt64(const BigInt& value, std::int64_t lowest, std::int64_t highest);

[[nodiscard]] BigInt powerOfTwo(int exponent);
/// The number of binary digits in the magnitude; 0 for zero.
[[nodiscard]] int bitWidth(const BigInt& value);
/// Reads a number of generations as people type it: `1000`, `1,000`, `1e9`, `2.5e6`, `2^64`, `3*11040+4`. Nothing if
/// it is not a whole number from 0 to 2^maxCountBits.
[[nodiscard]] std::optional<BigInt> parseCount(std::string_view text);
inline constexpr int maxCountBits = 900;

} // namespace vivarium
