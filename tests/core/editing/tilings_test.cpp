#include "core/editing/drawing.h"
#include "core/editing/floating.h"
#include "core/editing/placing.h"
#include "core/editing/rule_change.h"
#include "core/editing/selection.h"
#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "core/pattern/state_counts.h"
#include "core/session/edits.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace vivarium::test {

/// Edits on hexagons, triangles and blocks, and under rules that alternate.
class TilingsTest : public QObject {
    Q_OBJECT

    static DocumentState selectedSoup(Random& random, const char* rule, int generation = 0)
    {
        const Rect box{random.between(-5, 0), random.between(-5, 0), random.between(5, 9), random.between(5, 9)};
        return {{randomSoup(random, box, 2, 55), parseRule(rule).value(), generation}, Pattern::filled(box)};
    }

    /// The same wherever a pattern lies and however it is turned, as long as it behaves the same.
    static std::vector<BigInt> lifeStory(World world, int generations = 6)
    {
        std::vector<BigInt> populations;
        for (int done = 0; done < generations; ++done) {
            world = naiveAdvance(world, 1);
            populations.push_back(world.pattern.population());
        }
        return populations;
    }

    static constexpr std::array symmetricRules{
        "B2/S34H", "B2o/S2m34H", "R2,C2,S3-6,B4-5,NH", "B456/S34L", "B2/S12LE:T62,60", "Critters", "BBM"};

private slots:
    void aTurnedOrFlippedPatternBehavesTheSame()
    {
        Random random(1);
        for (const char* rule : symmetricRules) {
            for (const Orientation orientation : Orientation::all()) {
                const DocumentState start = *lifted(selectedSoup(random, rule, random.between(0, 1)), PasteMode::Or);
                QVERIFY2(lifeStory(turned(start, orientation)->world) == lifeStory(start.world), rule);
            }
        }
    }

    void aTripodTurnsByThirds()
    {
        Random random(7);
        const DocumentState start = *lifted(selectedSoup(random, "B2/S12HT"), PasteMode::Or);
        const World after = turned(start, Orientation::anticlockwise())->world;
        QVERIFY(after != start.world && lifeStory(after) == lifeStory(start.world));
    }

    void aTurnedAreaStillCoversItsCellsOnATorus()
    {
        Random random(8);
        DocumentState all = selectedSoup(random, "B2/S34H:T18,18");
        all.selection = wholeMask(all.world);
        const DocumentState after = *turned(*lifted(all, PasteMode::Or), Orientation::clockwise());
        QVERIFY(after.world.pattern.population() == all.world.pattern.population());
        QVERIFY(combined(after.world.pattern, after.selection, Blend::KeepOutside).isEmpty());
    }

    void sixTurnsComeBackExactly()
    {
        Random random(2);
        for (const char* rule : symmetricRules) {
            const DocumentState start = *lifted(selectedSoup(random, rule), PasteMode::Or);
            DocumentState state = start;
            const int turns = state.world.rule.hasBlocks() ? 4 : 6;
            for (int turn = 1; turn <= turns; ++turn) {
                state = *turned(state, Orientation::clockwise());
                QVERIFY2((state.world == start.world) == (turn == turns), rule);
            }
            QVERIFY(state.selection == start.selection);
        }
        // East of the pivot goes to the south-east, and a flip keeps the row.
        const Rule hexagons = *parseRule("B2/S34H");
        QCOMPARE(Sixfold::like(Orientation::clockwise(), hexagons, {}).map({1, 0}), (Point{1, 1}));
        QCOMPARE(Sixfold::like({.flipX = true}, hexagons, {}).map({1, 1}), (Point{0, 1}));
        QCOMPARE(Sixfold::like(Orientation::clockwise(), *parseRule("B456/S34L"), {}).map({0, 0}), (Point{1, 0}));
    }

