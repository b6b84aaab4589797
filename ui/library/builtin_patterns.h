#pragma once

#include "core/base/result.h"
#include "core/formats/pattern_file.h"

#include <QString>

namespace vivarium {

/// A pattern that Vivarium ships, by its file's name less ".rle": "glider", "gosper-glider-gun",
/// "lightweight-spaceship", "pulsar"...
[[nodiscard]] Result<PatternFile> builtInPattern(const QString& id);

} // namespace vivarium
