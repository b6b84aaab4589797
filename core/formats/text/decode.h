#pragma once

#include "core/base/result.h"

#include <optional>

namespace vivarium {

/// Bytes in UTF-8, UTF-16, UTF-32 or Latin-1 as valid UTF-8 whose lines end in LF or CRLF. Refuses binary data.
/// The result lies in `bytes` where they are like that already, and otherwise in `storage`.
[[nodiscard]] Result<std::string_view> decodeText(std::string_view bytes, std::string& storage);

void appendUtf8(std::string& text, char32_t character);
/// Removes the first character. If it is not valid UTF-8, this removes one byte and returns nothing.
std::optional<char32_t> takeUtf8(std::string_view& text);

} // namespace vivarium
