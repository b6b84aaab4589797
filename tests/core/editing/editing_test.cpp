#include "core/editing/cell_line.h"
#include "core/editing/history.h"
#include "core/editing/placing.h"
#include "core/editing/random_fill.h"
#include "core/rules/parse_rule.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace vivarium::test {

class EditingTest : public QObject {
    Q_OBJECT

    static DocumentState withCell(DocumentState state, Point position)
    {
        const Cell cell{position, state.world.pattern.at(position) == 0 ? State{1} : State{0}};
        state.world.pattern = state.world.pattern.withCells({&cell, 1});
        return state;
    }

private slots:
    void recordingForgetsWhatCouldBeRedone()
    {
        History history("start", {}, 1 << 20);
        history.recordEdit("a", withCell({}, {1, 1}));
        history.recordEdit("b", withCell({}, {2, 2}));
        history.jumpTo(1);
        QVERIFY(history.canRedo());
        history.recordEdit("c", withCell({}, {3, 3}));
        QVERIFY(!history.canRedo());
        QCOMPARE(history.size(), 3U);
        QCOMPARE(history.at(1).label + history.at(2).label, "ac");
    }

    void runsKeepTheRevisionAndResetReturnsToTheirStart()
    {
        History history("start", withCell({}, {0, 0}), 1 << 20);
        const World start = history.current().state.world;
        history.recordRun("run", {.generation = 5});
        QCOMPARE(history.current().lastEdit.number, 0U);
        history.recordEdit("stroke", withCell(history.current().state, {1, 1}), true);
        QVERIFY(history.current().lastEdit.number != 0);
        history.recordReset("reset");
        QCOMPARE(history.current().state.world, start);
        QCOMPARE(history.current().lastEdit.number, 0U);

        history.jumpTo(1);
        history.recordEdit("paused stroke", withCell(history.current().state, {1, 1}));
        QCOMPARE(history.current().runStart.world.generation, 5);
    }

    void theOldestEntriesGoButTheLastStepStays()
    {
        History history("start", {}, 100'000);
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            history.recordEdit(std::to_string(seed), {{*randomPattern({0, 0, 256, 256}, 0.5, seed)}});
        QVERIFY(history.size() > 3 && history.size() < 15);
        QVERIFY(history.bytes() <= 100'000);
        history.recordEdit("large", {{*randomPattern({0, 0, 2048, 2048}, 0.5, 1)}});
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history.at(0).label, "19");
    }

    void smallEditsToALargePatternAreCheap()
    {
        History history("start", {{*randomPattern({0, 0, 2000, 2000}, 0.25, 1)}}, 50'000'000);
        for (std::int64_t edit = 0; edit < 1000; ++edit)
            history.recordEdit("edit", withCell(history.current().state, {2 * edit, (edit * 77) % 2000}));
        QCOMPARE(history.size(), 1001U);
    }

    void aRandomFillHasItsAreaDensityAndSeed()
    {
        const Rect area{-301, 77, 1000, 333};
        const Pattern soup = *randomPattern(area, 0.3, 7);
        QCOMPARE(*soup.bounds(), toBigRect(area));
        QVERIFY(abs(soup.population() - 99'900) < 1'200);
        QCOMPARE(*randomPattern(area, 0.3, 7), soup);
        QVERIFY(*randomPattern(area, 0.3, 8) != soup);
        QCOMPARE(*randomPattern(area, 1, 7), Pattern::filled(area));
        QVERIFY(randomPattern(area, 0, 7)->isEmpty());
        QCOMPARE(randomPattern(Rect::everything(), 0.3, 7).error().code, ErrorCode::OverLimit);
    }

    void aLineHasNoGapsAndNoSpareCells()
    {
        QVERIFY(rc::check([](std::int8_t x, std::int8_t y) {
            const std::vector<Point> line = cellLine({3, -4}, {x, y});
            RC_ASSERT(line.front() == (Point{3, -4}) && line.back() == (Point{x, y}));
            RC_ASSERT(std::ssize(line) == 1 + std::max(std::abs(x - 3), std::abs(y + 4)));
            for (std::size_t i = 1; i < line.size(); ++i)
                RC_ASSERT(std::abs(line[i].x - line[i - 1].x) <= 1 && std::abs(line[i].y - line[i - 1].y) <= 1);
        }));
    }

    void aPieceWrapsRoundATorusAndStaysInsideOtherGrids()
    {
        const Pattern row = Pattern::filled(Rect{100, 100, 3, 1});
        const auto placed = [&row](const char* rule) { return stamped({{.rule = *parseRule(rule)}}, row, {4, 0}); };
        QCOMPARE(placed("B3/S23")->world.pattern, Pattern::filled(Rect{3, 0, 3, 1}));
        QCOMPARE(placed("B3/S23:T10,10")->world.pattern.cells(), (std::vector<Cell>{{{-5, 0}}, {{3, 0}}, {{4, 0}}}));
        QCOMPARE(placed("B3/S23:P10,10")->world.pattern, Pattern::filled(Rect{2, 0, 3, 1}));
        QCOMPARE(placed("B3/S23:T2,10").error().code, ErrorCode::OverLimit);
        QCOMPARE(stamped({}, Pattern::filled(Rect{0, 0, 1, 1}, 2), {}).error().code, ErrorCode::Unsupported);
    }
};

VIVARIUM_TEST(EditingTest)

} // namespace vivarium::test

#include "editing_test.moc"
