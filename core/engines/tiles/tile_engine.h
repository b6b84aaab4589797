#pragma once

#include "core/engines/engine.h"

#include <memory>

namespace vivarium {

/// The engine for chaos: it runs every rule on every grid, at a cost in line with the area that is changing.
/// It is cheap to make, and starts threads only when a generation is worth sharing.
[[nodiscard]] std::unique_ptr<Engine> makeTileEngine(const EngineOptions& options);

/// For a tile engine that has to share the cores with another engine.
void keepToOneThread(Engine& tileEngine, bool isKept);

} // namespace vivarium
