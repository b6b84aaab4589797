#include "core/engines/hashlife/universe.h"

#include "core/engines/hashlife/cells.h"
#include "core/engines/hashlife/conversion.h"
#include "core/engines/hashlife/drawing.h"
#include "core/engines/hashlife/grid_edges.h"

#include <algorithm>

namespace vivarium::hashlife {
namespace {

/// No level can run out of 32-bit ids within this.
constexpr std::uint64_t largestBudget = std::uint64_t{64} << 30;
/// The batches in hand cannot be collected, so they shrink with the budget.
constexpr std::size_t budgetForEachInBatch = 1 << 17;
constexpr std::size_t largestBatch = 1024;
/// Between looks at the clock and the budget.
constexpr std::size_t batchesInSlice = 2;
/// Calls that each finish with few new nodes are quick without a large cache. So a run at a gentle speed does not creep
/// up to the budget: it collects whenever such calls have added `gentleAllowance`.
constexpr std::size_t gentleGrowth = std::size_t{2} << 20;
constexpr std::size_t gentleAllowance = std::size_t{128} << 20;

std::unique_ptr<BaseCase> baseCaseFor(const Rule& rule)
{
    return rule.visit([](const NeighbourRule& counted) { return makeBitBaseCase(counted); },
                      [](const RangeRule&) { return std::unique_ptr<BaseCase>(); }, // The engine refuses it.
                      [](const BlockRule& blocks) { return makeByteBaseCase(blocks); },
                      [](const TreeRule& tree) { return makeByteBaseCase(tree); });
}

std::unexpected<Error> outOfMemory(std::size_t byteBudget)
{
    return fail(ErrorCode::OutOfMemory,
                translatable("HashLife", "The pattern does not fit in the %1 MB that HashLife may use.")
                    .arg(static_cast<long long>(byteBudget >> 20)));
}

} // namespace

Universe::Universe(const Rule& rule, std::size_t byteBudget)
    : m_topology(rule.topology())
    , m_alternates(rule.alternates())
    , m_byteBudget(static_cast<std::size_t>(std::min<std::uint64_t>(byteBudget, largestBudget)))
    , m_batchSize(std::clamp<std::size_t>(byteBudget / budgetForEachInBatch, 1, largestBatch))
    , m_baseCase(baseCaseFor(rule))
    , m_store(m_baseCase->format())
    , m_populations(m_store, Populations::Counted::Set)
    , m_oddPopulations(m_store, Populations::Counted::OddStates)
    , m_stepper(m_store, *m_baseCase, m_batchSize)
    , m_root{tileLevel + 1, 0}
{
}

Result<void> Universe::load(const Pattern& pattern, const BigInt& generation)
{
    m_stepper.abandon();
    const std::optional<Square> root = importPattern(m_store, pattern, m_byteBudget);
    if (!root)
        return outOfMemory(m_byteBudget);
    m_root = *root;
    m_generation = generation;
    m_pace = {};
    return {};
}

Result<void> Universe::apply(std::span<const Cell> cells)
{
    m_stepper.abandon();
    while (needsCollecting()) {
        if (const Result<void> collected = collectSome(); !collected)
            return collected;
    }
    m_root = withCells(m_store, m_root, cells);
    m_pace = {};
    return {};
}

Result<void> Universe::advance(BigInt generations, const Interrupt& interrupt)
{
    if (generations > 0 && m_stepper.generations() > generations)
        m_stepper.abandon();
    const std::size_t bytesBefore = m_store.bytes();
    while (generations > 0) {
        if (m_root.id == 0) {
            m_generation += generations;
            break;
        }
        if (const Result<void> step = needsCollecting() ? collectSome() : jumpSome(generations); !step)
            return step;
        if (interrupt.isDue())
            break;
    }
    if (const std::size_t bytes = m_store.bytes();
        generations == 0 && bytes > bytesBefore && bytes < bytesBefore + gentleGrowth)
        m_gentleBytes += bytes - bytesBefore;
    return {};
}

Pattern Universe::snapshot() const
{
    return exportPattern(m_store, m_root);
}

Raster Universe::render(const Viewport& viewport)
{
    return draw(m_store, m_populations, m_root, viewport);
}

bool Universe::needsCollecting() const
{
    return m_collection || m_gentleBytes > std::min(gentleAllowance, m_byteBudget / 2) ||
           m_store.bytes() > m_byteBudget;
}

/// Collects one level. A collection that frees too little is followed by a harsher one, and then by a shorter jump.
Result<void> Universe::collectSome()
{
    if (!m_collection) {
        m_collection = {Keep::Recent, m_store.topLevel()};
        m_gentleBytes = 0;
        ++m_collectionCount;
    }
    auto& [keep, level] = *m_collection;
    std::vector<Pins> pins = m_stepper.pins();
    pins.push_back({m_root.level, {&m_root.id, 1}});
    collectLevel(m_store, level, pins, keep);
    m_populations.forget(level);
    m_oddPopulations.forget(level);
    if (--level >= m_store.leafLevel())
        return {};

    const std::size_t bytes = m_store.bytes();
    if (keep != Keep::Nothing && bytes > m_byteBudget / 3 * 2) {
        m_collection = {keep == Keep::Recent ? Keep::Results : Keep::Nothing, m_store.topLevel()};
        return {};
    }
    m_collection.reset();
    if (bytes <= m_byteBudget / 16 * 15)
        return {};
    const bool canShorten = m_stepper.isJumping() && m_stepper.generations() > 1;
    m_stepper.abandon();
    if (!canShorten)
        return outOfMemory(m_byteBudget);
    m_pace.shortenBelow(m_stepper.generations());
    return {};
}

Result<void> Universe::beginJump(const BigInt& atMost)
{
    // Full results are for even generations, so a rule that alternates first takes one step to an even one.
    const bool startsOdd = m_alternates && mpz_odd_p(m_generation.get_mpz_t());
    BigInt generations = startsOdd ? BigInt(1) : std::min(atMost, m_pace.stride());
    Square start = m_root;
    m_jumpCrossesEdges = false;
    if (!m_topology.isUnbounded()) {
        const BigRect cells = *bounds();
        const BigInt gap = gapToEdges(m_topology, cells);
        if (gap < generations)
            generations = powerOfTwo(std::max(0, bitWidth(gap) - 1));
        m_jumpCrossesEdges = gap == 0;
        if (m_jumpCrossesEdges) {
            const Result<Square> bordered = withCellsAcrossEdges(m_store, m_root, m_topology, cells);
            if (!bordered)
                return std::unexpected(bordered.error());
            start = *bordered;
        }
    }
    m_stepper.begin(start, generations, startsOdd);
    return {};
}

Result<void> Universe::jumpSome(BigInt& remaining)
{
    if (!m_stepper.isJumping()) {
        if (const Result<void> begun = beginJump(remaining); !begun)
            return begun;
    }
    const std::optional<Square> root = m_stepper.run(batchesInSlice * m_batchSize);
    const BigInt& generations = m_stepper.generations();
    if (!root) {
        if (Pace::drags(generations, m_stepper.effort())) {
            m_pace.shortenBelow(generations);
            m_stepper.abandon();
        }
        return {};
    }
    if (root->level > Pattern::maxLevel) {
        return fail(
            ErrorCode::OverLimit,
            translatable("HashLife", "The pattern has grown to more than 2^%1 cells across.").arg(Pattern::maxLevel));
    }
    m_root = m_jumpCrossesEdges ? withoutCellsOutside(m_store, *root, m_topology) : *root;
    m_generation += generations;
    remaining -= generations;
    m_pace.noteFinished(generations, m_stepper.effort());
    return {};
}

} // namespace vivarium::hashlife
