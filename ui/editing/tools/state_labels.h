#pragma once

#include "core/render/palette.h"

#include <QIcon>
#include <QString>

namespace vivarium {

/// Empty if the rule gives it none.
[[nodiscard]] QString stateName(const Rule& rule, State state);
/// Its number, and its name if it has one.
[[nodiscard]] QString stateLabel(const Rule& rule, State state);
/// A cell as the canvas shows it when zoomed in.
[[nodiscard]] QIcon stateIcon(const Palette& palette, State state);

} // namespace vivarium
