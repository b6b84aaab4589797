#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace vivarium {

/// Two-state RLE, decoded in groups of eight characters. A run belongs to the group that holds its letter.
struct RunGroups {
    static constexpr std::size_t characters = 8;
    static constexpr std::size_t count = 256;
    /// A length from here up marks a group that is not decoded: it ends a row, has too many cells for a word, or
    /// holds anything but counts below 100, `b`, `o`, `.`, `A` and line ends.
    static constexpr std::uint64_t irregular = 64;

    std::array<std::uint64_t, count> cells; ///< The first cell is bit 0.
    std::array<std::uint64_t, count> lengths;
};

/// Reads `characters` * `count` characters at `text`, and the two before it.
void decodeRunGroups(const char* text, RunGroups& groups);

} // namespace vivarium
