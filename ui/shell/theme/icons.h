#pragma once

#include <QIcon>

namespace vivarium {

/// resources/icons/NAME.svg, sharp at any size. Its `currentColor` follows the application's palette.
[[nodiscard]] QIcon themedIcon(const char* name);

} // namespace vivarium
