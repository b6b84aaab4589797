#pragma once

// docs/limits.md states these. Together they keep a reader within 2 GB.

#include <cstddef>

namespace vivarium {

/// Of a file, once unpacked.
inline constexpr std::size_t maxPatternBytes = std::size_t{768} << 20;
/// Of the name, author and comments together, and also of any other text before a pattern.
inline constexpr std::size_t maxCommentBytes = std::size_t{16} << 20;
/// Of a zip file, packed; and of a readme or a script in it.
inline constexpr std::size_t maxArchiveBytes = std::size_t{256} << 20;
inline constexpr std::size_t maxZippedTextBytes = std::size_t{4} << 20;
inline constexpr int maxArchiveEntries = 20'000;
/// Tidying is slow, and stops after this many.
inline constexpr std::size_t maxUntidyBytes = std::size_t{64} << 20;
/// Occupied 64x64 squares, each counted once for every bit in its highest state. Macrocell counts distinct ones only.
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr std::size_t maxPlanes = 1'000'000;
#else
inline constexpr std::size_t maxPlanes = 2'000; // Or a fuzzer spends its time filling long runs.
#endif
inline constexpr std::size_t maxMacrocellNodes = 16'000'000;

} // namespace vivarium
