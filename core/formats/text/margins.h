#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

/// The text without the line numbers, a diff's plus signs, the bullets or the Markdown emphasis on its pattern's lines.
/// Nothing if there are none. Every line keeps its number.
[[nodiscard]] std::optional<std::string> withoutMargins(std::string_view text);

} // namespace vivarium
