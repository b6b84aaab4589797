#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace vivarium {

/// Bytes as valid UTF-8 whose lines end in LF or CRLF. A byte order mark gives their encoding, which is otherwise
/// UTF-8. Those that cannot be decoded become U+FFFD and set `hasBadBytes`. Refuses binary data. The result lies in
/// `bytes` where they come through unchanged, and otherwise in `storage`.
[[nodiscard]] Result<std::string_view> decodeText(std::string_view bytes, std::string& storage,
                                                  bool* hasBadBytes = nullptr);

} // namespace vivarium
