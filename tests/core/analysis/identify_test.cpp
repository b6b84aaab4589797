#include "core/analysis/identify.h"
#include "core/analysis/rule_symmetries.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/bgolly.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <QFile>

#include <rapidcheck.h>

namespace vivarium::specimens {

class IdentifyTest : public QObject {
    Q_OBJECT

    static std::string verdict(const World& world)
    {
        const Identity identity = identify(world, {}, {}, {5000, 50'000'000}).value();
        std::string text(kindId(identity.kind));
        if (const auto& velocity = identity.velocity) {
            text += " p" + std::to_string(velocity->period);
            if (!velocity->isZero())
                text += " " + velocity->speedText().english();
        }
        return identity.onset.value_or(0) > 0 ? text + " at " + std::to_string(*identity.onset) : text;
    }

    static std::optional<World> gollyPattern(const std::string& name)
    {
        QFile file(QString::fromStdString(test::gollyRuleFolder + ("/../Patterns/" + name)));
        if (!file.open(QIODevice::ReadOnly))
            return std::nullopt;
        return readPattern(file.readAll().toStdString()).value().file.world;
    }

private slots:
    void tellsPublishedKinds_data()
    {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* runs, const char* rule, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(runs) << QString::fromUtf8(rule) << QString::fromUtf8(expected);
        };
        row("pre-block", "2o$o!", "Life", "still life p1 at 1");
        row("diehard", "6bo$2o$bo3b3o!", "Life", "dies at 130");
        row("pi-heptomino", "3o$obo$obo!", "Life", "oscillator p2 at 173");
        row("R-pentomino", rPentomino, "Life", "unknown");
        row("glider and block", "2o$2o5$6bo$7bo$5b3o!", "Life", "unknown");
        row("puffer 1",
            "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$"
            "2bo3b2o11b2o3bo!",
            "Life", "puffer p128 c/2 orthogonal");
        row("blinker puffer", "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!", "Life",
            "puffer p8 c/2 orthogonal");
        row("switch engine", "3obo$o$3b2o$b2obo$obobo!", "Life", "puffer p288 c/12 diagonal");
        row("replicator", "2b3o$bo2bo$o3bo$o2bo$3o!", "HighLife", "unknown");
        row("Brian's Brain", "BA$BA!", "/2/3", "spaceship p1 c orthogonal");
        row("LifeHistory", glider, "LifeHistory", "spaceship p4 c/4 diagonal");
        row("inverse Life", glider, "B0123478/S01234678", "spaceship p4 c/4 diagonal");
        row("glider on a torus", glider, "B3/S23:T20,30", "spaceship p4 c/4 diagonal");
        row("glider in a box", glider, "B3/S23:P20,30", "spaceship p4 c/4 diagonal");
        row("gun on a large torus", gosperGun, "B3/S23:T1000,1000", "gun p30");
        row("WireWorld clock", ".BACC$C4.C$.4C!", "WireWorld", "oscillator p10");
    }

