#pragma once

#include <string>
#include <string_view>

namespace vivarium {

/// What a format's lines of cells look like, so that they can be found in a text that has lost its line breaks.
struct LineShape {
    std::string_view pictureAlphabet; ///< A word made of these is a line of its own.
    int numbersPerLine = 0;           ///< 0 where numbers only follow a `#P`.
};

/// `line` with a line feed before each `#` tag and each line of cells.
[[nodiscard]] std::string unfolded(std::string_view line, const LineShape& shape);

} // namespace vivarium
