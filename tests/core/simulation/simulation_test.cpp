#include "core/pattern/transform.h"
#include "core/rules/parse_rule.h"
#include "core/simulation/live_world.h"
#include "core/simulation/simulation.h"
#include "tests/core/simulation/stand_in_shader.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <semaphore>

using namespace vivarium;
using namespace vivarium::test;

namespace {

/// A Simulation whose answers can be waited for.
class Watched {
public:
    explicit Watched(World world, Simulation::Options options = {})
        : m_simulation(std::move(world), withSignal(std::move(options)))
    {
    }

    Simulation* operator->() { return &m_simulation; }

    Report answerTo(Ticket ticket)
    {
        for (;; waitForNews()) {
            for (Report& report : m_simulation.takeReports())
                m_reports.emplace(report.ticket, std::move(report));
            if (m_reports.contains(ticket))
                return m_reports.at(ticket);
        }
    }

    Frame frameWhere(const std::function<bool(const Frame&)>& isWanted)
    {
        for (;; waitForNews()) {
            if (std::optional<Frame> frame = m_simulation.takeFrame(); frame && isWanted(*frame))
                return *frame;
        }
    }

    Frame frameAfter(Ticket ticket)
    {
        return frameWhere([&](const Frame& frame) { return frame.ticket >= ticket; });
    }

private:
    Simulation::Options withSignal(Simulation::Options options)
    {
        options.onNews = [this] { m_news.release(); };
        return options;
    }

    void waitForNews()
    {
        if (!m_news.try_acquire_for(std::chrono::seconds(60)))
            throw std::runtime_error("The simulation does not answer.");
    }

