#include "core/analysis/first_change.h"
#include "core/analysis/parts.h"
#include "core/editing/filling.h"
#include "core/editing/floating.h"
#include "core/editing/selection.h"
#include "core/session/session.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"

namespace vivarium::specimens {

using test::naiveAdvance;

class BuildingTest : public QObject {
    Q_OBJECT

    static DocumentState selected(const World& world, const Rect& area) { return {world, Pattern::filled(area)}; }
    static DocumentState floatingGlider(const char* rule = "B3/S23")
    {
        return lifted(selected(worldOf(glider, rule), {0, 0, 3, 3}), PasteMode::Or).value();
    }
    static Pattern gliderAt(int generation) { return naiveAdvance(worldOf(glider), generation).pattern; }

private slots:
    void aPieceThatIsWoundBackRunsToWhereItWas()
    {
        for (const char* rule : {"B3/S23", "B3/S23:T12,10"}) {
            for (const int back : {1, 2, 3, 4, 7, 101}) {
                const DocumentState wound = rephased(floatingGlider(rule), -back).value();
                QVERIFY(naiveAdvance(wound.world, back).pattern == cellsAt(glider));
                QVERIFY(rephased(wound, 0)->world.pattern == cellsAt(glider));
            }
        }
        QVERIFY(rephased(rephased(floatingGlider(), -9).value(), 6)->world.pattern == gliderAt(6));
        const DocumentState chaotic = lifted(selected(worldOf(rPentomino), {0, 0, 3, 3}), PasteMode::Or).value();
        QCOMPARE(rephased(chaotic, -1).error().code, ErrorCode::Unsupported);
    }

    void aShipSlidesAlongItsLaneAndNothingElseDoes()
    {
        const DocumentState turnedGlider = turned(floatingGlider(), Orientation::clockwise()).value();
        const DocumentState further = slid(turnedGlider, 5).value();
        QVERIFY(further.world.pattern == naiveAdvance(turnedGlider.world, 20).pattern);
        QCOMPARE(further.floating->offset, (Point{-5, 5}));
        QVERIFY(!slid(lifted(selected(worldOf(block), {0, 0, 2, 2}), PasteMode::Or).value(), 1));
    }

    void resetFloatsThePieceThatWasBeingTuned()
    {
        Session session(PatternFile{worldOf(block)});
        QVERIFY(session.edit(edits::floatCells({}, worldOf(glider), Point{-10, -10}, PasteMode::Or)));
        QVERIFY(session.edit(edits::nudgePiece({1, 0})));
        const DocumentState tuned = session.state();
        QVERIFY(session.advance(100));
        QVERIFY(!session.state().floating);
        session.reset();
        QVERIFY(session.state().floating && session.state().world == tuned.world);
        QVERIFY(session.edit(edits::nudgePiece({1, 0})));
        QVERIFY(session.state().world.pattern == (cellsAt(block) | cellsAt(glider, {-9, -11})));
    }

    void fillsAndReplacementsKeepToTheSelection()
    {
        const World world = worldOf("A.BC.A!", "/2/5");
        QVERIFY(filledWith(selected(world, {1, 0, 3, 1}), 4)->world.pattern == cellsAt("A3D.A!"));
        QVERIFY(withStateReplaced(selected(world, {0, 0, 3, 1}), 1, 3)->world.pattern == cellsAt("C.BC.A!"));
        QVERIFY(withStateReplaced({world}, 1, 0)->world.pattern == cellsAt("2.BC!"));
        QVERIFY(withStateReplaced({world}, 0, 4)->world.pattern == cellsAt("ADBCDA!"));
        QVERIFY(!withStateReplaced({world}, 1, 5));
    }

    void aFloodStopsAtWallsAndRefusesOpenSpace()
    {
        const World ring = worldOf("b2o$o2bo$o2bo$b2o!");
        QVERIFY(flooded({ring}, {1, 1}, 1)->world.pattern == cellsAt("b2o$4o$4o$b2o!"));
        QVERIFY(flooded({ring}, {0, 1}, 0)->world.pattern == cellsAt("b2o$3bo$3bo$b2o!"));
        QCOMPARE(flooded({ring}, {0, 0}, 1).error().code, ErrorCode::BadInput);
        QCOMPARE(flooded({worldOf(ring.pattern, "B3/S23:T10,10")}, {0, 0}, 1)->world.pattern.population(), 96);
    }

