#include "core/rules/parse_rule.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"
#include "ui/graphics/shader/gl_tools.h"
#include "ui/graphics/shader/shader_factory.h"
#include "ui/graphics/shader/texture_picture.h"

#include <QOpenGLContext>

#include <thread>

namespace vivarium::test {
namespace {

std::unique_ptr<Engine> shaderEngine(bool tracksAges = true)
{
    return makeShaderFactory()({.tracksAges = tracksAges}).value();
}

World soupUnder(const char* ruleText, std::uint64_t seed = 1)
{
    Random random(seed);
    return randomWorld(random, parseRule(ruleText).value());
}

/// The engine's context must be current.
std::vector<Sample> samplesOf(const Raster& raster)
{
    if (!raster.device)
        return raster.samples;
    Gl gl;
    gl.initializeOpenGLFunctions();
    std::vector<Sample> samples = Raster::blank(raster.viewport, false).samples;
    bindTexture(gl, 0, dynamic_cast<const TexturePicture&>(*raster.device).texture());
    gl.glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, samples.data());
    return samples;
}

bool holds(Engine& engine, const AgedWorld& expected)
{
    const Pattern& pattern = expected.world.pattern;
    return engine.generation() == expected.world.generation && engine.snapshot().value() == pattern &&
           engine.ages() == expected.ages && engine.population() == pattern.population() &&
           engine.bounds() == pattern.bounds();
}

/// Steps, edits and steps again.
bool followsNaiveStepper(Engine& engine, const World& world, Random& random, int generations)
{
    AgedWorld expected{world, Ages::newborn(world.pattern)};
    if (!engine.load(world, nullptr))
        return false;
    for (int round = 0; round < 2; ++round) {
        expected = naiveAdvance(expected.world, expected.ages, generations);
        if (!engine.advance(generations, {}) || !holds(engine, expected))
            return false;

        const Rect area = world.rule.topology().area();
        std::vector<Cell> cells(20);
        for (Cell& cell : cells) {
            const Point offset{random.between(0, static_cast<int>(area.width) - 1),
                               random.between(0, static_cast<int>(area.height) - 1)};
            cell = {area.topLeft() + offset, static_cast<State>(random.between(0, world.rule.stateCount() - 1))};
        }
        const Pattern edited = expected.world.pattern.withCells(cells);
        expected.ages = expected.ages.afterEdit(expected.world.pattern, edited);
        expected.world.pattern = edited;
        if (!engine.apply(cells) || !holds(engine, expected))
            return false;
    }
    return true;
}

} // namespace

class ShaderEngineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY2(makeShaderFactory(), "These tests need OpenGL 3.3"); }

    void followsNaiveStepperOnRandomWorlds()
    {
        const auto engine = shaderEngine();
        Random random(2024);
        for (const RuleKind kind : allRuleKinds) {
            for (int i = 0; kind < RuleKind::Tree && i < 2; ++i) {
                const World world = randomWorld(random, kind, i % 2 == 0 ? GridKind::Torus : GridKind::Plane, 280);
                QVERIFY2(followsNaiveStepper(*engine, world, random, random.between(1, 4)), world.rule.text().c_str());
            }
        }
    }

    void followsNaiveStepperAtTheExtremes_data()
    {
        QTest::addColumn<int>("generations");
        QTest::newRow("B3/S23:T1,1") << 2;
        QTest::newRow("B3/S23:T2,3") << 2;
        QTest::newRow("B3/S23:T256,33") << 5;
        QTest::newRow("B3/S23:T257,32") << 5;
        QTest::newRow("B3/S23:P513,7") << 5;
        QTest::newRow("B3/S23:T20,20") << 300;
        QTest::newRow("345/2/256:T20,20") << 140;
        QTest::newRow("R7,C0,M1,S40..150,B60..110,NM:T5,3") << 2;
        QTest::newRow("R3,C2,S6-13,16,B6-7,16,N2:P140,30") << 3;
        QTest::newRow("R2,C2,S0,2-8,13-18,B0-5,7-12,14-24:T48,44") << 5;
        QTest::newRow("R3,C2,S0-11,19-24,B0-13,19-24,NN:P40,30") << 3;
        QTest::newRow("R2,C3,S5-9,B7-8|R2,C3,M1,S4..11,B6..9:T40,30") << 5;
        QTest::newRow("B3/S23|B2-a/S12:T140,30") << 5;
        QTest::newRow("B2o/S2m34H:T40,30") << 5;
        QTest::newRow("R32,C3,M0,S300..700,B560..680,NC:T70,66") << 1;
    }

    void followsNaiveStepperAtTheExtremes()
    {
        QFETCH(int, generations);
        Random random(7);
        QVERIFY(followsNaiveStepper(*shaderEngine(), soupUnder(QTest::currentDataTag()), random, generations));
    }

    void leapsAsTheNaiveStepperSteps()
    {
        const auto engine = shaderEngine(false);
        for (const char* rule : {"B3/S23:T1,1", "B3/S23:T5,3", "B3/S23:T256,33", "B1/S1:T257,230",
                                 "B3678/S34678:P131,250", "B2-a/S12:T140,30", "B2/S34H:P20,20"}) {
            const World world = soupUnder(rule);
            QVERIFY(engine->load(world, nullptr) && engine->advance(21, {}));
            QVERIFY2(engine->snapshot().value() == naiveAdvance(world, 21).pattern, rule);
        }
    }

    void takesOverAges()
    {
        const World start = soupUnder("B3/S23:T201,77");
        const AgedWorld midway = naiveAdvance(start, Ages::newborn(start.pattern), 20);
        const auto engine = shaderEngine();
        QVERIFY(engine->load(midway.world, &midway.ages));
        QVERIFY(engine->advance(3, {}));
        QVERIFY(holds(*engine, naiveAdvance(midway.world, midway.ages, 3)));
    }

    void rendersAsRasteriseDoes_data()
    {
        QTest::addColumn<bool>("tracksAges");
        QTest::newRow("B3/S23:T301,171") << true;
        QTest::newRow("B3/S23:P90,70") << false;
        QTest::newRow("345/2/6:T150,99") << true;
    }

    void rendersAsRasteriseDoes()
    {
        QFETCH(bool, tracksAges);
        const World start = soupUnder(QTest::currentDataTag());
        const auto [world, ages] = naiveAdvance(start, Ages::newborn(start.pattern), 12);
        const auto engine = shaderEngine(tracksAges);
        QVERIFY(engine->load(start, nullptr));
        QVERIFY(engine->advance(12, {}));
        for (int shift = 0; shift <= 6; ++shift) {
            for (const Point origin : {Point{-170 >> shift, -97 >> shift}, Point{-1, 1}, Point{5000, 0}}) {
                const Viewport viewport{toBig(origin), shift, 203, 190};
                const Raster raster = engine->render(viewport);
                QCOMPARE(raster.hasAges, tracksAges);
                QVERIFY(samplesOf(raster) == rasterise(world.pattern, tracksAges ? &ages : nullptr, viewport).samples);
            }
        }
    }

    void leavesHeldPicturesAlone()
    {
        const auto engine = shaderEngine();
        QVERIFY(engine->load(soupUnder("B3/S23:T64,64"), nullptr));
        const Viewport viewport{toBig(Point{-32, -32}), 0, 64, 64};
        const Raster held = engine->render(viewport);
        const std::vector<Sample> before = samplesOf(held);
        for (int i = 0; i < 3; ++i) {
            QVERIFY(engine->advance(1, {}));
            QVERIFY(samplesOf(engine->render(viewport)) != before);
        }
        QVERIFY(samplesOf(held) == before);
    }

    void stopsAtAWholeGenerationOnItsOwnThread()
    {
        const World world = soupUnder("B3/S23:T30,20");
        const ShaderFactory factory = makeShaderFactory();
        World reached = world;
        std::jthread([&] {
            const auto engine = factory({}).value();
            if (engine->load(world, nullptr) && engine->advance(powerOfTwo(70), {.deadline = Interrupt::Clock::now()}))
                reached = {engine->snapshot().value(), world.rule, engine->generation()};
        }).join();
        const BigInt done = reached.generation - world.generation;
        QVERIFY(done > 0 && done < 2000);
        QVERIFY(reached == naiveAdvance(world, static_cast<int>(done.get_si())));
    }

    void refusesWhatItCannotRun()
    {
        const auto engine = shaderEngine();
        const auto refusal = [&](const char* rule) {
            const Result<void> loaded = engine->load({.rule = parseRule(rule).value()}, nullptr);
            return loaded ? std::nullopt : std::optional(loaded.error().code);
        };
        for (const char* rule :
             {"B3/S23", "B3/S23:T0,20", "B3/S23:T30+1,20", "B3/S23:K30*,20", "R33,C0,M1,S34..58,B34..45,NM:T99,99"})
            QCOMPARE(refusal(rule), ErrorCode::Unsupported);
        Random random(3);
        QCOMPARE(engine->load(randomWorld(random, RuleKind::Tree, GridKind::Torus), nullptr).error().code,
                 ErrorCode::Unsupported);
        QCOMPARE(refusal("B3/S23:T2000000000,2000000000"), ErrorCode::OverLimit);
        QCOMPARE(refusal("B3/S23:T9,9"), std::nullopt);
    }

    void reportsAFailingDevice()
    {
        const auto engine = shaderEngine();
        QVERIFY(engine->load(soupUnder("B3/S23:T30,20"), nullptr));
        Gl gl;
        gl.initializeOpenGLFunctions();
        gl.glBindVertexArray(0);
        QCOMPARE(engine->advance(1, {}).error().code, ErrorCode::DeviceLost);
        QCOMPARE(engine->snapshot().error().code, ErrorCode::DeviceLost);
        QCOMPARE(engine->render({{}, 0, 4, 4}).samples.size(), 16U);
        QCOMPARE(buildProgram("missing.frag", "not a shader\n").error().code, ErrorCode::DeviceLost);
    }
};

VIVARIUM_TEST(ShaderEngineTest)

} // namespace vivarium::test

#include "shader_engine_test.moc"
