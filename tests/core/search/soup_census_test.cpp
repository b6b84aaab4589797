#include "core/analysis/census.h"
#include "core/rules/parse_rule.h"
#include "core/search/finds.h"
#include "core/search/searcher.h"
#include "tests/core/engines/tiles/tile_checks.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/soup_tables.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class SoupCensusTest : public QObject {
    Q_OBJECT

    static search::SoupSymmetry symmetry(const QString& name)
    {
        return search::soupSymmetryNamed(name.toStdString()).value();
    }

    static Cells soup(int index, const QString& kind = u"C1"_s)
    {
        return search::soupCells("k_vivariumA" + std::to_string(index), symmetry(kind));
    }

    static CodeCounts countsIn(search::SoupCensus& census, const Cells& cells)
    {
        CodeCounts counts;
        for (const search::Ash::Object& object : census.ashOf(cells).objects)
            ++counts[census.memo().codeOf(object.code)];
        return counts;
    }

    static CodeCounts countsIn(const Cells& cells, const char* rule = "B3/S23")
    {
        search::SoupCensus census(parseRule(rule).value(), {});
        return countsIn(census, cells);
    }

    static std::int64_t populationIn(const CodeCounts& counts)
    {
        std::int64_t population = 0;
        for (const auto& [code, count] : counts)
            population += count * populationOf(search::cellsOfCode(code));
        return population;
    }

    static Cells cellsOfRows(const QString& rows, Point corner = {})
    {
        Cells cells;
        Point at = corner;
        for (const QChar cell : rows) {
            if (cell == u'o')
                cells.push_back({at});
            at = cell == u'$' ? Point{corner.x, at.y + 1} : at + Point{1, 0};
        }
        return cells;
    }

