// Logic on vectors of tile rows, one bit a cell. Highway includes this once for each instruction set.

#if defined(VIVARIUM_BIT_LOGIC_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_BIT_LOGIC_INL_H
#undef VIVARIUM_BIT_LOGIC_INL_H
#else
#define VIVARIUM_BIT_LOGIC_INL_H
#endif

#include "core/engines/tiles/live_tile.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RowTag = hn::CappedTag<std::uint64_t, maxLanes>;
using Bits = hn::Vec<RowTag>;
inline constexpr RowTag rowTag;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(rowTag));

HWY_INLINE Bits load(const std::uint64_t* rows)
{
    return hn::LoadU(rowTag, rows);
}

HWY_INLINE void store(Bits bits, std::uint64_t* rows)
{
    hn::StoreU(bits, rowTag, rows);
}

HWY_INLINE Bits splat(std::uint64_t row)
{
    return hn::Set(rowTag, row);
}

/// A bit for each lane that is not zero.
HWY_INLINE Rows occupiedLanes(Bits bits)
{
    std::array<std::uint8_t, 8> mask{};
    hn::StoreMaskBits(rowTag, bits != splat(0), mask.data());
    return mask[0];
}

HWY_INLINE bool intersects(Bits bits, std::uint64_t columns)
{
    return !hn::AllTrue(rowTag, hn::Eq(bits & splat(columns), splat(0)));
}

/// The vector that starts one row before `lower`, where `lower` follows `upper`.
HWY_INLINE Bits rowsAbove(Bits upper, [[maybe_unused]] Bits lower)
{
#if HWY_TARGET == HWY_SCALAR
    return upper;
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Bits{_mm512_maskz_alignr_epi64(0xFF, lower.raw, upper.raw, lanes - 1)};
#elif HWY_MAX_BYTES == 32
    return hn::CombineShiftRightBytes<8>(rowTag, lower, hn::ConcatLowerUpper(rowTag, lower, upper));
#else
    return hn::CombineShiftRightBytes<8>(rowTag, lower, upper);
#endif
}

/// The vector that starts one row into `upper`.
HWY_INLINE Bits rowsBelow([[maybe_unused]] Bits upper, Bits lower)
{
#if HWY_TARGET == HWY_SCALAR
    return lower;
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Bits{_mm512_maskz_alignr_epi64(0xFF, lower.raw, upper.raw, 1)};
#elif HWY_MAX_BYTES == 32
    return hn::CombineShiftRightBytes<8>(rowTag, hn::ConcatLowerUpper(rowTag, lower, upper), upper);
#else
    return hn::CombineShiftRightBytes<8>(rowTag, lower, upper);
#endif
}

// AVX-512 has any function of three inputs as one instruction, which compilers do not always find.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

HWY_INLINE Bits majority(Bits a, Bits b, Bits c)
{
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0xE8)};
}

HWY_INLINE Bits xorAnd(Bits a, Bits b, Bits c)
{
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, 0x78)};
}

HWY_INLINE Bits choose(Bits condition, Bits yes, Bits no)
{
    return hn::IfVecThenElse(condition, yes, no);
}

#else

HWY_INLINE Bits majority(Bits a, Bits b, Bits c)
{
    return (a & b) | ((a ^ b) & c);
}

HWY_INLINE Bits xorAnd(Bits a, Bits b, Bits c)
{
    return a ^ (b & c);
}

HWY_INLINE Bits choose(Bits condition, Bits yes, Bits no)
{
    return no ^ (condition & (yes ^ no));
}

#endif

/// The sum of three bits.
struct Sum {
    Bits low;
    Bits carry;
};

HWY_INLINE Sum add(Bits a, Bits b, Bits c)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return {hn::Xor3(a, b, c), majority(a, b, c)};
#else
    return {a ^ b ^ c, majority(a, b, c)};
#endif
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
