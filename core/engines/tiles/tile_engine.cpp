// The world is a set of 64x64 tiles, each with bit planes for the last even and the last odd generation (LiveTile,
// TileStore). For each generation the Schedule finds the rows that can change, and a Kernel for the rule's family steps
// them with SIMD logic, on several threads where that pays (ParallelLoop). Grid knows the topology, TileView reads the
// cells out, and TileWorld ties these together.

#include "core/engines/tiles/tile_engine.h"

#include "core/engines/tiles/recurrence.h"
#include "core/engines/tiles/tile_world.h"

#include <algorithm>
#include <new>
#include <vector>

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
            const bool isSameRun = m_world && m_world->rule() == world.rule &&
                                   std::ranges::any_of(m_handedOut, [&](const Milestone& known) {
                                       return known.generation == world.generation && !world.pattern.isEmpty() &&
                                              known.cells.lock() == world.pattern.root();
                                   });
            m_world = std::make_unique<tiles::TileWorld>(world, ages, m_options);
            if (!isSameRun)
                forgetRun();
            m_handedOut.push_back({world.pattern.root(), world.generation});
            m_isAnnotated = world.rule.annotated() != nullptr;
            m_watch = {};
        });
    }

    Result<void> apply(std::span<const Cell> cells) override
    {
        forgetRun();
        return guarded([&] { world().apply(cells); });
    }

    Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override
    {
        return guarded([&] { advanceTo(world().generation() + generations, interrupt); });
    }

    void keepToOneThread(bool isKept) { m_isKeptToOneThread = isKept; }

    [[nodiscard]] BigInt generation() const override { return m_world ? m_world->generation() : BigInt(0); }
    BigInt population() override { return toBigUnsigned(world().view().population()); }
    BigInt livePopulation() override
    {
        return m_isAnnotated ? toBigUnsigned(world().view().oddPopulation()) : population();
    }
    std::optional<BigRect> bounds() override { return world().view().bounds().transform(toBigRect); }
    Result<Pattern> snapshot() override
    {
        Pattern cells = world().view().pattern();
        std::erase_if(m_handedOut, [](const Milestone& known) { return known.cells.expired(); });
        m_handedOut.push_back({cells.root(), m_world->generation()});
        return cells;
    }
    Raster render(const Viewport& viewport) override { return world().view().render(viewport); }

    std::optional<Ages> ages() override
    {
        return m_options.tracksAges ? std::optional(world().view().ages()) : std::nullopt;
    }

private:
    struct Milestone {
        std::weak_ptr<const Node> cells;
        BigInt generation;
    };

    void forgetRun()
    {
        m_watch = {};
        m_recurrence.reset();
        m_handedOut.clear();
    }

    void advanceTo(const BigInt& target, const Interrupt& interrupt)
    {
        while (!m_recurrence || m_world->generation() < m_recursFrom) {
            const BigInt start = m_world->generation();
            m_world->advance(std::min<BigInt>(target - start, toBig(m_watch.wait())), interrupt, m_isKeptToOneThread);
            m_watch.noteSteps(clampToInt64(m_world->generation() - start, 0, INT64_MAX), m_world->view(),
                              m_world->rule(), m_world->sleepiness());
            if (m_watch.found()) {
                m_recurrence = m_watch.found();
                m_recursFrom = m_world->generation();
            }
            if (m_world->generation() == target || interrupt.isDue())
                return;
        }
        // The last stretch is stepped, which gives every cell its true age.
        const auto [period, shift] = *m_recurrence;
        if (const BigInt periods =
                (target - m_world->generation() - (m_options.tracksAges ? maxAge + 1 : 0)) / toBig(period);
            periods > 0) {
            if (shift == Point()) {
                m_world->skip(periods * toBig(period));
            } else {
                const Rule& rule = m_world->rule();
                const World later{tiles::recurred(m_world->view().pattern(), rule.topology(), shift, periods), rule,
                                  m_world->generation() + (periods * toBig(period))};
                m_world = std::make_unique<tiles::TileWorld>(later, nullptr, m_options);
            }
        }
        m_world->advance(target - m_world->generation(), interrupt, m_isKeptToOneThread);
    }

    /// Before the first `load`, an empty one.
    tiles::TileWorld& world()
    {
        if (!m_world)
            m_world = std::make_unique<tiles::TileWorld>(World{}, nullptr, m_options);
        return *m_world;
    }

    template <typename Action>
    Result<void> guarded(const Action& action)
    {
        try {
            action();
            return {};
        } catch (const tiles::StoreFull& full) {
            m_watch = {}; // It has not heard of the last steps.
            if (full.code == ErrorCode::OverLimit) {
                return fail(
                    full.code,
                    translatable("TileEngine", "The pattern reaches too far from the origin for the tile engine."));
            }
            return fail(full.code, translatable("TileEngine",
                                                "The tile engine needs more than its %1 MB of memory for this pattern.")
                                       .arg(static_cast<long long>(m_options.memoryBudget >> 20)));
        } catch (const std::bad_alloc&) {
            m_watch = {};
            return fail(ErrorCode::OutOfMemory, translatable("TileEngine", "The computer has run out of memory."));
        }
    }

    EngineOptions m_options;
    std::unique_ptr<tiles::TileWorld> m_world;
    tiles::RecurrenceWatch m_watch;
    std::optional<tiles::Recurrence> m_recurrence;
    BigInt m_recursFrom;
    /// A step back loads one of these again, and need not find the period anew.
    std::vector<Milestone> m_handedOut;
    bool m_isAnnotated = false;
    bool m_isKeptToOneThread = false;
};

} // namespace

std::unique_ptr<Engine> makeTileEngine(const EngineOptions& options)
{
    return std::make_unique<TileEngine>(options);
}

void keepToOneThread(Engine& tileEngine, bool isKept)
{
    dynamic_cast<TileEngine&>(tileEngine).keepToOneThread(isKept);
}

} // namespace vivarium
