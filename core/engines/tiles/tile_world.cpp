#include "core/engines/tiles/tile_world.h"

#include "core/engines/tiles/tile_ages.h"
#include "core/engines/tiles/wave.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <thread>
#include <unordered_map>

namespace vivarium::tiles {

namespace {

// Costs are in rows of Life, about half a nanosecond each.
constexpr std::size_t visitCost = 16;
constexpr std::size_t agesCost = 24;
constexpr std::size_t leastCostToShare = 48'000;
constexpr std::size_t costOfMovingTile = 128; ///< From one core's cache to a distant one's.
constexpr std::size_t costOfChunk = 4'000;
constexpr std::size_t costBetweenInterruptChecks = 50'000;
constexpr std::size_t mostCostAtOnce = 40'000'000;
constexpr std::size_t leastCostToStripe = 8'000;
constexpr int generationsInStripes = 16;
constexpr std::uint64_t generationsBeforeStripes = 512; ///< A shorter run would not pay for starting the threads.

constexpr std::size_t tilesBeforeTidying = 64;
constexpr int mostThreads = 256;

/// Whether a generation outside a burst is better shared by itself than stepped in stripes. One thread then plans it,
/// which draws every tile that a helper stepped back to its core.
bool isHeavy(std::size_t cost, std::size_t visits)
{
    return cost >= leastCostToShare &&
           (cost >= visits * costOfMovingTile || cost * generationsInStripes > mostCostAtOnce);
}

Layout layoutOf(const Rule& rule)
{
    Layout layout{std::max<int>(std::bit_width(static_cast<unsigned>(rule.stateCount() - 1)), 1)};
    if (!rule.decays())
        layout.extra = Layout::Extra::Changed;
    else if (rule.stateCount() > 2)
        layout.extra = Layout::Extra::Alive;
    return layout;
}

bool isBornFromNothing(const Rule& rule)
{
    return rule.visit([](const NeighbourRule&) { return false; },
                      [](const RangeRule& wide) { return wide.states > 2 && wide.isBornAtZero(); },
                      [](const BlockRule&) { return false; }, [](const TreeRule&) { return false; });
}

} // namespace

TileWorld::TileWorld(const World& world, const Ages* ages, const EngineOptions& options)
    : m_rule(world.rule)
    , m_threads(std::min(options.threads, mostThreads))
    , m_store(Grid(m_rule), layoutOf(m_rule), options.tracksAges, options.memoryBudget)
    , m_schedule(m_store, addKernel().rowCost())
    , m_clock(mpz_odd_p(world.generation.get_mpz_t()) ? 1 : 0)
    , m_clockStart(world.generation - toBigUnsigned(m_clock))
{
    if (world.pattern.leafCount() > toBigUnsigned(m_store.capacity()))
        throw StoreFull{ErrorCode::OutOfMemory};
    if (powerOfTwo(world.pattern.level() - 1) > toBig(coordinateLimit))
        throw StoreFull{ErrorCode::OverLimit};
    if (isBornFromNothing(m_rule))
        wakeWholeGrid();
    loadCells(world.pattern);
    if (options.tracksAges)
        loadAges(ages != nullptr ? *ages : Ages::newborn(world.pattern));
    m_tidyAt = (2 * m_store.tiles().size()) + tilesBeforeTidying;
}

void TileWorld::wakeWholeGrid()
{
    const Rect& indices = m_store.grid().tiles();
    if (static_cast<std::size_t>(indices.width) > m_store.capacity() / indices.height)
        throw StoreFull{ErrorCode::OutOfMemory};
    m_store.grid().forEachBlock(m_store.grid().area(), [&](const Block& block) {
        m_schedule.noteEdit(m_store.obtain(block.tileIndex), block.rows(), parity());
    });
}

void TileWorld::loadCells(const Pattern& pattern)
{
    std::vector<std::pair<Point, const Node*>> leaves;
    pattern.forEachLeaf(m_store.grid().area(), [&](Point corner, const Node& leaf) {
        leaves.emplace_back(tileIndexOf(corner), &leaf);
        return true;
    });
    // Tiles then lie in memory in the order in which a burst visits them.
    std::ranges::sort(leaves, {}, [](const auto& leaf) { return std::pair(leaf.first.y, leaf.first.x); });
    for (const auto& [index, leaf] : leaves) {
        LiveTile& tile = m_store.obtain(index);
        const std::span<Plane> states = tile.states(m_store.layout(), parity());
        std::copy_n(leaf->tile().begin(), std::min(leaf->tile().size(), states.size()), states.begin());
        refreshAlive(tile, 0, tileSide);
        m_schedule.noteLoad(tile, parity());
        tile.population[parity()] = static_cast<std::int16_t>(leaf->population());
    }
}

void TileWorld::loadAges(const Ages& ages)
{
    ages.freshness().forEachLeaf(m_store.grid().area(), [&](Point corner, const Node& leaf) {
        std::ranges::copy(leaf.tile(), m_store.obtain(tileIndexOf(corner)).ages->freshness.begin());
        return true;
    });
    for (const LiveTile* tile : m_store.tiles())
        tile->ages->countedAt = m_clock;
}

void TileWorld::refreshAlive(LiveTile& tile, int firstRow, int rowCount) const
{
    const Layout& layout = m_store.layout();
    if (layout.extra != Layout::Extra::Alive)
        return;
    Plane* planes = tile.planes(layout, parity());
    for (int y = firstRow; y < firstRow + rowCount; ++y) {
        std::uint64_t alive = planes[0][y];
        for (int p = 1; p < layout.statePlanes; ++p)
            alive &= ~planes[p][y];
        planes[layout.statePlanes][y] = alive;
    }
}

void TileWorld::apply(std::span<const Cell> cells)
{
    // Only the last word on a cell decides whether its age changes.
    std::unordered_map<Point, State, PointHash> states;
    for (const Cell& cell : cells)
        states[cell.position] = cell.state;
    std::vector<Cell> edits;
    edits.reserve(states.size());
    for (const auto& [position, state] : states)
        edits.push_back({position, state});
    std::ranges::sort(edits, {}, [](const Cell& cell) { return tileIndexOf(cell.position); });

    if (m_store.tiles().size() + edits.size() > m_store.capacity())
        removeIdleTiles();
    for (const Cell& cell : edits)
        m_store.obtain(tileIndexOf(cell.position));
    for (const Cell& cell : edits)
        setCell(m_store.obtain(tileIndexOf(cell.position)), cell);
}

void TileWorld::setCell(LiveTile& tile, const Cell& cell)
{
    const Point within = cell.position - cornerOf(tile.index);
    const auto x = static_cast<int>(within.x);
    const auto y = static_cast<int>(within.y);
    const auto write = [&](std::span<Plane> planes, unsigned value) {
        for (Plane& plane : planes) {
            plane[y] = (plane[y] & ~(std::uint64_t{1} << x)) | (std::uint64_t{value % 2} << x);
            value /= 2;
        }
    };
    const std::span<Plane> states = tile.states(m_store.layout(), parity());
    if (stateAt(states, x, y) == cell.state)
        return;
    m_schedule.noteEdit(tile, Rows{1} << y, parity());
    if (tile.ages != nullptr) {
        countAges(tile, m_store.layout(), m_clock);
        write(tile.ages->freshness, cell.state != 0 ? maxAge - 1 : 0);
    }
    write(states, cell.state);
    refreshAlive(tile, y, 1);
}

void TileWorld::advance(const BigInt& generations, const Interrupt& interrupt, bool isAlone)
{
    // No run gets near the end of this, short of falling asleep.
    const std::int64_t count = clampToInt64(generations, 0, std::numeric_limits<std::int64_t>::max());
    const std::size_t rowCost = m_kernels[0]->rowCost();
    const std::size_t tileCost = visitCost + (hasAges() ? agesCost : 0);
    m_schedule.forgetPopulations();
    std::size_t unchecked = 0;
    for (std::int64_t done = 0; done < count;) {
        const std::span<Visit> visits = plan();
        m_visitCount = visits.size();
        if (visits.empty()) {
            sleepThrough(generations - toBig(done));
            break;
        }
        const std::size_t cost = (m_schedule.dueRowCount() * rowCost) + (visits.size() * tileCost);
        const int atOnce = m_schedule.isInBurst() ? stepAsWave(visits, cost, count - done, isAlone)
                                                  : stepInStripes(visits, cost, count - done, isAlone);
        if (atOnce == 0)
            step(visits, cost, isAlone);
        done += std::max(atOnce, 1);
        unchecked += cost * std::max(atOnce, 1);
        if (done == 1 || unchecked >= costBetweenInterruptChecks) {
            if (interrupt.isDue())
                break;
            unchecked = 0;
        }
    }
}

std::span<Visit> TileWorld::plan()
{
    if (m_store.tiles().size() >= m_tidyAt)
        removeIdleTiles();
    try {
        return m_schedule.plan();
    } catch (const StoreFull&) {
        removeIdleTiles();
        return m_schedule.plan();
    }
}

void TileWorld::stepVisits(std::span<Visit> visits, int worker, int ahead)
{
    const std::uint64_t clock = m_clock + ahead;
    if (hasAges())
        stampChanges(visits, m_store.layout(), clock);
    // Only what the last generation of a burst changes is ever looked at.
    const auto step = m_schedule.burstLeft() - ahead > 1 ? &Kernel::stepBlindly : &Kernel::step;
    (*m_kernels[worker].*step)(visits, static_cast<int>(clock % 2));
}

int TileWorld::stepAsWave(std::span<Visit> visits, std::size_t cost, std::int64_t atMost, bool isAlone)
{
    // Any other tile may see past the row of tiles next to it.
    if (cost < leastCostToShare ||
        (m_store.grid().range() > 1 && !std::ranges::all_of(visits, &LiveTile::isLinked, &Visit::tile)) ||
        m_store.grid().isTwisted())
        return 0;
    const bool shares = !isAlone && hasHelpers();
    const Wave wave(visits, shares ? m_threads : 1,
                    static_cast<int>(std::min<std::int64_t>(
                        {atMost, m_schedule.burstLeft(), static_cast<std::int64_t>(mostCostAtOnce / cost)})));
    if (wave.generations() < 2)
        return 0;
    for (const auto phase : {&Wave::sweepPart, &Wave::closeGap}) {
        const auto doParts = [&](int worker, std::size_t first, std::size_t last) {
            for (std::size_t part = first; part < last; ++part)
                (wave.*phase)(part, [&](std::span<Visit> band, int ahead) { stepVisits(band, worker, ahead); });
        };
        shares ? m_loop->run(wave.partCount(), 1, std::cref(doParts)) : doParts(0, 0, wave.partCount());
    }
    for (int done = 0; done < wave.generations(); ++done) {
        ++m_clock;
        m_schedule.noteStep(parity());
    }
    return wave.generations();
}

int TileWorld::stepInStripes(std::span<Visit> visits, std::size_t cost, std::int64_t atMost, bool isAlone)
{
    if (cost < leastCostToStripe || isAlone || atMost < generationsInStripes ||
        m_clock < std::max(m_aloneUntil, generationsBeforeStripes) || !m_schedule.canStripe() ||
        isHeavy(cost, visits.size()) || !hasHelpers())
        return 0;
    if (!m_sharingTrial.shouldShare(SharingTrial::Clock::now())) {
        m_aloneUntil = m_clock + generationsInStripes;
        return 0;
    }
    const std::size_t stripes = std::min<std::size_t>(m_threads, 2 * cost / leastCostToStripe);
    try {
        m_schedule.beginStripes(stripes);
    } catch (const std::bad_alloc&) {
        return 0; // A generation that has been planned must be stepped.
    }
    const auto stepStripes = [this](int worker, std::size_t first, std::size_t last) {
        for (std::size_t stripe = first; stripe < last; ++stripe)
            m_schedule.stepStripe(stripe, [this, worker](std::span<Visit> part) { stepVisits(part, worker, 0); });
    };
    int done = 0;
    try {
        for (;; m_schedule.joinStripes()) {
            m_loop->run(stripes, 1, std::cref(stepStripes));
            ++m_clock;
            m_schedule.noteStep(parity());
            if (++done == generationsInStripes)
                break;
        }
    } catch (...) {
        // The next plan meets the same lack of room, and knows what to do about it.
        m_aloneUntil = m_clock + generationsInStripes;
    }
    m_schedule.endStripes();
    return done;
}

void TileWorld::step(std::span<Visit> visits, std::size_t cost, bool isAlone)
{
    const auto stepPart = [this, &visits](int worker, std::size_t first, std::size_t last) {
        stepVisits(visits.subspan(first, last - first), worker, 0);
    };
    const bool pays = m_schedule.isInBurst() ? cost >= leastCostToShare : isHeavy(cost, visits.size());
    if (pays && !isAlone && hasHelpers()) {
        const std::size_t chunk = std::max(visits.size() * costOfChunk / cost, visits.size() / 32 / m_threads);
        m_loop->run(visits.size(), std::max<std::size_t>(chunk, 1), std::cref(stepPart));
    } else {
        stepPart(0, 0, visits.size());
    }
    ++m_clock;
    m_schedule.noteStep(parity());
}

void TileWorld::sleepThrough(const BigInt& generations)
{
    // Ages cannot tell one long sleep from another.
    constexpr int longSleep = maxAge + 1;
    const BigInt skipped = generations > longSleep + 1 ? BigInt((generations - longSleep) / 2 * 2) : BigInt(0);
    m_clockStart += skipped;
    m_clock += clampToInt64(generations - skipped, 0, longSleep + 1);
}

void TileWorld::removeIdleTiles()
{
    m_schedule.removeIdleTiles([reader = view()](LiveTile& tile) { return reader.isBlank(tile); });
    m_tidyAt = m_store.tiles().size() + (m_store.tiles().size() / 2) + tilesBeforeTidying;
}

bool TileWorld::hasHelpers()
{
    if (m_threads == 0)
        m_threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    if (m_threads > 1 && !m_loop) {
        try {
            while (std::ssize(m_kernels) < m_threads)
                addKernel();
            m_loop = std::make_unique<ParallelLoop>(m_threads);
        } catch (const std::bad_alloc&) {
            m_threads = 1; // A generation that has been planned must be stepped.
        }
    }
    return m_loop != nullptr;
}

Kernel& TileWorld::addKernel()
{
    return *m_kernels.emplace_back(
        std::visit([&](const auto& family) { return makeKernel(family, m_store); }, m_rule.family()));
}

} // namespace vivarium::tiles
