#include "core/engines/tiles/simd_targets.h"

#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"
#include "tests/core/engines/tiles/tile_checks.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace vivarium::test {

namespace {

/// Runs a world on every instruction set, for two stretches so that both parities are read. Empty if all is well.
std::string differenceOnAnyTarget(const World& world, int generations, const EngineOptions& options)
{
    const AgedWorld first = naiveAdvance(world, Ages::newborn(world.pattern), generations);
    const AgedWorld second = naiveAdvance(first.world, first.ages, 1);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const OnlyTarget only(target);
        const auto engine = loadedTiles(world, options);
        for (const AgedWorld* expected : {&first, &second}) {
            engine->advance(expected->world.generation - engine->generation(), {}).value();
            if (const std::string difference = differenceFrom(*engine, *expected); !difference.empty())
                return difference + " with " + hwy::TargetName(target);
        }
    }
    return {};
}

/// A rule that keeps about half of a soup's cells changing, so that any wrong count shows.
Rule sensitiveRangeRule(Random& random, int range, const Topology& topology)
{
    RangeRule rule{.range = range,
                   .shape = static_cast<RangeRule::Shape>(random.between(0, 2)),
                   .countsCentre = random.chance(50),
                   .states = random.between(2, 4)};
    for (int i = 0, count = 1; i < 12; ++i) {
        count += random.between(1, 1 + (range * range / 16));
        const int last = count + random.between(0, range * range / 16);
        (i % 2 == 0 ? rule.birth : rule.survival).push_back({count, last});
        count = last + 1;
    }
    return {"R" + std::to_string(range), rule, topology};
}

} // namespace

class TileSteppingTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleOnEveryGridMatchesTheNaiveStepper()
    {
        Random random(1);
        for (const RuleKind ruleKind : allRuleKinds) {
            for (const GridKind gridKind : allGridKinds) {
                const bool isWide =
                    ruleKind == RuleKind::LargerThanLife || ruleKind == RuleKind::Hrot || ruleKind > RuleKind::Tree;
                const World world = randomWorld(random, ruleKind, gridKind, isWide ? 70 : 150);
                const EngineOptions options{.threads = random.between(1, 3), .tracksAges = random.chance(50)};
                QCOMPARE(differenceOnAnyTarget(world, random.between(1, 5), options), "");
            }
        }
    }

    void aTorusOfWholeTilesMatchesTheNaiveStepper()
    {
        Random random(7);
        for (const RuleKind kind : allRuleKinds) {
            const Rule rule = randomRule(random, kind).withTopology({Topology::Shape::Torus, 128, 128});
            QCOMPARE(differenceOnAnyTarget(randomWorld(random, rule), 2, {}), "");
        }
    }

    void smallPatternsCrossEveryKindOfEdge()
    {
        QVERIFY(rc::check([] {
            Random random(*rc::gen::arbitrary<std::uint64_t>());
            const Rule rule = parseRule(random.oneOf(std::array{"B3/S23", "B2/S", "B2-a/S12", "345/2/4", "B1/S1V"}))
                                  ->withTopology(randomTopology(random, random.oneOf(allGridKinds), 200));
            const Rect grid = rule.topology().area().intersected({-100, -100, 200, 200});
            const Rect patch{grid.x + random.oneOf(std::array{std::int64_t{0}, grid.width / 2, grid.width - 8}),
                             grid.y + random.oneOf(std::array{std::int64_t{0}, grid.height / 2, grid.height - 8}), 8,
                             8};
            const World world{randomSoup(random, patch.intersected(grid)), rule, 0};
            RC_ASSERT(differenceOnAnyTarget(world, 16, {.tracksAges = true}) == "");
        }));
    }

    void wideRangesMatchTheNaiveStepper()
    {
        Random random(2);
        const auto differenceOn = [&](int range, const Topology& grid) {
            const Pattern soup = randomSoup(random, grid.area(), 2, 15);
            return differenceOnAnyTarget({soup, sensitiveRangeRule(random, range, grid), 0}, 1, {});
        };
        for (const int range : {8, 15, 16}) {
            QCOMPARE(differenceOn(range, {Topology::Shape::Plane, 131, 40}), "");
            QCOMPARE(differenceOn(range, {Topology::Shape::Torus, 128, 45}), "");
        }
        // The naive stepper's time goes with the square of the range, so these grids are thin.
        for (const int range : {31, 32, 64, 65, 129}) {
            QCOMPARE(differenceOn(range, {Topology::Shape::Torus, 67, 3}), "");
            QCOMPARE(differenceOn(range, {Topology::Shape::Torus, 3, 67}), "");
        }
    }

    void everyShapeMatchesTheNaiveStepper()
    {
        using enum RangeRule::Shape;
        Random random(4);
        const auto differenceOn = [&](const Rule& shaped, const Topology& grid) {
            const Rule rule = shaped.withTopology(grid);
            const Pattern soup = randomSoup(random, grid.area(), rule.stateCount());
            return differenceOnAnyTarget({soup, rule, random.between(0, 1)}, 1, {});
        };
        for (int each = 0; each <= static_cast<int>(Weighted); ++each) {
            const auto shape = static_cast<RangeRule::Shape>(each);
            QCOMPARE(differenceOn(randomShapedRule(random, shape, 1), {Topology::Shape::Torus, 70, 68}), "");
            QCOMPARE(differenceOn(randomShapedRule(random, shape, 4), {Topology::Shape::Plane, 131, 20}), "");
            QCOMPARE(differenceOn(randomShapedRule(random, shape, 17, 127), {Topology::Shape::Torus, 68, 4}), "");
        }
        for (const RangeRule::Shape shape : {Hexagon, Triangle, Star})
            QCOMPARE(differenceOn(randomShapedRule(random, shape, 66), {Topology::Shape::Torus, 6, 10}), "");
    }

    void theWidestRangeCountsEveryCell()
    {
        // From one cell, B1 gives the neighbourhood itself.
        for (const auto shape : {RangeRule::Shape::Square, RangeRule::Shape::Diamond, RangeRule::Shape::Circle}) {
            const RangeRule rule{.range = RangeRule::maxRange, .shape = shape, .birth = {{1, 1}}, .survival = {{0, 0}}};
            PatternBuilder expected;
            for (int dy = -rule.range; dy <= rule.range; ++dy)
                expected.setRun({7 - rule.reach(dy), 9 + dy}, (2 * rule.reach(dy)) + 1, 1);
            const auto engine = loadedTiles({Pattern::filled(Rect{7, 9, 1, 1}), Rule("R500", rule), 0});
            QVERIFY(engine->advance(1, {}));
            QVERIFY(engine->snapshot() == std::move(expected).build());
        }
    }

    void birthFromNothingFillsAnEmptyGrid()
    {
        AgedWorld expected{{{}, parseRule("R2,C3,M1,S3..9,B0..2,NM:P200,131").value(), 0}, {}};
        const auto engine = loadedTiles(expected.world, {.tracksAges = true});
        QCOMPARE(differenceAfter(*engine, expected, 1), "");
        QVERIFY(engine->population() == 200 * 131);
        QCOMPARE(differenceAfter(*engine, expected, 4), "");
    }

    void burstsKeepUpWithTheSpeedOfLight()
    {
        // The grid is busy but for one quiet band, which Seeds crosses at a cell a generation.
        Random random(3);
        const Rule rule = parseRule("B2/S:T1410,12").value();
        const Pattern soup = erased(randomSoup(random, rule.topology().area(), 2, 20), {380, -6, 320, 12});
        QCOMPARE(differenceOnAnyTarget({soup, rule, 0}, 170, {}), "");
    }
};

VIVARIUM_TEST(TileSteppingTest)

} // namespace vivarium::test

#include "tile_stepping_test.moc"
