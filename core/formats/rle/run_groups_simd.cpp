// Every character is given a length and a value at once: a letter takes its length from the two characters before
// it, and any other character has length 0. The four characters in each 32-bit lane are then folded into a string of
// bits, last first, since ((bits + value) << length) - value puts `length` copies of `value` below `bits`. Two such
// lanes make a group.

#include "core/formats/rle/run_groups.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/rle/run_groups_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vivarium::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void decodeGroups(const char*, RunGroups& groups)
{
    groups.lengths.fill(RunGroups::irregular);
}

#else

void decodeGroups(const char* text, RunGroups& groups)
{
    const hn::ScalableTag<std::uint8_t> d8;
    const hn::Repartition<std::int8_t, decltype(d8)> signed8;
    const hn::Repartition<std::uint32_t, decltype(d8)> d32;
    const hn::Repartition<std::uint64_t, decltype(d8)> d64;
    const auto all = [&](int value) HWY_ATTR { return hn::Set(d8, static_cast<std::uint8_t>(value)); };
    const auto isDigit = [&](auto c) HWY_ATTR {
        const auto value = hn::BitCast(signed8, c);
        return hn::RebindMask(
            d8, hn::And(hn::Gt(value, hn::Set(signed8, '0' - 1)), hn::Lt(value, hn::Set(signed8, '9' + 1))));
    };

    for (std::size_t group = 0; group < RunGroups::count; group += hn::Lanes(d64)) {
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text) + (group * RunGroups::characters);
        const auto here = hn::LoadU(d8, bytes);
        const auto last = hn::LoadU(d8, bytes - 1);
        const auto secondLast = hn::LoadU(d8, bytes - 2);

        const auto isLive = hn::Or(hn::Eq(here, all('o')), hn::Eq(here, all('A')));
        const auto isLetter = hn::Or(isLive, hn::Or(hn::Eq(here, all('b')), hn::Eq(here, all('.'))));
        const auto hasUnits = isDigit(last);
        const auto hasTens = hn::And(hasUnits, isDigit(secondLast));
        const auto isLineEnd = hn::Or(hn::Eq(here, all('\n')), hn::Eq(here, all('\r')));
        const auto isRegular =
            hn::Or(isLetter, hn::Or(hn::AndNot(hasTens, isDigit(here)), hn::AndNot(hasUnits, isLineEnd)));

        const auto tens = hn::IfThenElseZero(hasTens, hn::Sub(secondLast, all('0')));
        const auto count = hn::Add(hn::Add(hn::ShiftLeft<3>(tens), hn::Add(tens, tens)), hn::Sub(last, all('0')));
        const auto length = hn::IfThenElseZero(isLetter, hn::IfThenElse(hasUnits, count, all(1)));
        const auto isZeroCount = hn::And(isLetter, hn::Eq(length, all(0)));
        const auto lengths = hn::BitCast(d32, hn::IfThenElse(hn::AndNot(isZeroCount, isRegular), length, all(255)));
        const auto values = hn::BitCast(d32, hn::IfThenElseZero(isLive, all(1)));

        auto bits = hn::Zero(d32);
        auto total = hn::Zero(d32);
        const auto fold = [&](auto shiftedLengths, auto shiftedValues) HWY_ATTR {
            const auto value = hn::And(shiftedValues, hn::Set(d32, 1));
            bits = hn::Sub(hn::Shl(hn::Add(bits, value), hn::And(shiftedLengths, hn::Set(d32, 31))), value);
            total = hn::Add(total, hn::And(shiftedLengths, hn::Set(d32, 255)));
        };
        fold(hn::ShiftRight<24>(lengths), hn::ShiftRight<24>(values));
        fold(hn::ShiftRight<16>(lengths), hn::ShiftRight<16>(values));
        fold(hn::ShiftRight<8>(lengths), hn::ShiftRight<8>(values));
        fold(lengths, values);
        // A lane holds 31 cells. With more, its total gains a bit that makes the group irregular.
        total = hn::Or(total, hn::ShiftLeft<1>(hn::And(total, hn::Set(d32, 32))));

        const auto lowHalf = hn::Set(d64, 0xFFFFFFFFU);
        const auto pairBits = hn::BitCast(d64, bits);
        const auto pairTotals = hn::BitCast(d64, total);
        const auto later = hn::Shl(hn::ShiftRight<32>(pairBits), hn::And(pairTotals, hn::Set(d64, 31)));
        hn::StoreU(hn::Or(hn::And(pairBits, lowHalf), later), d64, &groups.cells[group]);
        hn::StoreU(hn::Add(hn::And(pairTotals, lowHalf), hn::ShiftRight<32>(pairTotals)), d64, &groups.lengths[group]);
    }
}

#endif

} // namespace vivarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium {

HWY_EXPORT(decodeGroups);

void decodeRunGroups(const char* text, RunGroups& groups)
{
    HWY_DYNAMIC_DISPATCH(decodeGroups)(text, groups);
}

} // namespace vivarium
#endif
