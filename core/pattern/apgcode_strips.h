#pragma once

#include <string_view>

namespace vivarium {

/// An apgcode spells a pattern as strips of this many rows, with one of these digits for each column.
inline constexpr int stripHeight = 5;
inline constexpr std::string_view apgcodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

} // namespace vivarium
