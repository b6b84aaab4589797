#pragma once

#include <QString>

namespace vivarium {

// Text from a file or from the user, made safe for places where Qt would read marks in it.

/// For a menu item, tab or button, where "&" would mark a mnemonic and a tab a shortcut.
[[nodiscard]] QString asLabel(const QString& text);
/// For a tool tip, which would be read as markup if it looked like it.
[[nodiscard]] QString asToolTip(const QString& text);

} // namespace vivarium
