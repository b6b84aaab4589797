#pragma once

#include <QSpinBox>

// Qt's spin boxes drop the keys that they do not like, so that -8 becomes 8 and 1.5 becomes 15. These take any text.
// While it is no number in range they say so, keep their value, and keep their dialog from being accepted.
// They report a value when typing ends, not at each digit.

namespace vivarium {

[[nodiscard]] QSpinBox* makeNumberBox(const QString& accessibleName, int lowest, int highest);
[[nodiscard]] QDoubleSpinBox* makeFractionBox(const QString& accessibleName, double lowest, double highest,
                                              int decimals = 2);

} // namespace vivarium
