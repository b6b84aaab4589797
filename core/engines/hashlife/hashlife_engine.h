#pragma once

#include "core/engines/engine.h"

#include <memory>

namespace vivarium {

/// HashLife, for every rule of range 1 on every grid. It has one thread and no ages.
[[nodiscard]] std::unique_ptr<Engine> makeHashLifeEngine(const EngineOptions& options);

} // namespace vivarium
