#pragma once

#include <string_view>

namespace vivarium {

/// Hensel's letters for the arrangements of `count` live neighbours, in alphabetical order. None for 0 and 8.
[[nodiscard]] std::string_view henselLetters(int count);

/// The place in `henselLetters` of the arrangement around the centre, for an index into a NeighbourTable.
/// It is 0 where there are no letters.
[[nodiscard]] int henselIndex(unsigned cells);

} // namespace vivarium
