#include "core/engines/engines.h"

#include "core/engines/automatic/automatic_engine.h"
#include "core/engines/hashlife/hashlife_engine.h"
#include "core/engines/tiles/tile_engine.h"

namespace vivarium {

Result<std::unique_ptr<Engine>> makeEngine(std::optional<EngineKind> kind, const EngineOptions& options,
                                           const ShaderFactory& shader)
{
    if (!kind)
        return std::make_unique<AutomaticEngine>(options, shader);
    if (*kind == EngineKind::Tiles)
        return makeTileEngine(options);
    if (*kind == EngineKind::HashLife)
        return makeHashLifeEngine(options);
    if (*kind == EngineKind::Shader && shader)
        return shader(options);
    return fail(ErrorCode::Unsupported, translatable("Engines", "The shader engine needs a display with OpenGL 3.3."));
}

std::string_view engineId(EngineKind kind)
{
    switch (kind) {
    case EngineKind::Tiles:
        return "tiles";
    case EngineKind::HashLife:
        return "hashlife";
    case EngineKind::Shader:
        return "shader";
    }
    return {};
}

Result<World> advanced(const World& world, const BigInt& generations, const std::stop_token& stop)
{
    if (generations == 0)
        return world;
    AutomaticEngine engine({}, {});
    Result<void> result = engine.load(world, nullptr);
    if (result)
        result = engine.advance(generations, {stop});
    if (!result)
        return std::unexpected(result.error());
    if (engine.generation() != world.generation + generations)
        return cancelled();
    Result<Pattern> pattern = engine.snapshot();
    if (!pattern)
        return std::unexpected(pattern.error());
    return World{std::move(*pattern), world.rule, engine.generation()};
}

} // namespace vivarium
