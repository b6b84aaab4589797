#pragma once

#include "core/engines/tiles/tile_engine.h"
#include "core/rules/parse_rule.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"

#include <hwy/targets.h>

#include <string>

namespace vivarium::test {

/// A tile engine with `world` in it. Throws if it refuses.
inline std::unique_ptr<Engine> loadedTiles(const World& world, const EngineOptions& options = {})
{
    auto engine = makeTileEngine(options);
    if (const auto loaded = engine->load(world, nullptr); !loaded)
        throw std::runtime_error(loaded.error().message.english());
    return engine;
}

/// Empty if the engine holds `expected`; else what differs. Ages count if the engine has them.
inline std::string differenceFrom(Engine& engine, const AgedWorld& expected)
{
    const Pattern& cells = expected.world.pattern;
    const std::string where = " of " + expected.world.rule.text() + " at " + expected.world.generation.get_str();
    if (engine.generation() != expected.world.generation)
        return "generation" + where;
    if (engine.snapshot().value() != cells)
        return "cells" + where;
    if (engine.population() != cells.population())
        return "population" + where;
    if (engine.bounds() != cells.bounds())
        return "bounds" + where;
    if (const auto ages = engine.ages(); ages && *ages != expected.ages)
        return "ages" + where;
    return {};
}

inline AgedWorld newborn(const World& world)
{
    return {world, Ages::newborn(world.pattern)};
}

/// Steps both, and then compares them.
inline std::string differenceAfter(Engine& engine, AgedWorld& expected, int generations)
{
    if (const auto advanced = engine.advance(generations, {}); !advanced)
        return advanced.error().message.english();
    expected = naiveAdvance(expected.world, expected.ages, generations);
    return differenceFrom(engine, expected);
}

/// Keeps Highway to one instruction set while it lives.
class OnlyTarget {
public:
    explicit OnlyTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    ~OnlyTarget() { hwy::SetSupportedTargetsForTest(0); }
    OnlyTarget(const OnlyTarget&) = delete;
    OnlyTarget& operator=(const OnlyTarget&) = delete;
};

} // namespace vivarium::test
