#pragma once

#include "core/base/job.h"

#include <string>
#include <string_view>

namespace vivarium {

/// Decoded text without the code tags, `> ` quoting and odd spaces that forums and mail add. Prose stays, for the
/// readers to skip. The result is `text` itself where that is tidy already, and otherwise lies in `storage`, which may
/// hold `text`. After Cancel it is incomplete.
[[nodiscard]] std::string_view tidyText(std::string_view text, std::string& storage, const Job& job);

} // namespace vivarium
