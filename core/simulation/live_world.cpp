#include "core/simulation/live_world.h"

#include "core/base/stopwatch.h"
#include "core/rules/history_states.h"

#include <algorithm>
#include <new>
#include <utility>

namespace vivarium {

namespace {

/// A step back replays about this much work, unless checkpoints are so dear that they would slow the run.
constexpr double secondsBetweenCheckpoints = 0.02;
constexpr double workPerCheckpointCost = 15;

/// Checkpoints hold no ages, so a replay starts this much earlier to bring the colours back, where that is cheap.
constexpr int ageingGenerations = 80;
constexpr int mostLeavesToAge = 2000;
constexpr int mostCellsToAge = 100'000;

/// Stepping this little by hand is no reason to change engines.
constexpr int handStepGenerations = 4;
constexpr double gentleSpeed = 1;

} // namespace

LiveWorld::LiveWorld(World world, Simulation::Options options)
    : m_options(std::move(options))
    , m_world(std::move(world))
    , m_timeline({m_world.generation, m_world.pattern}, m_options.timelineBudget)
{
    predictEngine();
}

void LiveWorld::load(World world, const std::optional<World>& runStart)
{
    if (m_isWorldCurrent && world.generation == m_world.generation) {
        replace(std::move(world)); // Undoing an edit keeps the other cells' colours.
    } else {
        m_world = std::move(world);
        m_isWorldCurrent = true;
        m_isEngineCurrent = false;
        m_ages.reset();
        predictEngine();
    }
    startTimeline();
    if (runStart && runStart->rule == m_world.rule && runStart->generation < m_world.generation) {
        m_timeline = Timeline({runStart->generation, runStart->pattern}, m_options.timelineBudget);
        m_timeline.record({m_world.generation, m_world.pattern});
    }
}

void LiveWorld::replace(World edited)
{
    if (edited == world())
        return;
    leaveEngine();
    try {
        if (m_ages)
            m_ages = m_ages->afterEdit(m_world.pattern, edited.pattern);
    } catch (const std::bad_alloc&) {
        m_ages.reset(); // Only the colours are lost.
    }
    if (edited.generation < m_world.generation)
        m_ages.reset(); // They tell of generations that are yet to come.
    const bool hasNewRule = edited.rule != m_world.rule;
    m_world = std::move(edited);
    if (hasNewRule) {
        m_ages.reset(); // Trails could lie off the new grid.
        predictEngine();
    }
    startTimeline();
}

void LiveWorld::paint(std::vector<Cell> cells)
{
    const Rect grid = m_world.rule.topology().area();
    std::erase_if(cells, [&](const Cell& cell) {
        return !grid.contains(cell.position) || cell.state >= m_world.rule.stateCount();
    });
    if (cells.empty())
        return;
    if (m_isEngineCurrent && !m_isWorldCurrent && m_engine->apply(cells)) {
        m_painted.push_back({generation(), std::move(cells)});
        return;
    }
    World edited = world();
    edited.pattern = edited.pattern.withCells(cells);
    replace(std::move(edited));
}

void LiveWorld::setEngine(std::optional<EngineKind> kind)
{
    if (kind == m_forcedKind)
        return;
    leaveEngine();
    m_engine.reset();
    m_forcedKind = kind;
    predictEngine();
}

Result<void> LiveWorld::advance(const BigInt& generations, double demand, const Interrupt& interrupt)
try {
    if (Result<void> ready = loadEngine(demand, generations); !ready) {
        if (ready.error().code != ErrorCode::DeviceLost)
            return ready;
        recoverWithoutShader(generation());
        return {};
    }
    const BigInt start = generation();
    const Stopwatch watch;
    Result<void> result = m_engine->advance(generations, interrupt);
    m_secondsSinceCheckpoint += watch.seconds();
    m_kind = m_engine->kind();
    m_isWorldCurrent = m_isWorldCurrent && m_engine->generation() == start;

    if (!result && result.error().code == ErrorCode::DeviceLost) {
        recoverWithoutShader(start);
        return {};
    }
    if (m_options.timelineBudget > 0 &&
        m_secondsSinceCheckpoint > std::max(secondsBetweenCheckpoints, workPerCheckpointCost * m_checkpointSeconds))
        readEngine();
    return result;
} catch (const std::bad_alloc&) {
    dropEngine();
    return fail(ErrorCode::OutOfMemory, translatable("TileEngine", "The computer has run out of memory."));
}

Result<void> LiveWorld::travel(const BigInt& target, const Job& job)
{
    constexpr double reportSeconds = 0.1;
    const BigInt distance = target - generation();
    const Stopwatch watch;
    while (generation() < target && !job.isCancelled()) {
        Interrupt interrupt{.stop = job.stop, .mayDropAges = true};
        if (job.onProgress)
            interrupt.deadline = secondsFromNow(reportSeconds);
        if (Result<void> leapt = leap(target - generation(), distance, interrupt); !leapt)
            return leapt;
        if (generation() < target && watch.seconds() >= reportSeconds)
            job.report(1 - (BigInt(target - generation()).get_d() / distance.get_d()));
    }
    return {};
}

Result<void> LiveWorld::leap(const BigInt& remaining, const BigInt& distance, const Interrupt& interrupt)
{
    if (!m_options.engine.tracksAges)
        return advance(remaining, unlimitedSpeed, interrupt);
    if (distance <= handStepGenerations)
        return advance(remaining, gentleSpeed, interrupt);
    // HashLife has no ages, so the last stretch is offered to the tile engine.
    if (m_forcedKind || !m_world.rule.topology().isUnbounded() || distance < 8 * ageingGenerations)
        return advance(remaining, unlimitedSpeed, interrupt);
    if (remaining > ageingGenerations)
        return advance(remaining - ageingGenerations, unlimitedSpeed, interrupt);
    const bool isCheap = m_isEngineCurrent && m_engine->population() <= mostCellsToAge;
    return advance(remaining, isCheap ? gentleSpeed : unlimitedSpeed, interrupt);
}

void LiveWorld::jumpTowards(const BigInt& generation)
{
    const BigInt now = world().generation;
    Timeline::Checkpoint from = m_timeline.latestAtOrBefore(generation);
    if (m_kind != EngineKind::HashLife && from.pattern.leafCount() <= mostLeavesToAge)
        from = m_timeline.latestAtOrBefore(generation - ageingGenerations);
    if (now <= generation && from.generation <= now)
        return;
    m_world.pattern = std::move(from.pattern);
    m_world.generation = std::move(from.generation);
    m_isEngineCurrent = false;
    m_ages.reset();
}

const World& LiveWorld::world()
{
    try {
        readEngine();
    } catch (const std::bad_alloc&) {
        dropEngine();
    }
    return m_world;
}

std::optional<Ages> LiveWorld::ages()
try {
    return m_isEngineCurrent ? m_engine->ages() : m_ages;
} catch (const std::bad_alloc&) {
    return std::nullopt; // Only the colours are lost.
}

void LiveWorld::readEngine()
{
    if (m_isWorldCurrent)
        return;
    const Stopwatch watch;
    Result<Pattern> pattern = m_engine->snapshot();
    if (!pattern) {
        recoverWithoutShader(generation());
        return;
    }
    m_world.pattern = std::move(*pattern);
    m_world.generation = m_engine->generation();
    m_isWorldCurrent = true;
    if (!m_painted.empty())
        startTimeline();
    m_timeline.record({m_world.generation, m_world.pattern});
    m_checkpointSeconds = watch.seconds();
    m_secondsSinceCheckpoint = 0;
}

BigInt LiveWorld::generation() const
{
    return m_isWorldCurrent ? m_world.generation : m_engine->generation();
}

BigInt LiveWorld::timelineStart() const
{
    return m_painted.empty() ? m_timeline.start() : generation();
}

Frame LiveWorld::frame(const Viewports& viewports, bool withBounds)
{
    Frame frame;
    for (const auto& [view, viewport] : viewports)
        frame.rasters[view] = m_isEngineCurrent ? m_engine->render(viewport) : rasteriseWorld(viewport);
    frame.generation = generation();
    frame.population = m_isWorldCurrent ? m_world.pattern.population() : m_engine->population();
    frame.livePopulation = m_world.rule.annotated() ? countLiveCells() : frame.population;
    if (withBounds)
        frame.bounds = m_isWorldCurrent ? m_world.pattern.bounds() : m_engine->bounds();
    frame.engine = m_kind;
    frame.hasLostShader = m_hasLostShader;
    frame.timelineStart = timelineStart();
    frame.timelineEnd = m_painted.empty() ? std::max(frame.generation, m_timeline.end()) : frame.generation;
    return frame;
}

BigInt LiveWorld::countLiveCells()
{
    if (!m_isWorldCurrent)
        return m_engine->livePopulation();
    if (m_world.pattern.isEmpty() || m_countedCells.lock() != m_world.pattern.root()) {
        m_countedCells = m_world.pattern.root();
        m_liveCount = livePopulationOf(m_world.pattern, m_world.rule);
    }
    return m_liveCount;
}

Result<void> LiveWorld::loadEngine(double demand, const BigInt& generations)
{
    if (!m_engine && m_forcedKind) {
        auto engine = makeEngine(m_forcedKind, m_options.engine, m_options.shader);
        if (!engine)
            return std::unexpected(engine.error());
        m_engine = std::move(*engine);
        m_automatic = nullptr;
    } else if (!m_engine) {
        auto engine = std::make_unique<AutomaticEngine>(m_options.engine, m_options.shader);
        m_automatic = engine.get();
        m_engine = std::move(engine);
    }
    if (m_automatic != nullptr)
        m_automatic->setDemand(demand);
    if (m_isEngineCurrent)
        return {};
    if (m_automatic != nullptr)
        m_automatic->expect(generations);
    Result<void> result = m_engine->load(m_world, m_ages ? &*m_ages : nullptr);
    m_isEngineCurrent = result.has_value();
    if (m_isEngineCurrent)
        m_ages.reset();
    return result;
}

void LiveWorld::leaveEngine()
{
    std::ignore = world();
    try {
        if (std::exchange(m_isEngineCurrent, false))
            m_ages = m_engine->ages();
    } catch (const std::bad_alloc&) {
        dropEngine();
    }
}

/// The World is then the last checkpoint, a moment's work behind, with what has been painted since.
void LiveWorld::dropEngine()
{
    m_engine.reset();
    m_ages.reset();
    m_isEngineCurrent = false;
    m_isWorldCurrent = true;
    for (const Painted& painted : m_painted)
        m_world.pattern = m_world.pattern.withCells(painted.cells);
    if (!m_painted.empty())
        startTimeline();
}

void LiveWorld::recoverWithoutShader(const BigInt& generation)
{
    m_options.shader = {};
    m_hasLostShader = true;
    m_forcedKind.reset();
    const std::vector<Painted> strokes = std::exchange(m_painted, {});
    dropEngine();
    const auto replayTo = [this](const BigInt& target) {
        if (Result<World> replayed = advanced(m_world, target - m_world.generation))
            m_world = std::move(*replayed);
    };
    for (const Painted& painted : strokes) {
        replayTo(painted.generation);
        m_world.pattern = m_world.pattern.withCells(painted.cells);
        startTimeline();
    }
    replayTo(generation);
    m_timeline.record({m_world.generation, m_world.pattern});
    predictEngine();
}

void LiveWorld::startTimeline()
{
    m_timeline = Timeline({m_world.generation, m_world.pattern}, m_options.timelineBudget);
    m_painted.clear();
}

void LiveWorld::predictEngine()
{
    const EngineRecords records = firstRecords(m_world, static_cast<bool>(m_options.shader));
    m_kind = m_forcedKind.value_or(chooseEngine(records, gentleSpeed, std::nullopt).value_or(EngineKind::Tiles));
}

Raster LiveWorld::rasteriseWorld(const Viewport& viewport) const
{
    Raster raster = rasterise(m_world.pattern, m_ages ? &*m_ages : nullptr, viewport);
    if (!m_ages && m_options.engine.tracksAges && m_kind != EngineKind::HashLife) {
        raster.hasAges = true;
        for (Sample& sample : raster.samples)
            sample.age = sample.state != 0 ? 1 : maxAge;
    }
    return raster;
}

} // namespace vivarium
