#include "core/analysis/identify.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace vivarium::specimens {

class MeasuresTest : public QObject {
    Q_OBJECT

    static Measures measuresOf(const World& world) { return identifyAndMeasure(world).value().measures.value(); }

    static std::vector<Pattern> naivePhases(World world, std::int64_t count)
    {
        std::vector<Pattern> phases;
        for (; std::ssize(phases) < count; world = test::naiveAdvance(world, 1))
            phases.push_back(world.pattern);
        return phases;
    }

    static std::map<Point, std::int64_t> naiveCellPeriods(const std::vector<Pattern>& phases)
    {
        const auto repeats = [&](Point cell, std::size_t period) {
            for (std::size_t i = 0; i < phases.size(); ++i) {
                if (phases[i].at(cell) != phases[(i + period) % phases.size()].at(cell))
                    return false;
            }
            return true;
        };
        std::map<Point, std::int64_t> periods;
        for (const Pattern& phase : phases) {
            for (const Cell& cell : phase.cells()) {
                std::int64_t& period = periods.try_emplace(cell.position, 1).first->second;
                while (!repeats(cell.position, period))
                    ++period;
            }
        }
        return periods;
    }

    static std::map<Point, std::int64_t> cellPeriodsIn(const Measures& measures)
    {
        std::map<Point, std::int64_t> periods;
        for (const auto& [period, cells] : measures.periodMap) {
            for (const Cell& cell : cells.cells())
                periods[cell.position] = period;
        }
        return periods;
    }

    static World under(World world, const std::string& name)
    {
        world.rule = parseRule(name).value().withTopology(world.rule.topology());
        return world;
    }

private slots:
    void agreeWithPublishedFigures_data()
    {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("expected");
        QTest::newRow("block") << block << "mod 1, 2x2, 4-4, 0.00";
        QTest::newRow("blinker") << "3o!" << "mod 1, 3x3, 3-3, 0.80";
        QTest::newRow("beacon") << "2o$o$3bo$2b2o!" << "mod 2, 4x4, 6-8, 0.25";
        QTest::newRow("pulsar") << pulsar << "mod 3, 15x15, 48-72, 0.73";
        QTest::newRow("pentadecathlon") << pentadecathlon << "mod 15, 16x9, 12-40, 1.00";
        QTest::newRow("glider") << glider << "mod 2, 3x3, 5-5, -1.00";
        QTest::newRow("lightweight spaceship") << "bo2bo$o$o3bo$4o!" << "mod 2, 5x4, 9-12, -1.00";
    }

    void agreeWithPublishedFigures()
    {
        QFETCH(QString, runs);
        QFETCH(QString, expected);
        const Measures found = measuresOf(worldOf(runs.toStdString()));
        QCOMPARE(QStringLiteral("mod %1, %2x%3, %4-%5, %6")
                     .arg(found.mod.value())
                     .arg(found.bounds.width)
                     .arg(found.bounds.height)
                     .arg(found.minPopulation)
                     .arg(found.maxPopulation)
                     .arg(found.volatility.value_or(-1), 0, 'f', 2),
                 expected);
    }

    void theGlidersRulesAreThePublishedOnes()
    {
        for (const char* rule : {"Life", "LifeHistory", "Life:T20,20"}) {
            const RuleSpan span = measuresOf(worldOf(glider, rule)).rules.inOwnFamily.value();
            QCOMPARE(span.min + " to " + span.max, "B3/S23 to B3678/S0235678");
        }
    }

    /// Each single change to the rule keeps the pattern as it is just if the range says so.
    void aRangeHasEveryRuleThatWorksAndNoOther()
    {
        const auto countsIn = [](const std::string& name) {
            const auto rule = std::get<NeighbourRule>(parseRule(name)->family());
            const NeighbourCounts counts = countsOf(rule.table, rule.neighbourhood).value();
            return (unsigned{counts.survival} << 9U) | counts.birth;
        };
        for (const World& world :
             {worldOf(cellsAt(pulsar, {-70, 57})), worldOf(cellsAt(gosperGun, {-20, -5})), worldOf("BA$BA!", "/2/3"),
              worldOf("o$o!", "B2/S34H"), worldOf(cellsAt("3o$obo!", {-2, -2}), "B3/S23:T4,4")}) {
            const auto [identity, measures] = identifyAndMeasure(world).value();
            const World start = test::naiveAdvance(world, static_cast<int>(identity.onset.value_or(30)));
            const auto phases = naivePhases(start, identity.velocity.value().period + 1);
            const RuleSpan span = measures.value().rules.inOwnFamily.value();
            const unsigned free = countsIn(span.min) ^ countsIn(span.max);
            for (unsigned bit = 1; bit < 18; ++bit) {
                auto changed = std::get<NeighbourRule>(world.rule.family());
                const unsigned counts = countsIn(world.rule.name()) ^ (1U << bit);
                changed.table =
                    tableOf({static_cast<std::uint16_t>(counts % 512), static_cast<std::uint16_t>(counts / 512)},
                            changed.neighbourhood);
                if (Rule::Family(changed) == world.rule.family())
                    continue;
                World other{start.pattern, {"", changed, world.rule.topology()}, start.generation};
                const bool works = std::ranges::all_of(std::span(phases).subspan(1), [&](const Pattern& phase) {
                    other = test::naiveAdvance(other, 1);
                    return other.pattern == phase;
                });
                QVERIFY2(works == ((free >> bit) % 2 == 1), (world.rule.text() + " " + std::to_string(bit)).c_str());
            }
        }
    }