    void aSymmetricDrawingStaysSymmetric()
    {
        Random random(3);
        for (const char* text : {"B2/S34H", "B456/S34L", "B45/S23L:P62,60", "Critters"}) {
            const World soup = selectedSoup(random, text).world;
            for (int kind = 1; kind <= static_cast<int>(Symmetry::Kind::Full); ++kind) {
                const Symmetry symmetry = Symmetry::about({3, 2, 1, 1}, static_cast<Symmetry::Kind>(kind), soup.rule);
                const Pattern later = naiveAdvance({copiesOnGrid(soup.pattern, symmetry, {}), soup.rule}, 3).pattern;
                QVERIFY(symmetry.motions().size() > 1);
                for (const Motion& motion : symmetry.motions())
                    QVERIFY2(motion.map(later) == later, text);
            }
        }
        const Rule hexagons = parseRule("B2/S34H").value();
        const Pattern flake = soupIn({0, 0, 30, 30}, {0.4, 1, Symmetry::Kind::Full}, {}, hexagons).value();
        const Symmetry twelve = Symmetry::about({0, 0, 30, 30}, Symmetry::Kind::Full, hexagons);
        QVERIFY(twelve.motions().size() == 12 && flake.population() > 100 && symmetrised(flake, twelve) == flake);
    }

    void movesAndPastesKeepParity()
    {
        Random random(4);
        for (const char* rule : {"B456/S34L", "B456/S34L:T62,60", "BBM", "Critters", "B0123/S0145", "Life|B2/S3"}) {
            for (int round = 0; round < 8; ++round) {
                const DocumentState source = selectedSoup(random, rule, round % 2);
                const Point by{random.between(-5, 5), random.between(-5, 5)};
                const DocumentState piece = *lifted(source, PasteMode::Or);
                QVERIFY2(lifeStory(movedBy(piece, by)->world) == lifeStory(source.world), rule);
                const World nudged = edits::nudgePiece({0, 1}).apply(piece, {})->world;
                QVERIFY2(nudged != source.world && lifeStory(nudged) == lifeStory(source.world), rule);

                const World copied = readPattern(*writePattern(excerptOf(source), *formatWithId("rle")))->file.world;
                const DocumentState empty{{{}, source.world.rule.withTopology({}), round / 2}};
                const World pasted = edits::floatCells({}, copied, by, PasteMode::Or).apply(empty, {})->world;
                // It may be one generation on.
                QVERIFY2(lifeStory(pasted) == lifeStory(source.world) ||
                             lifeStory(pasted) == lifeStory(naiveAdvance(source.world, 1)),
                         rule);
            }
        }
    }

    void parityCanBeIgnored()
    {
        const DocumentState start{{Pattern::filled(Rect{0, 0, 1, 1}), parseRule("BBM").value()},
                                  Pattern::filled(Rect{0, 0, 1, 1})};
        QCOMPARE(movedBy(*lifted(start, PasteMode::Or), {1, 3}, Parity::Ignore)->world.pattern.at({1, 3}), 1);
    }

    void trianglesKeepTheirWayOnANewGridAndWithoutAPosition()
    {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const DocumentState start = selectedSoup(random, round % 2 == 0 ? "B456/S34L" : "Critters");
            const Rule onTorus = start.world.rule.withTopology({Topology::Shape::Torus, 62, 60});
            QVERIFY(lifeStory(withRule(start, onTorus).world) == lifeStory(start.world));
            const std::string text = *writePattern({start.world}, *formatWithId("rle"));
            QVERIFY(lifeStory(readPattern(text.substr(text.find("x = ")))->file.world) == lifeStory(start.world));
        }
    }

    void tooManyHexagonsAreNotTurned()
    {
        const Pattern vast = Pattern::filled(Rect{0, 0, 100'000, 100'000});
        const Rule rule = parseRule("B2/S34H").value();
        QCOMPARE(turned(*lifted({{vast, rule}, vast}, PasteMode::Or), {.flipX = true}).error().code,
                 ErrorCode::OverLimit);
        const DocumentState few = *lifted({{Pattern::filled(Rect{0, 0, 3, 1}), rule}, vast}, PasteMode::Or);
        QVERIFY(turned(few, Orientation::clockwise())->world.pattern.population() == 3);
    }

    void statesAreCountedWithoutExpanding()
    {
        Random random(6);
        const Pattern soup = randomSoup(random, {-70, -70, 150, 150}, 200);
        std::vector<BigInt> expected(soup.highestState() + 1);
        for (const Cell& cell : soup.cells())
            ++expected[cell.state];
        QVERIFY(countByState(soup) == expected);
        QVERIFY(countByState(Pattern::filled(Rect{0, 0, 1LL << 40, 1LL << 40}, 3)).at(3) == powerOfTwo(80));
    }
};

VIVARIUM_TEST(TilingsTest)

} // namespace vivarium::test

#include "tilings_test.moc"
