#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// Why Vivarium cannot run it, if the text belongs to a family of rules that other programs have.
[[nodiscard]] std::optional<Message> foreignFamilyOf(std::string_view text);

} // namespace vivarium