    void tellsPublishedKinds()
    {
        QFETCH(QString, runs);
        QFETCH(QString, rule);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(verdict(worldOf(runs.toStdString(), qPrintable(rule)))), expected);
    }

    void aGunOfLooseShipsIsNoPuffer()
    {
        // By its own comments it fires a rocket every 400 generations. In some phases their sparks are far behind.
        const std::optional<World> gun = gollyPattern("Life-Like/Day-and-Night-gun-and-antigun.rle");
        if (!gun)
            QSKIP("Golly's patterns are not installed");
        const Identity identity = identify(*gun).value();
        QCOMPARE(identity.kind, Kind::Gun);
        QCOMPARE(identity.velocity.value().period, 400);
        QCOMPARE(identity.fires.size(), 1U);
        QCOMPARE(identity.fires.front().identity.kind, Kind::Spaceship);
    }

    void aGunOfCordershipsIsFound()
    {
        // By its own comments it fires one every 784 generations. Boats that it makes and deletes by turns double that.
        const std::optional<World> gun = gollyPattern("Life/Guns/Cordership-gun-p784.rle");
        if (!gun)
            QSKIP("Golly's patterns are not installed");
        const Identity identity = identify(*gun).value();
        QCOMPARE(identity.kind, Kind::Gun);
        QCOMPARE(identity.firingPeriod, 784);
        QCOMPARE(identity.velocity.value().period, 2 * 784);
        QCOMPARE(identity.fires.size(), 1U);
        QCOMPARE(identity.fires.front().places.size(), 2U);
        QCOMPARE(identity.fires.front().identity.speedText().english(), "c/12 diagonal");
    }

    void streamsThatWillCollideAreNoGun()
    {
        // Mirror images, whose gliders meet and vanish or make ash some 400 generations on.
        const Pattern left = cellsAt(gosperGun, {-130, 0});
        const Identity colliding =
            identify(worldOf(left | oriented(left, {.flipX = true})), {}, {}, {350, 50'000'000}).value();
        QCOMPARE(colliding.kind, Kind::Unknown);
        const Pattern right = cellsAt(gosperGun, {10, 0});
        const Identity parting = identify(worldOf(right | oriented(right, {.flipX = true}))).value();
        QCOMPARE(parting.directions, (std::vector<Velocity>{{{-1, 1}, 4}, {{1, 1}, 4}}));
    }

    void saysWhenMoreEffortMightHelp()
    {
        const World diehard = worldOf("6bo$2o$bo3b3o!");
        const SearchLimits low{20, 1'000'000};
        QVERIFY(identify(diehard, {}, {}, low)->limitMetAfter >= 20);
        QCOMPARE(identify(diehard, {}, {}, low.times(10))->kind, Kind::Dies);
        QVERIFY(!identify(worldOf("2o$2o5$6bo$7bo$5b3o!"))->limitMetAfter);
    }

    void aLongRakeIsNotJudgedByItsFirstGenerations()
    {
        // Its period is 8256, but for over a thousand generations it only stretches a wick of period 4.
        const std::optional<World> rake = gollyPattern("Non-Totalistic/JustFriends/p8256c4dirtyrake.rle");
        if (!rake)
            QSKIP("Golly's patterns are not installed");
        QCOMPARE(verdict(*rake), "unknown");
    }

    void givesCatagoluesApgcodes()
    {
        const std::map<std::string, std::string> published{
            {block, "xs4_33"},
            {"b2o$o2bo$bobo$2bo!", "xs7_2596"},
            {"2o$obo$b2o$3b2o$3bobo$4b2o!", "xs12_g8o653z11"},
            {"2o$o$3bo$2b2o!", "xp2_318c"},
            {pulsar, "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
            {pentadecathlon, "xp15_4r4z4r4"},
            {glider, "xq4_153"},
            {"bo2bo$o$o3bo$4o!", "xq4_6frc"},
            {"b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!", "xq7_3nw17862z6952"}};
        for (const auto& [runs, apgcode] : published)
            QCOMPARE(identify(worldOf(runs))->apgcode, apgcode);
    }

    void apgcodesWithWideGapsReadBack()
    {
        for (const int gap : {2, 3, 4, 39, 40, 41, 45, 90}) {
            const Pattern blocks = cellsAt(block) | cellsAt(block, {2 + gap, 0}) | cellsAt(block, {0, 2 + gap});
            const Cells read = readPattern(identify(worldOf(blocks))->apgcode).value().file.world.pattern.cells();
            QVERIFY(std::ranges::any_of(turnsOf(Tiling::Square),
                                        [&](Turn turn) { return shapeOf(read, turn) == shapeOf(blocks.cells()); }));
        }
    }

    void measuresHeat()
    {
        QCOMPARE(*identify(worldOf(block))->heat, 0.0);
        QCOMPARE(*identify(worldOf(glider))->heat, 4.0);
        QCOMPARE(*identify(worldOf(pentadecathlon))->heat, 22.4);
    }

    void writesSpeedsAsPeopleDo()
    {
        QCOMPARE((Velocity{{0, -2}, 7}).speedText().english(), "2c/7 orthogonal");
        QCOMPARE((Velocity{{-10, 0}, 20}).speedText().english(), "c/2 orthogonal");
        QCOMPARE((Velocity{{-1, -2}, 6}).speedText().english(), "(2,1)c/6 oblique");
    }

    void namesAGunInAnyPhaseAndOrientation()
    {
        const Catalogue catalogue = smallCatalogue();
        World world = worldOf(gosperGun);
        for (const Orientation orientation : Orientation::all()) {
            world = test::naiveAdvance(world, 11);
            const Identity gun = identify(worldOf(oriented(world.pattern, orientation)), catalogue).value();
            QCOMPARE(gun.name, "Gosper");
            QCOMPARE(countsOf(gun.fires), "1 xq4_153");
            QCOMPARE(gun.fires.front().identity.name, "Glider");
        }
        QCOMPARE(identify(worldOf(glider, "HighLife"), catalogue)->name, "");
    }

    void aGunWithSomethingInItsWayIsNoGun()
    {
        const Pattern eater = cellsAt("2o$obo$2bo$2b2o!", {31 + 150, 17 + 150});
        const Identity identity = identify(worldOf(cellsAt(gosperGun) | eater)).value();
        QCOMPARE(identity.kind, Kind::Oscillator);
        QCOMPARE(identity.velocity->period, 30);
    }

    void findsAShipAcrossTheSeam()
    {
        const World world = test::naiveAdvance(worldOf(glider, "B3/S23:T12,12"), 18);
        QCOMPARE(boundsOf(world.pattern).width, 12);
        QCOMPARE(identify(world, smallCatalogue())->name, "Glider");
    }

    void usesOnlyTheRulesOwnSymmetries()
    {
        QCOMPARE(symmetriesOf(parseRule("B2-a/S12").value()).size(), 8U);
        QCOMPARE(symmetriesOf(parseRule("B2/S34H").value()).size(), 12U);
        QCOMPARE(symmetriesOf(parseRule("W90").value()).size(), 2U);
        QCOMPARE(symmetriesOf(parseRule("W30").value()).size(), 1U);
    }

    void everyClaimHoldsForTheNaiveStepper()
    {
        QVERIFY(rc::check([] {
            test::Random random(*rc::gen::arbitrary<std::uint64_t>());
            const World world =
                test::randomWorld(random, random.oneOf(test::allRuleKinds), random.oneOf(test::allGridKinds), 6);
            const Identity identity = identify(world, {}, {}, {60, 100'000}).value();
            if (!identity.onset)
                return;
            const auto repeats = [&](const World& from) {
                const Velocity velocity = identity.velocity.value_or(Velocity{});
                const World later = test::naiveAdvance(from, static_cast<int>(velocity.period));
                return later.pattern == translated(from.pattern, velocity.displacement);
            };
            const World settled = test::naiveAdvance(world, static_cast<int>(*identity.onset));
            RC_ASSERT(settled.pattern.isEmpty() == (identity.kind == Kind::Dies));
            if (identity.kind == Kind::Spaceship && !world.rule.topology().isUnbounded())
                RC_ASSERT(
                    test::naiveAdvance(settled, static_cast<int>(identity.velocity->period)).pattern.population() ==
                    settled.pattern.population());
            else
                RC_ASSERT(repeats(settled));
            if (*identity.onset > 0)
                RC_ASSERT(!repeats(test::naiveAdvance(world, static_cast<int>(*identity.onset) - 1)));
        }));
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double) { stop.request_stop(); }};
        QCOMPARE(identify(worldOf("o!", "B1357/S1357"), {}, job).error().code, ErrorCode::Cancelled);
    }

    /// The effort runs out at every stage of the search in turn, which must not change the answer.
    void aSearchCutShortIsUnknownAndNeverWrong()
    {
        for (const auto& [runs, kind, period] :
             {std::tuple(pentadecathlon, Kind::Oscillator, 15), std::tuple(gosperGun, Kind::Gun, 30)}) {
            Identity identity;
            for (std::int64_t effort = 100; effort < 50'000'000 && identity.kind == Kind::Unknown; effort += effort / 8)
                identity = identify(worldOf(runs), {}, {}, {5000, effort}).value();
            QCOMPARE(identity.kind, kind);
            QCOMPARE(identity.velocity.value().period, period);
        }
    }

    void aHugePatternIsUnknownAtOnce()
    {
        QCOMPARE(verdict(worldOf(Pattern::filled(Rect{0, 0, 1LL << 40, 1LL << 40}))), "unknown");
    }
};

VIVARIUM_TEST(IdentifyTest)

} // namespace vivarium::specimens

#include "identify_test.moc"
