#pragma once

#include <QWidget>

#include <algorithm>

namespace vivarium::test {

inline constexpr const char* rPentominoRle = "#N R-pentomino\n#CXRLE Pos=0,0\nx = 3, y = 3\nb2o$2o$bo!\n";
inline constexpr const char* blockRle = "#CXRLE Pos=0,0\nx = 2, y = 2\n2o$2o!\n";

/// The control that a screen reader calls `name`; null if there is none.
template <typename Control>
[[nodiscard]] Control* control(const QWidget& parent, const char* name)
{
    const QList<Control*> controls = parent.findChildren<Control*>();
    const auto found = std::ranges::find(controls, QString::fromUtf8(name), &QWidget::accessibleName);
    return found == controls.end() ? nullptr : *found;
}

} // namespace vivarium::test
