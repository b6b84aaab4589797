#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vivarium {

/// Some ASCII characters, with or without all other bytes, to search large texts for at the speed of memory.
struct ByteSet {
    static constexpr ByteSet of(std::string_view ascii) { return ByteSet().with(ascii); }

    [[nodiscard]] constexpr ByteSet with(std::string_view ascii) const
    {
        ByteSet set = *this;
        for (const char c : ascii)
            set.columns[c & 15] |= static_cast<std::uint8_t>(1 << (c >> 4));
        return set;
    }

    [[nodiscard]] constexpr ByteSet withNonAscii() const { return {columns, true}; }

    [[nodiscard]] constexpr ByteSet complement() const
    {
        ByteSet set{columns, !hasNonAscii};
        for (std::uint8_t& column : set.columns)
            column ^= 0xFF;
        return set;
    }

    [[nodiscard]] constexpr bool contains(char c) const
    {
        return (c & 0x80) != 0 ? hasNonAscii : ((columns[c & 15] >> (c >> 4)) & 1) != 0;
    }

    /// The position of the first member, or the text's size.
    [[nodiscard]] std::size_t findIn(std::string_view text) const;

    std::array<std::uint8_t, 16> columns{}; ///< Character 16 * h + l is bit h of entry l.
    bool hasNonAscii = false;
};

} // namespace vivarium
