#include "core/editing/drawing.h"
#include "core/editing/floating.h"
#include "core/editing/history.h"
#include "core/editing/placing.h"
#include "core/editing/selection.h"
#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace vivarium::test {

class FloatingTest : public QObject {
    Q_OBJECT

    static Pattern cellsOf(const std::string& runs, Point corner = {})
    {
        const std::string text = "#CXRLE Pos=0,0\nx = 0, y = 0, rule = 12/34/9\n" + runs + "!";
        return translated(readPattern(text)->file.world.pattern, corner);
    }

    static DocumentState selecting(const char* rule, const Pattern& cells, Point from, Point to)
    {
        const World world{cells, *parseRule(rule)};
        return {world, rectangleMask(from, to, world.rule.topology())};
    }

    static Pattern both(const Pattern& a, const Pattern& b) { return combined(a, b, Blend::Over); }

    static DocumentState randomPiece(Random& random, const World& world, int side)
    {
        const Rect area = world.rule.topology().area().intersected({-20, -20, 40, 40});
        const Point from{area.x + random.between(0, static_cast<int>(area.width) - 1),
                         area.y + random.between(0, static_cast<int>(area.height) - 1)};
        const Point to = from + Point{random.between(0, side), random.between(0, side)};
        return *lifted({world, rectangleMask(from, to, world.rule.topology())}, PasteMode::Or);
    }

private slots:
    void retimingLeavesNoTrail()
    {
        const Pattern glider = cellsOf("bo$2bo$3o");
        const Pattern notes = cellsOf("B.D", {-4, -2});
        const DocumentState start =
            *lifted(selecting("LifeHistory", both(glider, notes), {-4, -2}, {2, 2}), PasteMode::Or);
        const Pattern expected = both(naiveAdvance({glider}, 45).pattern, notes);
        QCOMPARE(rephased(start, 45)->world.pattern, expected);
        QCOMPARE(rephased(*rephased(start, 44), 45)->world.pattern, expected);
        QCOMPARE(rephased(*rephased(start, 45), 0)->world.pattern, start.world.pattern);
    }

    void aDeadStateNeverReplacesALiveCell()
    {
        const DocumentState under{{cellsOf("AABBC"), *parseRule("LifeHistory")}};
        const auto pasted = [&](PasteMode mode) {
            return floated(under, cellsOf("BAACD"), {2, 0}, mode)->world.pattern;
        };
        QCOMPARE(pasted(PasteMode::Or), cellsOf("AAACC"));
        QCOMPARE(pasted(PasteMode::Xor), cellsOf("A.ACC"));
        QCOMPARE(pasted(PasteMode::Overwrite), cellsOf("BAACD"));
    }

    void aPieceHarmsNothingThatItPassesOver()
    {
        const Pattern block = cellsOf("2o$2o", {10, 0});
        const DocumentState start = selecting("B3/S23", both(cellsOf("3o"), block), {0, 0}, {2, 1});
        const DocumentState over = *movedBy(*lifted(start, PasteMode::Overwrite), {9, 0});
        QCOMPARE(over.world.pattern, cellsOf("3o", {9, 0}));
        QCOMPARE(withMode(over, PasteMode::Or)->world.pattern, cellsOf("3o$b2o", {9, 0}));
        QCOMPARE(withMode(over, PasteMode::Xor)->world.pattern, cellsOf("o$b2o", {9, 0}));
        QCOMPARE(movedBy(over, {0, 5})->world.pattern, both(cellsOf("3o", {9, 5}), block));
        QCOMPARE(putBack(over).world, start.world);
        QCOMPARE(clearedInside(over).world.pattern, block);
        QCOMPARE(committed(over), DocumentState{over.world});
    }

