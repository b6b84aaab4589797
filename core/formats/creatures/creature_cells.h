#pragma once

#include "core/continuous/field.h"

#include <QString>
#include <QStringList>

// Cells in the run-length code of Lenia's files, which has 256 levels.

namespace vivarium {

/// One text for each channel. Written-out zeros count towards the size.
[[nodiscard]] Result<Field> readCreatureCells(const QStringList& channels);

/// The box around every channel's cells, each rounded to the nearest level.
[[nodiscard]] QStringList creatureCellsOf(const Field& field);

} // namespace vivarium