private slots:
    void soupsAreCatagoluesUpToOrientation()
    {
        const QList<QStringList> rows = soupTable(u"soup_cells"_s);
        QCOMPARE(rows.size(), 60);
        for (const QStringList& row : rows) {
            const Cells cells = Pattern::fromCells(search::soupCells(row[0].toStdString(), symmetry(row[1]))).cells();
            const Cells expected = shapeOf(cellsOfRows(row[5]));
            QVERIFY2(std::ranges::any_of(turnsOf(Tiling::Square),
                                         [&](Turn turn) { return shapeOf(cells, turn) == expected; }),
                     qPrintable(row[0] + u' ' + row[1]));
        }
    }

    void theArenaFollowsTheNaiveStepperOnEverySimdTarget()
    {
        const std::string map = "MAP" + std::string(43, 'B') + std::string(42, 'g') + "A";
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            const OnlyTarget only(target);
            for (const std::string& text : std::vector<std::string>{
                     "B3/S23", "B36/S125", "B2-a/S12", "B2/S34H", "B13/S01V", "B013/S012", "B02a/S13k", "W110", map}) {
                const Rule rule = parseRule(text).value();
                const Cells cells = soup(7, u"C2_4"_s);
                constexpr Point offset{500, 470};
                search::Arena arena(std::get<NeighbourRule>(rule.family()));
                arena.add(cells, offset);
                for (int step = 0; step < 5; ++step)
                    arena.step();
                Cells after;
                arena.forEachCluster(arena.occupied(), 2, [&](const search::PackedShape& shape, Point corner) {
                    std::ranges::copy(shifted(shape.cells(), corner - offset), std::back_inserter(after));
                    return true;
                });
                QVERIFY2(Pattern::fromCells(after) == naiveAdvance({Pattern::fromCells(cells), rule}, 20).pattern,
                         (text + " on " + hwy::TargetName(target)).c_str());
            }
        }
    }

    void eachSoupLeavesWhatApgluxeFinds()
    {
        search::SoupCensus census(Rule(), {});
        const QList<QStringList> rows = soupTable(u"per-soup_b3s23-C1_k_vivariumA_1000"_s);
        QCOMPARE(rows.size(), 1000);
        for (const QStringList& row : rows) {
            CodeCounts expected;
            for (const QString& entry : row.value(1).split(u' ', Qt::SkipEmptyParts))
                expected[entry.section(u'=', 0, 0).toStdString()] = entry.section(u'=', 1).toInt();
            QVERIFY2(countsIn(census, search::soupCells(row[0].toStdString(), {})) == expected, qPrintable(row[0]));
        }
    }

    void soupsThatApgluxeEndsEarlyHaveBgollysPopulation()
    {
        for (const QStringList& row : soupTable(u"corrections"_s)) {
            CodeCounts counts = countsIn(soup(row[1].toInt(), row[0].section(u'-', 1)));
            // The code of a beacon has its phase of 6 cells, but in that generation the only one here has 8.
            QCOMPARE(populationIn(counts) + (2 * counts["xp2_318c"]), row[2].toInt());
        }
    }

    void otherRulesAgreeWithTheGeneralCensus()
    {
        for (const char* text : {"B3678/S34678", "B3/S2-i34q", "B013/S012", "B2/S34H", "B36/S245"}) {
            const Rule rule = parseRule(text).value();
            search::SoupCensus census(rule, {});
            for (int index = 0; index < 6; ++index) {
                const Cells cells = soup(index, u"C2_1"_s);
                CodeCounts expected;
                const Census general = takeCensus({Pattern::fromCells(cells), rule}).value();
                for (const Tally& tally : general.objects)
                    expected[tally.identity.apgcode] += std::ssize(tally.places);
                QVERIFY2(countsIn(census, cells) == expected, text);
            }
        }
    }

    void pulsarsThatNearlyTouchComeApart()
    {
        QCOMPARE(countsIn(soup(101, u"D8_1"_s))["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"], 4);
    }

    void shipsThatHaveLeftStillCollide()
    {
        // Two gliders fly south, far from the block, and meet. bgolly ends with 12 cells.
        Cells cells = cellsOfRows(u"oo$oo"_s);
        for (const Cells& glider : {cellsOfRows(u".o$..o$ooo"_s, {-200, 100}), cellsOfRows(u".o$o$ooo"_s, {200, 100})})
            cells.insert(cells.end(), glider.begin(), glider.end());
        QCOMPARE(populationIn(countsIn(cells)), 12);
    }

    void shipsAreNotPutBackBeyondTheArena()
    {
        const Rule life;
        search::Arena arena(std::get<NeighbourRule>(life.family()));
        search::ShapeMemo memo(life, {});
        search::Departures departures(arena, memo);
        // A stream of gliders, 18 cells apart and longer than the arena, of which each endangers the one before.
        constexpr Point source{900, 900};
        for (int glider = 0; glider < 50; ++glider) {
            for (int step = 0; step < 18; ++step)
                arena.step();
            arena.add(cellsOfRows(u".o$..o$ooo"_s), source);
            departures.takeOutLeavers();
        }
        QCOMPARE(departures.ships().size(), 50U);
        arena.add(cellsOfRows(u"oo$oo"_s), source - Point{8, 8});
        QVERIFY(!departures.putBackEndangered());
        QVERIFY(departures.ships().size() < 25 && !departures.ships().empty());
    }

    void switchEnginesGetTheirCodes()
    {
        for (const int index : {108'242, 216'437, 394'871})
            QCOMPARE(countsIn(soup(index))["yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"], 1);
        QCOMPARE(countsIn(soup(247'787))["yl144_1_16_afb5f3db909e60548f086e22ee3353ac"], 1);
    }

    void anExplosionEndsAndIsReported()
    {
        const search::SearchPlan plan{parseRule("B1357/S1357").value(), {}, "k_a"};
        const search::Haul haul = search::Searcher(plan, {}).search({0, 8});
        QCOMPARE(haul.objectCount(), 8);
        QVERIFY(haul.mostlyExplodes());
        QVERIFY(!search::Searcher({Rule(), {}, "k_a"}, {}).search({0, 8}).mostlyExplodes());
    }

    void anObjectTooLargeForACodeIsOversized()
    {
        // Nothing ever changes under this rule, and a diagonal line has a large box.
        Cells line;
        for (std::int64_t i = -110; i < 110; ++i)
            line.push_back({{i, i}});
        QCOMPARE(countsIn(line, "B/S012345678"), (CodeCounts{{"ov_s220", 1}}));
    }

    void aSoupThatDiesLateIsRecorded()
    {
        // A glider takes 600 generations to reach a block, and the two vanish.
        Cells cells = cellsOfRows(u".o$..o$ooo"_s, {-150, -150});
        std::ranges::copy(cellsOfRows(u"oo$oo"_s, {3, 5}), std::back_inserter(cells));
        QCOMPARE(countsIn(cells), (CodeCounts{{"messless_6h", 1}}));
    }

    void aLongLivedSoupIsRecorded()
    {
        // Lidka is known to last 29,055 generations.
        QCOMPARE(countsIn(cellsOfRows(u".o$o.o$.o$$$$$$$$........o$......o.o$.....oo.o$$....ooo"_s))["methuselah_29k"],
                 1);
    }

    void aSampleShowsWhereItsObjectIs()
    {
        for (const char* code : {"xs8_6996", "xq4_153"}) {
            const search::Sample sample = search::runSample(Rule(), {}, "k_vivariumA0", code).value();
            QVERIFY(!sample.places.empty());
            for (const Rect& place : sample.places)
                QCOMPARE(identify({Pattern::fromCells(sample.ash.pattern.cells(place))}).value().apgcode, code);
        }
        QVERIFY(!search::runSample(Rule(), {}, "k_vivariumA0", "xp15_4r4z4r4"));
    }
};

VIVARIUM_TEST(SoupCensusTest)

} // namespace vivarium::test

#include "soup_census_test.moc"