    void flipsAndTurnsKeepStatesAndStayInPlace()
    {
        const DocumentState start = *lifted(selecting("12/34/9", cellsOf("ABC$D"), {0, 0}, {2, 1}), PasteMode::Or);
        QCOMPARE(turned(start, {.flipX = true})->world.pattern, cellsOf("CBA$2.D"));
        QCOMPARE(turned(start, {.flipY = true})->world.pattern, cellsOf("D$ABC"));
        QCOMPARE(turned(start, Orientation::clockwise())->world.pattern, cellsOf("DA$.B$.C"));
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const DocumentState first = randomPiece(random, {randomSoup(random, {-20, -20, 40, 40})}, 9);
            DocumentState state = first;
            for (int turn = 0; turn < 4; ++turn)
                state = *turned(state, Orientation::clockwise());
            RC_ASSERT(state == first);
        }));
    }

    void aPieceCrossesASeamAndStopsAtAWall()
    {
        const Pattern split = both(cellsOf("AB", {3, 0}), cellsOf("C", {-5, 0}));
        const DocumentState across = *lifted(selecting("12/34/9:T10,8", split, {3, 0}, {5, 0}), PasteMode::Or);
        QCOMPARE(excerptOf(across).world.pattern, cellsOf("ABC", {-1, 0}));
        QCOMPARE(turned(across, Orientation::clockwise())->world.pattern, cellsOf("A$B$C", {4, -1}));
        QCOMPARE(movedBy(across, {-33, 81})->world.pattern, cellsOf("ABC", {0, 1}));

        const DocumentState walled = *lifted(selecting("B3/S23:P10,2", cellsOf("3o"), {0, 0}, {2, 0}), PasteMode::Or);
        QCOMPARE(movedBy(walled, {99, -99})->world.pattern, cellsOf("3o", {2, -1}));
        QCOMPARE(turned(walled, Orientation::clockwise()).error().code, ErrorCode::OverLimit);
    }

    void advancingLosesNoCellAndCanBeTakenBackAfterAnyMove()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const World world =
                randomWorld(random, random.oneOf(allRuleKinds),
                            random.oneOf(std::array{GridKind::Unbounded, GridKind::Torus, GridKind::Tube}), 40);
            RC_LOG(world.rule.text());
            const DocumentState first = randomPiece(random, world, 8);
            const int generations = random.between(1, 6);
            const DocumentState later = *rephased(first, generations);
            const World alone{combined(world.pattern, first.selection, Blend::KeepInside), world.rule,
                              world.generation};
            const Pattern expected = naiveAdvance(alone, generations).pattern;
            // A dying cell does not replace a live one.
            std::vector<Cell> spared = first.floating->under.cells();
            std::erase_if(spared, [&](const Cell& cell) {
                return !world.rule.isAlive(cell.state) || world.rule.isAlive(expected.at(cell.position));
            });
            RC_ASSERT(later.world.pattern == both(first.floating->under, expected).withCells(spared));
            RC_ASSERT(combined(expected, later.selection, Blend::KeepOutside).isEmpty());
            RC_ASSERT(later.world.generation == world.generation);

            const Point offset{random.between(-70, 70), random.between(-70, 70)};
            const DocumentState back = *rephased(*rephased(*movedBy(later, offset), generations + 2), 0);
            RC_ASSERT(back.world == movedBy(first, offset)->world);
        }));
    }

    void takingBackFollowsATurn()
    {
        const DocumentState glider = *floated({}, cellsOf("bo$2bo$3o"), {1, 1}, PasteMode::Or);
        const DocumentState later = *turned(*rephased(glider, 8), {.flipX = true});
        QCOMPARE(later.world.pattern, cellsOf("bo$o$3o", {2, 2}));
        QCOMPARE(later.selection, Pattern::filled(Rect{2, 2, 3, 3}));
        QCOMPARE(rephased(later, 4)->world.pattern, cellsOf("bo$o$3o", {3, 1}));
        QCOMPARE(rephased(later, -4)->world.pattern, cellsOf("bo$o$3o", {5, -1}));
    }

    void theGhostIsTheWholeWorldsFutureNearThePiece()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const World world = randomWorld(random, random.oneOf(allRuleKinds), random.oneOf(allGridKinds), 50);
            const DocumentState state = randomPiece(random, world, 4);
            const int generations = random.between(1, 4);
            const Pattern ghost = *foreseen(state, generations);
            const Pattern future = naiveAdvance(world, generations).pattern;
            const Rect near = boxOf(*state.floating).grown(generations * world.rule.range());
            RC_ASSERT(cropped(ghost, near) == cropped(future, near));
            RC_ASSERT(combined(future, ghost, Blend::KeepInside) == ghost);
        }));
    }

    void anObjectIsSelectedWholeAlsoAcrossASeam()
    {
        const Pattern glider = both(cellsOf("bo$$2o", {18, 0}), cellsOf("$o$o", {-20, 0}));
        const World world{both(glider, cellsOf("2o$2o", {0, 10})), *parseRule("B3/S23:T40,40")};
        const DocumentState state{world, objectMask(world, {19, 1})};
        QCOMPARE(state.selection, rectangleMask({18, 0}, {20, 2}, world.rule.topology()));
        QCOMPARE(excerptOf(state).world.pattern, cellsOf("bo$2bo$3o", {-1, -1}));
        QCOMPARE(shrunkToFit(clearedOutside(state)).selection, state.selection);
        QCOMPARE(shrunkToFit({clearedOutside(state).world, wholeMask(world)}).selection, state.selection);
        QVERIFY(objectMask(world, {9, 9}).isEmpty());
    }

    void selectedCellsAreClearedAndInverted()
    {
        const DocumentState state = selecting("12/34/9", cellsOf("AB.C.A"), {0, 0}, {3, 0});
        QCOMPARE(clearedInside(state).world.pattern, cellsOf("5.A"));
        QCOMPARE(clearedOutside(state).world.pattern, cellsOf("AB.C"));
        QCOMPARE(inverted(state, 2)->world.pattern, cellsOf("A.BC.A"));
        QCOMPARE(inverted(*movedBy(*lifted(state, PasteMode::Or), {0, 1}), 2)->world.pattern, cellsOf("5.A$A.BC"));
    }

    void aSoupHasItsSymmetryAndItsDensity()
    {
        const Orientation halfTurn{.flipX = true, .flipY = true};
        const std::vector<std::vector<Orientation>> generators{{},
                                                               {{.flipX = true}},
                                                               {{.flipY = true}},
                                                               {{.flipX = true}, {.flipY = true}},
                                                               {{.swapAxes = true}},
                                                               {halfTurn},
                                                               {Orientation::clockwise()},
                                                               {Orientation::clockwise(), {.swapAxes = true}}};
        for (std::size_t index = 0; index < generators.size(); ++index) {
            for (const std::int64_t side : {200, 201}) {
                const Rect box{-7, 30, side, side};
                Soup soup{0.25, 5, static_cast<Symmetry::Kind>(index), 2};
                const Pattern cells = *soupIn(box, soup);
                for (const Orientation orientation : generators[index])
                    QCOMPARE(Motion::inPlace(orientation, box).map(cells), cells);
                QVERIFY(std::abs((cells.population().get_d() / static_cast<double>(side * side)) - 0.25) < 0.025);
                QCOMPARE(*soupIn(box.translated({70, 1}), soup), translated(cells, Point{70, 1}));
                soup.density = 1;
                QCOMPARE(*soupIn(box, soup), Pattern::filled(box, 2));
            }
        }
    }

    void figuresAndStampsAreRepeatedBySymmetry()
    {
        const Topology torus = parseRule("B3/S23:T10,10")->topology();
        QCOMPARE(*figureMask(Figure::Frame, {3, 2}, {0, 0}), cellsOf("4o$o2bo$4o"));
        QCOMPARE(*figureMask(Figure::Frame, {0, 0}, {2, 0}), cellsOf("3o"));
        QVERIFY(!figureMask(Figure::Line, {0, 0}, {longestLine, 1}));
        QCOMPARE(regularEnd(Figure::Line, {0, 0}, {-9, 2}), (Point{-9, 0}));
        QCOMPARE(regularEnd(Figure::Frame, {0, 0}, {-9, 2}), (Point{-9, 9}));

        const Symmetry mirror = Symmetry::about({4, 0, 1, 1}, Symmetry::Kind::LeftRight);
        QCOMPARE(copiesOnGrid(cellsOf("o", {2, 0}), mirror, torus), cellsOf("o5bo", {-4, 0}));
        QCOMPARE(copiesOnGrid(std::array{Point{2, 0}, Point{9, 0}}, mirror, torus),
                 (std::vector<Point>{{2, 0}, {-4, 0}}));
        QCOMPARE(stamped({}, cellsOf("2o$o"), {1, 1}, PasteMode::Or, mirror)->world.pattern, cellsOf("2o5b2o$o7bo"));
        QCOMPARE(stamped({}, cellsOf("3o"), {4, 0}, PasteMode::Xor, mirror)->world.pattern, cellsOf("3o", {3, 0}));
    }

    void aHistoryPatternKeepsItsLiveCellsUnderLife()
    {
        QCOMPARE(cellsUnder(Rule(), {cellsOf("ABCDE"), *parseRule("LifeHistory")}), cellsOf("obobo"));
    }

    void anAmendedEntryIsOneStepAndANewRevision()
    {
        History history("start", {}, 1 << 20);
        history.recordEdit("paste", *floated({}, cellsOf("3o"), {}, PasteMode::Or));
        const std::uint64_t pasted = history.current().lastEdit.number;
        history.amendEdit(*movedBy(history.current().state, {1, 0}));
        const std::uint64_t moved = history.current().lastEdit.number;
        history.amendEdit(committed(history.current().state));
        QCOMPARE(history.size(), 2U);
        QVERIFY(moved != pasted);
        QCOMPARE(history.current().lastEdit.number, moved);
        QCOMPARE(history.current().runStart.world.pattern, cellsOf("3o"));
    }
};

VIVARIUM_TEST(FloatingTest)

} // namespace vivarium::test

#include "floating_test.moc"
