#pragma once

#include "core/continuous/field_runner.h"

class QOffscreenSurface;

namespace vivarium {

/// It may be made on one thread and used on others. It takes kernels that reach up to 128 cells.
[[nodiscard]] Result<std::unique_ptr<FieldShader>> makeFieldShader(std::shared_ptr<QOffscreenSurface> surface);

} // namespace vivarium
