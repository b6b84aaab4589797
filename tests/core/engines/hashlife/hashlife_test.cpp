#include "core/engines/hashlife/hashlife_engine.h"
#include "core/engines/hashlife/universe.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/rules/parse_rule.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <QScopeGuard>

#include <algorithm>
#include <set>
#include <vector>

namespace vivarium::test {
namespace {

using namespace specimens;

constexpr std::array hashableKinds{
    RuleKind::LifeLike, RuleKind::BirthAtZero, RuleKind::VonNeumann,  RuleKind::Hexagonal, RuleKind::Isotropic,
    RuleKind::Map,      RuleKind::Elementary,  RuleKind::Generations, RuleKind::Tree,      RuleKind::Blocks};

/// Lets `advance` do the least work that it will.
const Interrupt alreadyDue{.deadline = Interrupt::Clock::time_point::min()};

std::unique_ptr<Engine> engineWith(const World& world)
{
    std::unique_ptr<Engine> engine = makeHashLifeEngine({});
    if (const Result<void> loaded = engine->load(world, nullptr); !loaded)
        qFatal("%s", loaded.error().message.english().c_str());
    return engine;
}

bool holds(Engine& engine, const World& world)
{
    return engine.generation() == world.generation && engine.snapshot().value() == world.pattern &&
           engine.population() == world.pattern.population() && engine.bounds() == world.pattern.bounds();
}

/// Takes a few steps of random lengths beside the naive stepper.
bool followsNaiveStepper(World world, Random& random, int longestStep)
{
    const std::unique_ptr<Engine> engine = engineWith(world);
    for (int step = 0; step < 3; ++step) {
        const int generations = random.between(1, longestStep);
        world = naiveAdvance(world, generations);
        if (!engine->advance(generations, {}) || !holds(*engine, world))
            return false;
    }
    return true;
}

/// Where a sample covers many cells, any of their states will do.
bool looksLike(const Raster& raster, const Pattern& pattern)
{
    const Viewport& viewport = raster.viewport;
    const Raster expected = rasterise(pattern, nullptr, viewport);
    for (int y = 0; y < viewport.height; ++y) {
        for (int x = 0; x < viewport.width; ++x) {
            const Sample sample = raster.at(x, y);
            if (sample == expected.at(x, y))
                continue;
            const Rect covered = cellsIn({{viewport.origin.x + x, viewport.origin.y + y}, viewport.shift, 1, 1});
            const std::vector<Cell> cells = pattern.cells(covered);
            if (sample.density != expected.at(x, y).density ||
                std::ranges::find(cells, sample.state, &Cell::state) == cells.end())
                return false;
        }
    }
    return true;
}

} // namespace

class HashLifeTest : public QObject {
    Q_OBJECT

private slots:
    void everyFamilyOnEverySimdTarget()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        Random random(1);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            std::vector<Rule> rules{Rule(), parseRule("23/3/5").value(), parseRule("345/2/4").value(),
                                    parseRule("/2/256").value()};
            for (int round = 0; round < 3; ++round) {
                for (const RuleKind kind : hashableKinds)
                    rules.push_back(randomRule(random, kind));
            }
            for (const Rule& rule : rules) {
                QVERIFY2(followsNaiveStepper(randomWorld(random, rule, 50), random, 25),
                         (rule.text() + " on " + hwy::TargetName(target)).c_str());
            }
        }
    }

    void everyGrid()
    {
        Random random(2);
        for (const GridKind grid : allGridKinds) {
            for (int round = 0; round < 40; ++round) {
                const World world = randomWorld(random, random.oneOf(hashableKinds), grid, round % 2 == 0 ? 8 : 70);
                QVERIFY2(followsNaiveStepper(world, random, 6), world.rule.text().c_str());
            }
        }
    }

    void smallPatternsReachTheEdges()
    {
        Random random(3);
        for (const char* text : {"B3/S23:P50,41", "B3/S23:T50+3,41", "B2/S:K40*,33", "B02/S1:C47,60", "/2/3:S45"}) {
            const World world{randomSoup(random, {-3, -3, 8, 8}), parseRule(text).value(), 0};
            QVERIFY2(followsNaiveStepper(world, random, 150), text);
        }
    }

    void longJumpsUnderBlocksAndTwoRules()
    {
        Random random(5);
        for (const char* text : {"Critters", "BBM", "BBM|Single Rotation", "Tron:T16,12", "Sand:P21,15",
                                 "Life|HighLife", "345/2/4|34/2/4", "B2-a/S12|B3/S23:K20*,17"}) {
            for (int round = 0; round < 3; ++round)
                QVERIFY2(followsNaiveStepper(randomWorld(random, parseRule(text).value(), 10), random, 40), text);
        }
    }

    void longJumpsUnderRulesThatAlternate()
    {
        Random random(4);
        for (int round = 0; round < 10; ++round) {
            const World world = randomWorld(random, randomRule(random, RuleKind::BirthAtZero), 10);
            QVERIFY2(followsNaiveStepper(world, random, 70), world.rule.text().c_str());
        }
    }

    void anyCountInOneJump()
    {
        const std::unique_ptr<Engine> engine = engineWith({cellsAt(glider), Rule(), 0});
        Random random(5);
        BigInt flown = powerOfTwo(40);
        QVERIFY(engine->advance(4 * flown, {})); // From here on the stride is longer than any count.
        for (int round = 0; round < 200; ++round) {
            const BigInt generations = random.between(1, 1 << random.between(1, 30));
            const BigInt target = engine->generation() + generations;
            QVERIFY(engine->advance(generations, {}));
            flown = target / 4;
            const int phase = static_cast<int>(clampToInt64(target % 4, 0, 3));
            const Pattern shape = naiveAdvance({cellsAt(glider), Rule(), 0}, phase).pattern;
            QVERIFY(holds(*engine, {translated(shape, BigPoint{flown, flown}), Rule(), target}));
        }
    }

    void interruptsAndEdits()
    {
        Random random(6);
        int unfinished = 0;
        int collections = 0;
        for (const RuleKind kind : hashableKinds) {
            World world = randomWorld(random, kind, random.chance(70) ? GridKind::Unbounded : GridKind::Torus, 60);
            hashlife::Universe universe(world.rule, 200'000); // A small budget makes for small slices of work.
            QVERIFY(universe.load(world.pattern, world.generation));
            for (int round = 0; round < 40; ++round) {
                const int wanted = random.between(1, 12);
                for (int slices = random.between(1, 150); slices > 0; --slices)
                    QVERIFY(universe.advance(world.generation + wanted - universe.generation(), alreadyDue));
                const auto done = static_cast<int>(clampToInt64(universe.generation() - world.generation, -1, 99));
                QVERIFY(done >= 0 && done <= wanted);
                unfinished += done == 0 ? 1 : 0;
                world = naiveAdvance(world, done);
                if (random.chance(15)) {
                    const Rect area = world.rule.topology().area().intersected({-300, -300, 600, 600});
                    std::vector<Cell> cells;
                    for (int i = 0; i < 12; ++i) {
                        const Point offset{random.between(0, static_cast<int>(area.width) - 1) / 4,
                                           random.between(0, static_cast<int>(area.height) - 1) / 4};
                        cells.push_back({Point{area.x + (area.width / 2), area.y + (area.height / 2)} + offset,
                                         static_cast<State>(random.between(0, world.rule.stateCount() - 1))});
                    }
                    cells.push_back({cells.front().position, 0});
                    QVERIFY(universe.apply(cells));
                    world.pattern = world.pattern.withCells(cells);
                }
                QVERIFY2(universe.snapshot() == world.pattern, world.rule.text().c_str());
            }
            collections += universe.collectionCount();
        }
        QVERIFY(unfinished > 0);
        QVERIFY(collections > 0);
    }

    void editsAnywhereInAHugePattern()
    {
        const Pattern far = translated(cellsAt(glider), BigPoint{powerOfTwo(200), -powerOfTwo(90)});
        const std::vector<Cell> cells{{{0, 0}}, {{-1, 5}}, {{-coordinateLimit, coordinateLimit - 1}}};
        for (const Pattern& pattern : {far, Pattern()}) {
            const std::unique_ptr<Engine> engine = engineWith({pattern, Rule(), 7});
            QVERIFY(engine->apply(cells));
            QVERIFY(holds(*engine, {pattern.withCells(cells), Rule(), 7}));
        }
    }

    void tightBudgetCollects()
    {
        Random random(7);
        for (const char* text :
             {"B3/S23", "B34/S34", "B024/S0135", "345/2/4", "B2-a3/S12", "LifeHistory", "B3/S23:T90"}) {
            const Rule rule = parseRule(text).value();
            const World start{randomSoup(random, {-45, -45, 90, 90}), rule, 0};
            const World end = naiveAdvance(start, 151);
            constexpr std::size_t budget = 100'000;
            hashlife::Universe universe(rule, budget);
            QVERIFY(universe.load(start.pattern, 0));
            while (universe.generation() < end.generation) {
                QVERIFY2(universe.advance(end.generation - universe.generation(), alreadyDue), text);
                QVERIFY(universe.bytes() < budget + (budget / 4));
                if (random.chance(5))
                    QVERIFY(universe.population() == universe.snapshot().population());
            }
            QVERIFY2(universe.snapshot() == end.pattern, text);
            QVERIFY2(universe.collectionCount() > 0, text);
        }
    }

    void tightBudgetStillGoesFar()
    {
        hashlife::Universe universe(Rule(), 200'000);
        QVERIFY(universe.load(cellsAt(rPentomino), 0));
        QVERIFY(universe.advance(powerOfTwo(40), {}));
        QVERIFY(universe.population() == 116);
        QVERIFY(universe.collectionCount() > 2);
    }

    void gentleSpeedLeavesTheBudgetUnused()
    {
        constexpr std::size_t budget = 2 << 20;
        hashlife::Universe universe(Rule(), budget);
        QVERIFY(universe.load(cellsAt(rPentomino), 0));
        for (int generation = 0; generation < 3000; ++generation) {
            QVERIFY(universe.advance(1, {}));
            QVERIFY(universe.bytes() < budget / 8 * 7);
        }
        QVERIFY(universe.population() == 116);
        QVERIFY(universe.collectionCount() > 0);
    }

    void generationMovesOnDuringALongAdvance()
    {
        Random random(10);
        const std::unique_ptr<Engine> engine = engineWith({randomSoup(random, {0, 0, 400, 400}), Rule(), 0});
        std::set<BigInt> seen;
        for (int call = 0; call < 100; ++call) {
            QVERIFY(engine->advance(powerOfTwo(50), alreadyDue));
            seen.insert(engine->generation());
        }
        QVERIFY(seen.size() > 5);
    }

    void reloadingKeepsWhatWasLearnt()
    {
        hashlife::Universe universe(Rule(), 1 << 30);
        QVERIFY(universe.load(cellsAt(rPentomino), 0));
        QVERIFY(universe.advance(1103, {}));
        const std::size_t learnt = universe.bytes();

        QVERIFY(universe.load(cellsAt(rPentomino), 0));
        QCOMPARE(universe.bytes(), learnt);
        QVERIFY(universe.advance(1103, {}));
        QVERIFY(universe.population() == 116);
        QVERIFY(universe.bytes() < learnt + (learnt / 4));
    }

    void failsOnlyWhenThePatternCannotFit()
    {
        Random random(8);
        const std::unique_ptr<Engine> engine = makeHashLifeEngine({.memoryBudget = 20'000});
        const Result<void> loaded = engine->load({randomSoup(random, {0, 0, 500, 500}), Rule(), 0}, nullptr);
        QVERIFY(!loaded && loaded.error().code == ErrorCode::OutOfMemory);

        const World seeds{randomSoup(random, {0, 0, 20, 20}), parseRule("B2/S").value(), 0};
        QVERIFY(engine->load(seeds, nullptr));
        const Result<void> advanced = engine->advance(10'000, {});
        QVERIFY(!advanced && advanced.error().code == ErrorCode::OutOfMemory);
        QVERIFY(engine->generation() > 40);
        QVERIFY(holds(*engine, naiveAdvance(seeds, static_cast<int>(*toInt64(engine->generation())))));
    }

    void publishedPopulations()
    {
        const std::unique_ptr<Engine> engine = engineWith({cellsAt(gosperGun), Rule(), 0});
        QVERIFY(engine->advance(powerOfTwo(64), {}));
        QCOMPARE(engine->population().get_str(), "3074457345618258644");

        // The gun adds five cells every 30 generations.
        const BigInt periods = powerOfTwo(300);
        QVERIFY(engine->advance(30 * periods, {}));
        QVERIFY(engine->population() == BigInt("3074457345618258644") + (5 * periods));

        QVERIFY(engine->load({cellsAt(rPentomino), Rule(), 0}, nullptr));
        QVERIFY(engine->advance(1103, {}));
        QVERIFY(engine->population() == 116);
    }

    void gliderCirclesAHugeTorus()
    {
        const Rule rule = parseRule("B3/S23:T1000000000,2000000000").value();
        const std::unique_ptr<Engine> engine = engineWith({cellsAt(glider), rule, 0});
        const BigInt lap = toBig(8'000'000'000);
        QVERIFY(engine->advance(lap, {}));
        QVERIFY(holds(*engine, {cellsAt(glider), rule, lap}));
    }

    void stopsAtTheDeepestLevel()
    {
        const BigInt edge = powerOfTwo(Pattern::maxLevel - 1) - 10;
        const std::unique_ptr<Engine> engine =
            engineWith({translated(cellsAt(glider), BigPoint{edge, edge}), Rule(), 0});
        const Result<void> advanced = engine->advance(1000, {});
        QVERIFY(!advanced && advanced.error().code == ErrorCode::OverLimit);
        QVERIFY(engine->population() == 5);
    }

    void hugePatternsKeepTheirSharing()
    {
        const BigInt side = powerOfTwo(70) + 3;
        const Pattern square = Pattern::filled(BigRect{-5, 9, side, side});
        const std::unique_ptr<Engine> engine = engineWith({square, Rule(), 0});
        QVERIFY(holds(*engine, {square, Rule(), 0}));
        // Only the corners survive, and a cell is born beside each of the others on the rim.
        QVERIFY(engine->advance(1, {}));
        QVERIFY(engine->population() == 4 + (4 * (side - 2)));
    }

    void refusesLongerRanges()
    {
        const Result<void> loaded = makeHashLifeEngine({})->load(
            {cellsAt(glider), parseRule("R5,C0,M1,S34..58,B34..45,NM").value(), 0}, nullptr);
        QVERIFY(!loaded && loaded.error().code == ErrorCode::Unsupported);
    }

    void rendersLikeRasterise()
    {
        Random random(9);
        for (const RuleKind kind : {RuleKind::LifeLike, RuleKind::Generations, RuleKind::Tree}) {
            const World world = randomWorld(random, randomRule(random, kind), 300);
            const std::unique_ptr<Engine> engine = engineWith(world);
            for (int shift = 0; shift < 14; ++shift) {
                const Viewport viewport{{random.between(-25, 0), random.between(-25, 0)}, shift, 37, 29};
                const Raster raster = engine->render(viewport);
                QVERIFY(raster.viewport == viewport);
                QVERIFY2(looksLike(raster, world.pattern), qPrintable(QString::number(shift)));
            }
        }
    }

    void rendersFarAwayAndFarOut()
    {
        const BigInt far = powerOfTwo(150);
        const Pattern pattern = combined(translated(cellsAt(gosperGun), BigPoint{far, -far}),
                                         Pattern::filled(BigRect{0, 0, 3'000'000, 5'000'000}), Blend::Over);
        const std::unique_ptr<Engine> engine = engineWith({pattern, Rule(), 0});
        for (const Viewport& viewport : {Viewport{{far - 3, -far - 3}, 0, 50, 20}, Viewport{{-2, -2}, 19, 16, 16},
                                         Viewport{{-20, -20}, 146, 40, 40}, Viewport{{-2, -2}, 400, 4, 4}}) {
            const Raster raster = engine->render(viewport);
            QVERIFY(raster.samples == rasterise(pattern, nullptr, viewport).samples);
            QVERIFY(raster.samples != Raster::blank(viewport, false).samples);
        }
    }
};

VIVARIUM_TEST(HashLifeTest)

} // namespace vivarium::test

#include "hashlife_test.moc"
