#include "core/engines/hashlife/hashlife_engine.h"

#include "core/base/text.h"
#include "core/engines/hashlife/universe.h"

namespace vivarium {
namespace {

class HashLifeEngine final : public Engine {
public:
    explicit HashLifeEngine(std::size_t byteBudget)
        : m_byteBudget(byteBudget)
        , m_universe(std::make_unique<hashlife::Universe>(m_rule, byteBudget))
    {
    }

    [[nodiscard]] EngineKind kind() const override { return EngineKind::HashLife; }

    [[nodiscard]] Result<void> load(const World& world, const Ages* /*ages*/) override
    {
        if (!world.rule.visit([](const NeighbourRule&) { return true; }, [](const RangeRule&) { return false; },
                              [](const BlockRule&) { return true; }, [](const TreeRule&) { return true; })) {
            return fail(ErrorCode::Unsupported,
                        translatable("HashLife", "HashLife cannot run %1, a Larger than Life or triangular rule.")
                            .arg(excerpt(world.rule.name())));
        }
        // What was learnt about the rule stays, if there is room for the pattern beside it.
        if (world.rule == m_rule && m_universe->load(world.pattern, world.generation))
            return {};
        m_rule = world.rule;
        m_universe = std::make_unique<hashlife::Universe>(m_rule, m_byteBudget);
        return m_universe->load(world.pattern, world.generation);
    }

    [[nodiscard]] Result<void> apply(std::span<const Cell> cells) override { return m_universe->apply(cells); }

    [[nodiscard]] Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override
    {
        return m_universe->advance(generations, interrupt);
    }

    [[nodiscard]] BigInt generation() const override { return m_universe->generation(); }
    [[nodiscard]] BigInt population() override { return m_universe->population(); }
    [[nodiscard]] BigInt livePopulation() override
    {
        return m_rule.annotated() ? m_universe->oddPopulation() : population();
    }
    [[nodiscard]] std::optional<BigRect> bounds() override { return m_universe->bounds(); }
    [[nodiscard]] Result<Pattern> snapshot() override { return m_universe->snapshot(); }
    [[nodiscard]] std::optional<Ages> ages() override { return std::nullopt; }
    [[nodiscard]] Raster render(const Viewport& viewport) override { return m_universe->render(viewport); }

private:
    std::size_t m_byteBudget;
    Rule m_rule;
    std::unique_ptr<hashlife::Universe> m_universe;
};

} // namespace

std::unique_ptr<Engine> makeHashLifeEngine(const EngineOptions& options)
{
    return std::make_unique<HashLifeEngine>(options.memoryBudget);
}

} // namespace vivarium
