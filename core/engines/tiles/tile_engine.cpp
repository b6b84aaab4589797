// The world is a set of 64x64 tiles, each with bit planes for the last even and the last odd generation (LiveTile,
// TileStore). For each generation the Schedule finds the rows that can change, and a Kernel for the rule's family steps
// them with SIMD logic, on several threads where that pays (ParallelLoop). Grid knows the topology, TileView reads the
// cells out, and TileWorld ties these together.

#include "core/engines/tiles/tile_engine.h"

#include "core/engines/tiles/tile_world.h"

#include <new>

namespace vivarium {

namespace {

class TileEngine final : public Engine {
public:
    explicit TileEngine(const EngineOptions& options)
        : m_options(options)
    {
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::Tiles; }

    Result<void> load(const World& world, const Ages* ages) override
    {
        return guarded([&] {
            m_world = std::make_unique<tiles::TileWorld>(world, ages, m_options);
            m_isAnnotated = world.rule.annotated() != nullptr;
        });
    }

    Result<void> apply(std::span<const Cell> cells) override
    {
        return guarded([&] { world().apply(cells); });
    }

    Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override
    {
        return guarded([&] { world().advance(generations, interrupt); });
    }

    [[nodiscard]] BigInt generation() const override { return m_world ? m_world->generation() : BigInt(0); }
    BigInt population() override { return toBigUnsigned(world().view().population()); }
    BigInt livePopulation() override
    {
        return m_isAnnotated ? toBigUnsigned(world().view().oddPopulation()) : population();
    }
    std::optional<BigRect> bounds() override { return world().view().bounds().transform(toBigRect); }
    Result<Pattern> snapshot() override { return world().view().pattern(); }
    Raster render(const Viewport& viewport) override { return world().view().render(viewport); }

    std::optional<Ages> ages() override
    {
        return m_options.tracksAges ? std::optional(world().view().ages()) : std::nullopt;
    }

private:
    /// Before the first `load`, an empty one.
    tiles::TileWorld& world()
    {
        if (!m_world)
            m_world = std::make_unique<tiles::TileWorld>(World{}, nullptr, m_options);
        return *m_world;
    }

    template <typename Action>
    Result<void> guarded(const Action& action) const
    {
        try {
            action();
            return {};
        } catch (const tiles::StoreFull& full) {
            if (full.code == ErrorCode::OverLimit) {
                return fail(
                    full.code,
                    translatable("TileEngine", "The pattern reaches too far from the origin for the tile engine."));
            }
            return fail(full.code, translatable("TileEngine",
                                                "The tile engine needs more than its %1 MB of memory for this pattern.")
                                       .arg(static_cast<long long>(m_options.memoryBudget >> 20)));
        } catch (const std::bad_alloc&) {
            return fail(ErrorCode::OutOfMemory, translatable("TileEngine", "The computer has run out of memory."));
        }
    }

    EngineOptions m_options;
    std::unique_ptr<tiles::TileWorld> m_world;
    bool m_isAnnotated = false;
};

} // namespace

std::unique_ptr<Engine> makeTileEngine(const EngineOptions& options)
{
    return std::make_unique<TileEngine>(options);
}

} // namespace vivarium
