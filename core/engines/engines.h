#pragma once

#include "core/engines/engine.h"

#include <functional>
#include <memory>
#include <string_view>

namespace vivarium {

/// Makes the shader engine, which lives outside core. It is called on the thread that will use the engine.
using ShaderFactory = std::function<Result<std::unique_ptr<Engine>>(const EngineOptions&)>;

/// The engine of that kind, or with no kind one that chooses and switches by measurement.
/// `shader` may be empty; a shader engine that is asked for by kind is then an error.
[[nodiscard]] Result<std::unique_ptr<Engine>> makeEngine(std::optional<EngineKind> kind, const EngineOptions& options,
                                                         const ShaderFactory& shader = {});

/// "tiles", "hashlife" or "shader", as on the command line.
[[nodiscard]] std::string_view engineId(EngineKind kind);

/// The world after that many more generations, by whichever CPU engine is faster.
[[nodiscard]] Result<World> advanced(const World& world, const BigInt& generations, const std::stop_token& stop = {});

} // namespace vivarium
