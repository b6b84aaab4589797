#pragma once

#include "core/base/big_int.h"
#include "core/base/result.h"
#include "core/formats/files/files.h"

#include <QString>

namespace vivarium {

/// Core's messages in the user's language. They are plain text, and may quote a file.
[[nodiscard]] QString toText(const Message& message);
/// With the line in front, where the error has one.
[[nodiscard]] QString toText(const Error& error);
/// Phrases as a list, as in "the rule and the grid".
[[nodiscard]] QString toText(const std::vector<Message>& phrases);

/// With the locale's digit groups; past `maxDigits` digits, as in 3.07e18.
[[nodiscard]] QString formatNumber(const BigInt& number, int maxDigits = 21);
/// A number as the user typed it, without the locale's digit groups and with a point for its decimal sign.
[[nodiscard]] std::string withoutLocalFormat(QString typed);

} // namespace vivarium