    void everyMeasureHoldsForTheNaiveStepper()
    {
        QVERIFY(rc::check([] {
            test::Random random(*rc::gen::arbitrary<std::uint64_t>());
            const World world =
                test::randomWorld(random, random.oneOf(test::allRuleKinds), random.oneOf(test::allGridKinds), 6);
            const auto [identity, measures] = identifyAndMeasure(world, {}, {}, {60, 100'000}).value();
            if (!measures || !identity.onset || (identity.travels() && !world.rule.topology().isUnbounded()))
                return;
            const World start = test::naiveAdvance(world, static_cast<int>(*identity.onset));
            const std::int64_t period = identity.velocity->period;
            const std::vector<Pattern> phases = naivePhases(start, period);
            const auto [least, most] = std::ranges::minmax(phases, {}, populationOf);
            RC_ASSERT(measures->minPopulation == populationOf(least));
            RC_ASSERT(measures->maxPopulation == populationOf(most));
            if (!identity.travels())
                RC_ASSERT(cellPeriodsIn(*measures) == naiveCellPeriods(phases));
            for (const auto& span : {measures->rules.inOwnFamily, measures->rules.isotropic}) {
                if (!span)
                    continue;
                RC_ASSERT(naivePhases(under(start, span->min), period + 1) == naivePhases(start, period + 1));
                RC_ASSERT(naivePhases(under(start, span->max), period + 1) == naivePhases(start, period + 1));
            }
        }));
    }

    void eachCellHasItsOwnPeriod()
    {
        const World world = worldOf(cellsAt(pulsar, {-70, 57}) | cellsAt(pentadecathlon) | cellsAt("3o!", {0, -20}));
        const Measures found = measuresOf(world);
        QVERIFY(cellPeriodsIn(found) == naiveCellPeriods(naivePhases(world, 30)));
        QCOMPARE(found.strictVolatility, 0.0);
    }

    void theBoxOfAnOscillatorAcrossASeamIsInOnePiece()
    {
        const Measures found = measuresOf(worldOf(cellsAt("2o17bo!", {-10, 3}), "B3/S23:T20,20"));
        QCOMPARE(found.bounds, (Rect{9, 2, 3, 3}));
        QCOMPARE(found.periodMap.front().cells.cells(), (Cells{{{-10, 3}}}));
    }

    void hexagonsTurnInSixWaysAndPointToTheirNeighbours()
    {
        // A triangle that points up and down by turns, and a domino that parts and closes again.
        QCOMPARE(measuresOf(worldOf("o$2bo$bo!", "B2/S34H")).mod, 1);
        QCOMPARE(measuresOf(worldOf("o$o!", "B2/S34H")).mod, 2);
        QCOMPARE((Velocity{{1, 2}, 5}).directionText(Tiling::Hexagonal).english(), "south");
        QCOMPARE((Velocity{{0, -1}, 5}).directionText(Tiling::Hexagonal).english(), "north-east");
    }

    void aGunIsMeasuredWithoutItsStream()
    {
        // The second has a stray glider too, which leaves the other way.
        for (const Pattern& stray : {Pattern(), cellsAt("3o$o$bo!", {-20, -20})}) {
            const auto [gun, measures] = identifyAndMeasure(worldOf(cellsAt(gosperGun) | stray)).value();
            QCOMPARE(gun.directions, (std::vector{Velocity{{1, 1}, 4}}));
            QCOMPARE(gun.firingPeriod, 30);
            QCOMPARE(measures.value().bounds, (Rect{0, 0, 36, 9}));
            QCOMPARE(measures->minPopulation, 36);
        }
    }
};

VIVARIUM_TEST(MeasuresTest)

} // namespace vivarium::specimens

#include "measures_test.moc"
