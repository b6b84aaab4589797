#pragma once

#include "core/formats/reading.h"

namespace vivarium {

struct RleHeader {
    std::int64_t width = 0; ///< 0 where it is not given.
    std::int64_t height = 0;
    std::string_view rule; ///< Empty where it is not given.
    std::string_view body; ///< To the end of the text.
};

/// Where `x = 3, y =` starts in a line, or npos.
[[nodiscard]] std::size_t findRleHeader(std::string_view line);
/// `text` runs from there to the end. The header may be broken over lines, or share its line with the body.
[[nodiscard]] Result<RleHeader> parseRleHeader(std::string_view text, const Reading& reading);

/// Whether there is nothing here but blanks, counts, states, `$` and `!`.
[[nodiscard]] bool isRunText(std::string_view text);

} // namespace vivarium
