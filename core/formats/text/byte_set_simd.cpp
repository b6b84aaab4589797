#include "core/formats/text/byte_set.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/text/byte_set_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vivarium::HWY_NAMESPACE {

/// How many bytes at the start are surely not members. It looks up each half of a byte in a table of 16.
std::size_t skipNonMembers([[maybe_unused]] const ByteSet& set, [[maybe_unused]] std::string_view text)
{
    std::size_t position = 0;
#if HWY_TARGET != HWY_SCALAR
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<std::uint8_t> d;
    alignas(16) constexpr std::array<std::uint8_t, 16> rowBits{1, 2, 4, 8, 16, 32, 64, 128};
    alignas(16) const std::array<std::uint8_t, 16> columnBits = set.columns;
    const auto rows = hn::LoadDup128(d, rowBits.data());
    const auto columns = hn::LoadDup128(d, columnBits.data());
    const auto highBit = hn::Set(d, static_cast<std::uint8_t>(set.hasNonAscii ? 0x80 : 0));
    for (; position + hn::Lanes(d) <= text.size(); position += hn::Lanes(d)) {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text.data()) + position);
        const auto ascii = hn::And(hn::TableLookupBytes(rows, hn::ShiftRight<4>(bytes)),
                                   hn::TableLookupBytes(columns, hn::And(bytes, hn::Set(d, 15))));
        if (!hn::AllTrue(d, hn::Eq(hn::Or(ascii, hn::And(bytes, highBit)), hn::Zero(d))))
            break;
    }
#endif
    return position;
}

} // namespace vivarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium {

HWY_EXPORT(skipNonMembers);

std::size_t ByteSet::findIn(std::string_view text) const
{
    std::size_t position = HWY_DYNAMIC_DISPATCH(skipNonMembers)(*this, text);
    while (position < text.size() && !contains(text[position]))
        ++position;
    return position;
}

} // namespace vivarium
#endif
