#pragma once

#include "core/pattern/pattern.h"

#include <QFont>
#include <QString>

namespace vivarium {

/// A cell for each pixel of the text. It needs a QGuiApplication, and works on any thread.
[[nodiscard]] Pattern cellsOfText(const QString& text, QFont font);

} // namespace vivarium
