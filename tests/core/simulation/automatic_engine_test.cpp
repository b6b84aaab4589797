#include "core/engines/automatic/automatic_engine.h"
#include "core/formats/formats.h"
#include "tests/core/simulation/stand_in_shader.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace vivarium;
using namespace vivarium::test;

class AutomaticEngineTest : public QObject {
    Q_OBJECT

    static EngineRecords measured(double shader, double tiles, double hashLife)
    {
        EngineRecords records;
        records[EngineKind::Shader] = {true, shader, shader};
        records[EngineKind::Tiles] = {true, tiles, tiles};
        records[EngineKind::HashLife] = {true, hashLife, hashLife};
        return records;
    }

    static World torusSoup(Random& random) { return randomWorld(random, RuleKind::LifeLike, GridKind::Torus, 40); }

private slots:
    void firstChoiceFollowsTheWorld()
    {
        const auto first = [](const World& world, bool hasShader, double demand) {
            return chooseEngine(firstRecords(world, hasShader), demand, std::nullopt);
        };
        const Pattern block = Pattern::filled(Rect{0, 0, 2, 2});
        const World torus{block, *parseRule("B3/S23:T100,100"), 0};
        QCOMPARE(first(torus, true, 60), EngineKind::Shader);
        QCOMPARE(first(torus, false, 60), EngineKind::Tiles);
        QCOMPARE(first(torus, true, unlimitedSpeed), EngineKind::Tiles);
        QCOMPARE(first({block, {}, 0}, true, 60), EngineKind::Tiles);
        QCOMPARE(first({Pattern::filled(Rect{0, 0, 1 << 20, 1 << 20}), {}, 0}, true, 60), EngineKind::HashLife);
    }

    void longLeapsBeginOnHashLifeUnlessFromASoup()
    {
        Random random(3);
        const Rect area{0, 0, 400, 400};
        QVERIFY(favoursHashLife({Pattern::filled(area), {}, 0}, 1'000'000));
        QVERIFY(!favoursHashLife({Pattern::filled(area), {}, 0}, 100));
        QVERIFY(!favoursHashLife({randomSoup(random, area), {}, 0}, 1'000'000));
    }

    void theBestLookingEngineThatHoldsTheSpeedWins()
    {
        const EngineRecords records = measured(100, 5000, 1e6);
        QCOMPARE(chooseEngine(records, 60, EngineKind::HashLife), EngineKind::Shader);
        QCOMPARE(chooseEngine(records, 200, EngineKind::Shader), EngineKind::Tiles);
        QCOMPARE(chooseEngine(records, 9000, EngineKind::Tiles), EngineKind::HashLife);
        QCOMPARE(chooseEngine(measured(9000, 5000, 10), unlimitedSpeed, EngineKind::Tiles), EngineKind::Shader);
    }

    void closeCallsChangeNothing()
    {
        const EngineRecords records = measured(100, 5000, 5500);
        QCOMPARE(chooseEngine(records, 95, EngineKind::Shader), EngineKind::Shader);
        QCOMPARE(chooseEngine(records, 95, EngineKind::Tiles), EngineKind::Tiles);
        QCOMPARE(chooseEngine(records, unlimitedSpeed, EngineKind::Tiles), EngineKind::Tiles);
        QCOMPARE(chooseEngine(records, unlimitedSpeed, EngineKind::HashLife), EngineKind::HashLife);
    }

    void cellsAndAgesSurviveEachSwitch()
    {
        QVERIFY(rc::check([] {
            Random random(*rc::gen::arbitrary<std::uint64_t>());
            const DeviceControls device;
            const World start = torusSoup(random);
            AgedWorld expected{start, Ages::newborn(start.pattern)};
            AutomaticEngine engine({.tracksAges = true}, StandInShader::factory(device));
            RC_ASSERT(engine.load(start, nullptr).has_value());
            for (const double demand : {0.001, unlimitedSpeed, 0.001}) {
                engine.setDemand(demand);
                RC_ASSERT(engine.advance(1, {}).has_value());
                RC_ASSERT(engine.kind() == (demand == unlimitedSpeed ? EngineKind::Tiles : EngineKind::Shader));
                expected = naiveAdvance(expected.world, expected.ages, 1);
                RC_ASSERT(*engine.snapshot() == expected.world.pattern);
                RC_ASSERT(engine.ages() == expected.ages);
            }
        }));
    }

