#pragma once

#include "core/formats/reading.h"

#include <string_view>

namespace vivarium {

inline constexpr std::string_view plaintextNameTag = "Name:";
inline constexpr std::string_view plaintextAuthorTag = "Author:";

/// Reads plaintext, and any other picture, grid or list of coordinates that `findSheet` finds.
[[nodiscard]] Result<Pattern> readTyped(Reading& reading, std::string_view signature);

} // namespace vivarium