    std::counting_semaphore<> m_news{0};
    std::map<Ticket, Report> m_reports;
    Simulation m_simulation;
};

World smallSoup(const char* rule)
{
    Random random(7);
    return {randomSoup(random, {-16, -12, 32, 24}), *parseRule(rule), 0};
}

int generationOf(const World& world)
{
    return static_cast<int>(world.generation.get_si());
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void anyMixOfCommandsAndEnginesMatchesTheNaiveStepper()
    {
        QVERIFY(rc::check([] {
            Random random(*rc::gen::arbitrary<std::uint64_t>());
            const RuleKind kind =
                random.oneOf(std::array{RuleKind::LifeLike, RuleKind::Isotropic, RuleKind::Generations});
            World start = randomWorld(random, kind, GridKind::Unbounded, 24);
            World expected = start;
            Watched simulation(start);
            for (int turn = 0; turn < 8; ++turn) {
                simulation->setEngine(random.oneOf(
                    std::array<std::optional<EngineKind>, 3>{EngineKind::Tiles, EngineKind::HashLife, std::nullopt}));
                const int generations = random.between(0, 7);
                Ticket ticket = 0;
                if (random.chance(55)) {
                    ticket = simulation->advance(generations);
                    expected = naiveAdvance(expected, generations);
                } else if (random.chance(50)) {
                    ticket = simulation->stepBack(generations);
                    expected =
                        naiveAdvance(start, std::max(0, generationOf(expected) - generationOf(start) - generations));
                } else {
                    const Point position{random.between(-9, 9), random.between(-9, 9)};
                    const std::vector<Cell> cells{{position, expected.pattern.at(position) == 0}};
                    simulation->paint(cells);
                    ticket = simulation->checkpoint();
                    expected.pattern = expected.pattern.withCells(cells);
                    start = expected;
                }
                const Report report = simulation.answerTo(ticket);
                RC_ASSERT(!report.error);
                RC_ASSERT(report.world == expected);
            }
        }));
    }

    void anEditLandsBetweenTwoGenerationsOfARun()
    {
        const World start = smallSoup("B3/S23:T32,24");
        Watched simulation(start);
        simulation->setSpeed({.generationsPerSecond = 200});
        simulation->play();
        simulation.frameWhere([](const Frame& frame) { return frame.generation >= 3; });
        const Report edited = simulation.answerTo(simulation->edit([](World world, const Job&) -> Result<World> {
            world.pattern = oriented(world.pattern, {.flipX = true});
            return world;
        }));
        QVERIFY(*edited.beforeEdit == naiveAdvance(start, generationOf(edited.world)));

        simulation.frameWhere([&](const Frame& frame) { return frame.generation > edited.world.generation; });
        const World paused = simulation.answerTo(simulation->pause()).world;
        QVERIFY(paused == naiveAdvance(edited.world, generationOf(paused) - generationOf(edited.world)));
    }

    void noFrameOfARunOutlivesALoad()
    {
        const World start = smallSoup("B3/S23:T32,24");
        Watched simulation(start);
        simulation->setSpeed({.mode = Speed::Mode::Fastest});
        for (int round = 0; round < 5; ++round) {
            simulation->play();
            simulation.frameWhere([](const Frame& frame) { return frame.generation > 0; });
            simulation->load(start);
            QVERIFY(simulation.frameAfter(0).generation == 0);
        }
    }

    void pauseEndsALongAdvanceAtAWholeGeneration()
    {
        DeviceControls device;
        device.microsecondsPerGeneration = 2000;
        const World start = smallSoup("B3/S23:T32,24");
        Watched simulation(start, {.shader = StandInShader::factory(device)});
        simulation->setEngine(EngineKind::Shader);
        const Ticket ticket = simulation->advance(powerOfTwo(40));
        simulation.frameWhere([](const Frame& frame) { return frame.progress > 0; });
        simulation->pause();
        const Report report = simulation.answerTo(ticket);
        QVERIFY(report.world == naiveAdvance(start, generationOf(report.world)));
    }

    void aCancelledEditChangesNothing()
    {
        const World start = smallSoup("B3/S23");
        Watched simulation(start);
        const Ticket ticket = simulation->edit([](const World&, const Job& job) -> Result<World> {
            while (!job.isCancelled()) {
                job.report(0.5);
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
            return cancelled();
        });
        simulation.frameWhere([](const Frame& frame) { return frame.progress == 0.5; });
        simulation->cancel();
        const Report report = simulation.answerTo(ticket);
        QCOMPARE(report.error->code, ErrorCode::Cancelled);
        QVERIFY(report.world == start);
    }

    void aForcedEngineThatCannotRunStopsWithItsReason()
    {
        const World start = smallSoup("R2,C0,M1,S6..9,B7..8,NM");
        Watched simulation(start);
        simulation->setEngine(EngineKind::HashLife);
        simulation->play();
        const Report report = simulation.answerTo(0);
        QCOMPARE(report.error->code, ErrorCode::Unsupported);
        QVERIFY(report.world == start);
    }

    void withNoMemoryLeftARunStopsAtItsLastCheckpoint()
    {
        const DeviceControls device{.microsecondsPerGeneration = 1000, .isOutOfMemory = true};
        const World start = smallSoup("B3/S23:T32,24");
        Watched simulation(start, {.shader = StandInShader::factory(device)});
        simulation->setEngine(EngineKind::Shader);
        const Report report = simulation.answerTo(simulation->advance(100));
        QCOMPARE(report.error.value_or(Error()).code, ErrorCode::OutOfMemory);
        QVERIFY(report.world == start);
        simulation->setEngine(EngineKind::Tiles);
        QVERIFY(simulation.answerTo(simulation->advance(3)).world == naiveAdvance(start, 3));
    }

    void withNoMemoryForTheAgesCellsCountAsNewborn()
    {
        DeviceControls device;
        Watched simulation(smallSoup("B3/S23:T32,24"), {.shader = StandInShader::factory(device)});
        simulation->setEngine(EngineKind::Shader);
        QVERIFY(!simulation.answerTo(simulation->advance(3)).error);
        for (const bool isOutOfMemory : {false, true}) {
            device.isOutOfMemory = isOutOfMemory;
            std::atomic<bool> hasAges = isOutOfMemory;
            const auto take = [&hasAges](const std::optional<Ages>& ages) { hasAges = ages.has_value(); };
            QVERIFY(simulation.answerTo(simulation->checkpointWithAges(take)).world.generation == 3);
            QCOMPARE(hasAges.load(), !isOutOfMemory);
        }
    }

    void aLostDeviceLosesNoGeneration()
    {
        DeviceControls device;
        const World start = smallSoup("B3/S23:T32,24");
        Watched simulation(start, {.shader = StandInShader::factory(device)});
        simulation->play();
        const Frame before = simulation.frameWhere([](const Frame& frame) { return frame.generation >= 3; });
        QCOMPARE(before.engine, EngineKind::Shader);
        device.isLost = true;
        const Frame after = simulation.frameWhere([](const Frame& frame) { return frame.engine == EngineKind::Tiles; });
        QVERIFY(after.generation >= before.generation);
        const World paused = simulation.answerTo(simulation->pause()).world;
        QVERIFY(paused == naiveAdvance(start, generationOf(paused)));
    }

    void aLostDeviceLosesNoStroke()
    {
        for (const bool runsOutOfMemory : {false, true}) {
            DeviceControls device;
            const World start{Pattern::filled(Rect{0, 0, 3, 1}), parseRule("B3/S23:T32,24").value()};
            LiveWorld live(start, {.shader = StandInShader::factory(device)});
            live.setEngine(EngineKind::Shader);
            const Pattern block = Pattern::filled(Rect{8, 8, 2, 2});
            QVERIFY(live.advance(3, 1, {}));
            live.paint(block.cells());
            QVERIFY(live.advance(2, 1, {}));
            (runsOutOfMemory ? device.isOutOfMemory : device.isLost) = true;
            const World after = live.world();
            QVERIFY(runsOutOfMemory || after.generation == 5);
            QVERIFY(after.pattern == naiveAdvance(start, generationOf(after)).pattern.withCells(block.cells()));
        }
    }

    void agesOutlastEditsAndStepsBack()
    {
        Watched simulation({Pattern::filled(Rect{0, 0, 2, 2}), {}, 0});
        simulation->setViewport({{0, 0}, 0, 12, 2});
        QCOMPARE(simulation.frameAfter(simulation->checkpoint()).raster().at(0, 0).age, 1);
        simulation->advance(10);
        QCOMPARE(simulation.frameAfter(simulation->stepBack(1)).raster().at(0, 0).age, 10);
        simulation->paint({{{10, 0}}});
        const Raster raster = simulation.frameAfter(simulation->checkpoint()).raster();
        QCOMPARE(raster.at(0, 0).age, 10);
        QCOMPARE(raster.at(10, 0).age, 1);

        const World start{Pattern::filled(Rect{0, 0, 2, 2}), {}, 0};
        const Ticket reverted = simulation->edit([start](auto&&...) -> Result<World> { return start; });
        QCOMPARE(simulation.frameAfter(reverted).raster().at(0, 0).age, 1);
    }

    void aLongLeapEndsWithAges()
    {
        Watched simulation({Pattern::filled(Rect{0, 0, 2, 2}), {}, 0});
        simulation->setViewport({{0, 0}, 0, 2, 2});
        const Frame frame = simulation.frameAfter(simulation->advance(powerOfTwo(50)));
        QVERIFY(frame.generation == powerOfTwo(50));
        QVERIFY(frame.raster().hasAges && frame.raster().at(0, 0).age >= 80);
    }

    void aLoadedRunCanBeSteppedBack()
    {
        const World start = smallSoup("B3/S23");
        Watched simulation(start);
        const Frame frame = simulation.frameAfter(simulation->load(naiveAdvance(start, 20), start));
        QVERIFY(frame.timelineStart == 0 && frame.timelineEnd == 20);
        QVERIFY(simulation.answerTo(simulation->seek(5)).world == naiveAdvance(start, 5));
        QVERIFY(simulation.frameAfter(simulation->checkpoint()).timelineEnd == 20);
    }
};

VIVARIUM_TEST(SimulationTest)
#include "simulation_test.moc"
