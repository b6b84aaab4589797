#include "ui/graphics/export/aged_run.h"

#include "core/engines/engines.h"

namespace vivarium {
namespace {

constexpr int longestWalk = 4 * maxAge;

} // namespace

Result<AgedRun> AgedRun::start(const World& world, const Ages* ages, bool wantsAges)
{
    AgedRun run;
    run.m_rule = world.rule;
    run.m_wantsAges = wantsAges;
    if (const Result<void> loaded = run.load(world, ages); !loaded)
        return std::unexpected(loaded.error());
    return run;
}

Result<void> AgedRun::load(const World& world, const Ages* ages)
{
    const auto loadInto = [&](std::optional<EngineKind> kind, bool tracksAges) -> Result<void> {
        auto engine = makeEngine(kind, {.tracksAges = tracksAges});
        if (!engine)
            return std::unexpected(engine.error());
        m_engine = std::move(*engine);
        return m_engine->load(world, ages);
    };
    m_hasAges = m_wantsAges && loadInto(EngineKind::Tiles, true);
    return m_hasAges ? Result<void>() : loadInto(std::nullopt, false);
}

Result<void> AgedRun::advance(const BigInt& generations, const Job& job)
{
    const BigInt target = m_engine->generation() + generations;
    if (m_hasAges && generations > longestWalk) {
        const Result<Pattern> pattern = m_engine->snapshot();
        if (!pattern)
            return std::unexpected(pattern.error());
        const Result<World> later =
            advanced({*pattern, m_rule, m_engine->generation()}, generations - maxAge, job.stop);
        if (!later)
            return std::unexpected(later.error());
        if (Result<void> loaded = load(*later, nullptr); !loaded)
            return loaded;
    }
    while (m_engine->generation() < target && !job.isCancelled()) {
        if (Result<void> stepped = m_engine->advance(target - m_engine->generation(), {job.stop}); !stepped)
            return stepped;
    }
    return job.isCancelled() ? cancelled() : Result<void>();
}

} // namespace vivarium
