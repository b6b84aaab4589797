#include "core/analysis/census.h"
#include "core/engines/engines.h"
#include "core/rules/parse_rule.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace vivarium::specimens {

class CensusTest : public QObject {
    Q_OBJECT

    static QString ashOf(const World& world) { return countsOf(takeCensus(world).value().objects); }

private slots:
    void countsWhatTheRPentominoLeaves()
    {
        const Census census = takeCensus(worldOf(rPentomino), smallCatalogue()).value();
        QCOMPARE(census.lifespan, 1103);
        QCOMPARE(countsOf(census.objects), "4 xp2_7, 6 xq4_153, 8 xs4_33, 1 xs5_253, 1 xs6_356, 4 xs6_696, 1 xs7_2596");
        QCOMPARE(census.objects[0].identity.name, "Block");
        QCOMPARE(census.objects[1].identity.name, "Glider");
        QVERIFY(census.settled == advanced(worldOf(rPentomino), 1103)->pattern);

        Pattern highlighted;
        for (const Tally& tally : census.objects) {
            for (const Rect& place : tally.places) {
                QCOMPARE(cropped(census.settled, place).population(), tally.sample.population());
                highlighted = highlighted | cropped(census.settled, place);
            }
        }
        QVERIFY(highlighted == census.settled);
    }

    void objectsTurnedOnAHoneycombAreOne()
    {
        const auto turnedBy60 = [](World world) {
            std::vector<Cell> cells = world.pattern.cells();
            for (Cell& cell : cells)
                cell.position = {cell.position.x - cell.position.y, cell.position.x};
            world.pattern = Pattern::fromCells(cells);
            return world;
        };
        const Rule rule = parseRule("B2/S34H").value();
        const World pair{Pattern::filled(Rect{0, 0, 2, 1}), rule};
        QCOMPARE(identify(turnedBy60(pair)).value().apgcode, identify(pair).value().apgcode);
        const World both{pair.pattern | translated(turnedBy60(pair).pattern, Point{20, 0}), rule};
        QCOMPARE(takeCensus(both).value().objects.size(), 1U);

        test::Random random(7);
        for (int soup = 0; soup < 12; ++soup) {
            const World world{test::randomSoup(random, {0, 0, 24, 24}), rule};
            QCOMPARE(ashOf(turnedBy60(world)), ashOf(world));
        }
        for (const Point step : {Point{1, 0}, Point{1, 1}, Point{0, -1}})
            QCOMPARE((Velocity{step, 5}.speedText(Tiling::Hexagonal).english()), "c/5 orthogonal");
        for (const Point step : {Point{2, 1}, Point{1, -1}})
            QCOMPARE((Velocity{step, 5}.speedText(Tiling::Hexagonal).english()), "2c/5 diagonal");
    }

    void findsPublishedLifespans()
    {
        const std::map<std::string, std::int64_t> published{{block, 0},
                                                            {glider, 0},
                                                            {"6bo$2o$bo3b3o!", 130},
                                                            {"ob2o$3o$bo!", 148},
                                                            {"3o$obo$obo!", 173},
                                                            {"o$3o$obo$2bo!", 128},
                                                            {"3o2$bo$bo$bo!", 243},
                                                            {"2b2o$3o$bo!", 103},
                                                            {"3b3o$2bo2bo$bo$o!", 3933},
                                                            {"o3b3o$3o2bo$bo!", 17331}};
        for (const auto& [runs, lifespan] : published)
            QCOMPARE(takeCensus(worldOf(runs)).value().lifespan, lifespan);
    }

    void countsWhatTheAcornLeaves()
    {
        const Census census = takeCensus(worldOf("bo$3bo$2o2b3o!")).value();
        QCOMPARE(census.lifespan, 5206);
        QCOMPARE(countsOf(census.objects), "41 xp2_7, 13 xq4_153, 34 xs4_33, 8 xs5_253, 2 xs6_25a4, 3 xs6_356, "
                                           "30 xs6_696, 5 xs7_2596, 2 xs8_6996, 1 xs8_69ic");
    }

    void splitsOnlyPseudoObjects()
    {
        QCOMPARE(ashOf(worldOf("2ob2o$2ob2o!")), "2 xs4_33");
        QCOMPARE(ashOf(worldOf("3o$bo!")), "4 xp2_7");
        QCOMPARE(ashOf(worldOf("2o$o2bo$2b2o!")), "1 xs6_39c");
        QCOMPARE(ashOf(worldOf("2o$o$3bo$2b2o!")), "1 xp2_318c");
        QCOMPARE(ashOf(worldOf("10o!")), "1 xp15_4r4z4r4");
        QCOMPARE(ashOf(worldOf("2ob2o$2obo2bo$5b2o!")), "1 xs4_33, 1 xs6_39c");
        QCOMPARE(ashOf(worldOf(pulsar)), "1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    }

    void aShuttlesGliderDoesNotEscape()
    {
        const Pattern shuttle = cellsAt("2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o8bo4bo$16b2o7b2ob4ob2o$27bo4bo!");
        const Census census = takeCensus(worldOf(shuttle | cellsAt(glider, {0, 40}))).value();
        QCOMPARE(census.lifespan, 0);
        QCOMPARE(census.objects.size(), 2U);
        QVERIFY(countsOf(census.objects).startsWith(QLatin1String("1 xp60_")));
    }

    void waitsForShipsThatWillCollide()
    {
        const Pattern apart = cellsAt(glider) | oriented(cellsAt(glider, {-402, 1}), {.flipX = true});
        const World expected = advanced(worldOf(apart), 1000).value();
        const Census census = takeCensus(worldOf(apart)).value();
        QVERIFY(census.lifespan > 780);
        QCOMPARE(census.settled.population(), expected.pattern.population());
    }

    void countsAcrossATorusSeam()
    {
        const Pattern corners = cellsAt("o18bo19$o18bo!", {-10, -10});
        QCOMPARE(ashOf(worldOf(corners | cellsAt(glider, {5, -5}), "B3/S23:T20,20")), "1 xq4_153, 1 xs4_33");
    }

    void soupsKeepTheirCensusOnceSettled()
    {
        test::Random random(1);
        for (const char* rule : {"B3/S23", "B36/S23", "B3/S23:T40,40", "B3/S23:P30,30", "B3/S23:K30*,30"}) {
            for (int round = 0; round < 5; ++round) {
                const World soup = worldOf(test::randomSoup(random, {-5, -5, 10, 10}), rule);
                const Census census = takeCensus(soup).value();
                const Census later = takeCensus(advanced(soup, toBig(census.lifespan + 2400)).value()).value();
                QCOMPARE(later.lifespan, 0);
                QCOMPARE(countsOf(later.objects), countsOf(census.objects));
            }
        }
    }

    void saysWhenAPatternNeverSettles()
    {
        QVERIFY(takeCensus(worldOf(gosperGun)).error().message.english().contains("never settles"));
        QCOMPARE(takeCensus(worldOf(rPentomino), {}, {}, {500, 1'000'000}).error().code, ErrorCode::OverLimit);
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(takeCensus(worldOf(rPentomino), {}, {stop.get_token()}).error().code, ErrorCode::Cancelled);
    }
};

VIVARIUM_TEST(CensusTest)

} // namespace vivarium::specimens

#include "census_test.moc"