    void aShaderThatFallsBehindIsRelievedUntilTheSpeedDrops()
    {
        Random random(1);
        DeviceControls device;
        device.microsecondsPerGeneration = 10'000;
        const World start = torusSoup(random);
        AutomaticEngine engine({}, StandInShader::factory(device));
        engine.setDemand(500);
        QVERIFY(engine.load(start, nullptr));
        QCOMPARE(engine.kind(), EngineKind::Shader);
        int generations = 0;
        for (; generations < 200 && engine.kind() == EngineKind::Shader; generations += 5)
            QVERIFY(engine.advance(5, {}));
        QCOMPARE(engine.kind(), EngineKind::Tiles);

        engine.setDemand(1);
        QVERIFY(engine.advance(1, {}));
        QCOMPARE(engine.kind(), EngineKind::Shader);
        QVERIFY(*engine.snapshot() == naiveAdvance(start, generations + 1).pattern);
    }

    void aShaderThatMetABusyMomentComesBack()
    {
        Random random(2);
        DeviceControls device;
        device.microsecondsPerGeneration = 50'000;
        AutomaticEngine engine({}, StandInShader::factory(device));
        engine.setDemand(30);
        QVERIFY(engine.load(torusSoup(random), nullptr));
        const auto comesToUse = [&](EngineKind kind) {
            for (int call = 0; call < 200 && engine.kind() != kind && engine.advance(2, {}); ++call) {
            }
            return engine.kind() == kind;
        };
        QVERIFY(comesToUse(EngineKind::Tiles));
        device.microsecondsPerGeneration = 0;
        QVERIFY(comesToUse(EngineKind::Shader));
    }

    void aFarGenerationBringsInHashLife()
    {
        // Only HashLife can get there, and the glider's place then is known.
        const World glider = readPattern("x = 3, y = 3\nbo$2bo$3o!")->file.world;
        AutomaticEngine engine({}, {});
        QVERIFY(engine.load(glider, nullptr));
        QCOMPARE(engine.kind(), EngineKind::Tiles);
        QVERIFY(engine.advance(4, {})); // So that HashLife has to win a trial.
        QVERIFY(engine.advance(powerOfTwo(82) - 4, {}));
        QCOMPARE(engine.kind(), EngineKind::HashLife);
        QVERIFY(engine.bounds() == (BigRect{powerOfTwo(80), powerOfTwo(80), 3, 3}));
    }

    /// The R-pentomino has 116 cells at generation 1103, by LifeWiki.
    void aRaceGivesTheSameCellsHoweverItIsInterrupted()
    {
        const World start = readPattern("x = 3, y = 3\nb2o$2o$bo!")->file.world;
        for (const Interrupt& interrupt : {Interrupt(), Interrupt{.deadline = {}}}) {
            AutomaticEngine engine({}, {});
            QVERIFY(engine.load(start, nullptr));
            for (BigInt reached; reached < 1103; reached = engine.generation())
                QVERIFY(engine.advance(1103 - reached, interrupt) && engine.generation() >= reached);
            QCOMPARE(engine.generation(), 1103);
            QCOMPARE(engine.population(), 116);
        }
    }

    void aLowSpeedBringsBackTheTileEngine()
    {
        const World glider = readPattern("x = 3, y = 3\nbo$2bo$3o!")->file.world;
        AutomaticEngine engine({.threads = 1, .tracksAges = true}, {});
        QVERIFY(engine.load(glider, nullptr));
        QVERIFY(engine.advance(powerOfTwo(42), {}));
        QCOMPARE(engine.kind(), EngineKind::HashLife);
        engine.setDemand(1);
        QVERIFY(engine.advance(4, {}));
        QCOMPARE(engine.kind(), EngineKind::Tiles);
        QVERIFY(engine.bounds() == (BigRect{powerOfTwo(40) + 1, powerOfTwo(40) + 1, 3, 3}));
    }
};

VIVARIUM_TEST(AutomaticEngineTest)
#include "automatic_engine_test.moc"