    void tilesAreWholeCopies()
    {
        const DocumentState filled = tiled(selected(worldOf(rPentomino), {0, 0, 9, 5}), cellsAt(block), {1, 1}).value();
        QVERIFY(filled.world.pattern == cellsAt("2ob2ob2o$2ob2ob2o2$2ob2ob2o$2ob2ob2o!"));
        QVERIFY(!tiled(selected(worldOf(block), {0, 0, 2, 2}), cellsAt(glider), {}));
    }

    void eachRepeatDiffersFromTheLastByTheOffsetAndThePhase()
    {
        const DocumentState start = selected(worldOf(glider), {0, 0, 3, 3});
        const Pattern expected =
            gliderAt(0) | translated(gliderAt(3), Point{10, -1}) | translated(gliderAt(6), Point{20, -2});
        QVERIFY(repeated(start, {3, {10, -1}, 3}, PasteMode::Or)->world.pattern == expected);
        QVERIFY(repeated(start, {3, {}, 30}, PasteMode::Or)->world.pattern ==
                (gliderAt(0) | gliderAt(30) | gliderAt(60)));
        QVERIFY(!repeated(selected(worldOf(block, "B3/S23:P20,20"), {0, 0, 2, 2}), {5, {4, 0}}, PasteMode::Or));
    }

    void aSelectionBecomesATorus()
    {
        const DocumentState torus =
            madeTorus(selected(worldOf(cellsAt(glider, {100, 50}) | cellsAt(block)), {98, 49, 8, 6})).value();
        QCOMPARE(torus.world.rule.text(), "B3/S23:T8,6");
        QVERIFY(torus.world.pattern == cellsAt(glider, {-2, -2}));
    }

    void anObjectIsTakenFromSmallToLarge()
    {
        const Pattern eater = cellsAt("2o$obo$2bo$2b2o!", {40, 26});
        const World world = worldOf(cellsAt(gosperGun) | eater | cellsAt(block, {200, 0}));
        Pattern mask = objectMask(world, {40, 26});
        QVERIFY(combined(world.pattern, mask, Blend::KeepInside) == eater);
        for (int click = 0; click < 4; ++click) {
            const Pattern more = objectMask(world, {40, 26}, mask);
            QVERIFY(combined(combined(world.pattern, mask, Blend::KeepInside), more, Blend::KeepOutside).isEmpty());
            mask = more;
        }
        QVERIFY(combined(world.pattern, mask, Blend::KeepOutside).isEmpty());
    }

    void twoShipsDifferInLaneAndTiming()
    {
        const auto gapTo = [](const Pattern& other) {
            return gapBetweenShips(worldOf(cellsAt(glider) | other), {1, 2}, other.cells().front().position);
        };
        QCOMPARE(gapTo(gliderAt(43))->lanes, 0);
        QCOMPARE(gapTo(gliderAt(43))->generations, 43.0);
        // For a glider that flies south-east, south-west is to the right.
        QCOMPARE(gapTo(cellsAt(glider, {-6, 6}))->lanes, 12);
        QCOMPARE(gapTo(cellsAt(glider, {-6, 6}))->generations, 0.0);
        QCOMPARE(gapTo(cellsAt(glider, {-9, -9}))->generations, -36.0);
        QVERIFY(!gapTo(cellsAt("bo$o$3o!", {20, 0})) && !gapTo(cellsAt(block, {20, 0})));
    }

    void theFirstChangeIsWhereTheNaiveStepperSeesIt()
    {
        const Rect area{30, 28, 5, 9};
        int expected = 0;
        for (World world = worldOf(glider); cropped(world.pattern, area).isEmpty(); ++expected)
            world = naiveAdvance(world, 1);
        QCOMPARE(generationsUntilChange(worldOf(glider), Pattern::filled(area)).value(), expected);
        QVERIFY(!generationsUntilChange(worldOf(block), Pattern::filled(area)));
    }

    void countsMayBeProductsAndSums()
    {
        QCOMPARE(parseCount("3*11040").value(), 33'120);
        QCOMPARE(parseCount("2^10 * 3 + 1").value(), 3073);
        QVERIFY(!parseCount("3*") && !parseCount("2^899*2^899"));
    }
};

VIVARIUM_TEST(BuildingTest)

} // namespace vivarium::specimens

#include "building_test.moc"
