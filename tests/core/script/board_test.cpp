#include "core/engines/engines.h"
#include "core/formats/formats.h"
#include "core/script/desk.h"
#include "core/script/guest/board.h"
#include "core/script/guest/sheet.h"
#include "core/session/session.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace vivarium::test {

class BoardTest : public QObject {
    Q_OBJECT

    static World smallWorld(Random& random, const Rule& rule)
    {
        const Pattern soup = randomSoup(random, {-4, -4, 8, 8}, rule.stateCount());
        return {fittedTo(soup, rule), rule, random.between(0, 3)};
    }

    static Cell anyCell(Random& random, const Rule& rule)
    {
        const Rect area = rule.topology().area().intersected({-6, -6, 12, 12});
        const auto within = [&](std::int64_t length) { return random.between(0, static_cast<int>(length) - 1); };
        return {area.topLeft() + Point{within(area.width), within(area.height)},
                static_cast<State>(within(rule.stateCount()))};
    }

private slots:
    /// Its cells live in a pattern, in loose tiles and in an engine, and any order of calls has to keep them in step.
    void agreesWithANaiveWorldInAnyOrderOfCalls()
    {
        Random random(13);
        script::Board board;
        for (int round = 0; round < 33; ++round) {
            const Rule rule = randomWorld(random, allRuleKinds[round % allRuleKinds.size()],
                                          random.oneOf(std::array{GridKind::Unbounded, GridKind::Torus}), 20)
                                  .rule;
            World naive = smallWorld(random, rule);
            board.replace(naive);
            for (int call = 0; call < 40; ++call) {
                const int choice = random.between(0, 6);
                if (choice < 2 && naive.generation < 8) {
                    board.advance(choice + 1, {});
                    naive = naiveAdvance(naive, choice + 1);
                } else if (choice == 2) {
                    std::vector<Cell> cells(random.chance(20) ? 300 : 2);
                    for (Cell& cell : cells) {
                        cell = anyCell(random, rule);
                        board.set(cell.position, cell.state);
                    }
                    naive.pattern = naive.pattern.withCells(cells);
                } else if (choice == 3) {
                    for (int peeks = random.between(1, 8); peeks > 0; --peeks) {
                        const Point position = anyCell(random, rule).position;
                        QCOMPARE(board.at(position), naive.pattern.at(position));
                    }
                } else if (choice == 4) {
                    QVERIFY(board.population() == naive.pattern.population());
                    QVERIFY(board.bounds() == naive.pattern.bounds());
                } else if (choice == 5) {
                    QVERIFY(board.world() == naive);
                } else {
                    naive = smallWorld(random, rule);
                    board.replace(naive);
                }
            }
            QVERIFY(board.world() == naive);
        }
    }

    /// On the way it changes engines, by the clock.
    void manyShortRunsAreOneLongOne()
    {
        const World acorn = readPattern("bo$3bo$2o2b3o!")->file.world;
        script::Board board(acorn);
        for (int call = 0; call < 200; ++call) {
            board.advance(500, {});
            board.set({0, 1'000'000}, 1); // It dies at once.
        }
        board.advance(1, {});
        QVERIFY(board.population() == 633);
        QVERIFY(board.world() == advanced(acorn, 100'001).value());
    }

    void contentsCrossOverWholeAndThenOnlyAsTheyChange()
    {
        Random random(5);
        script::ContentsPacker sender;
        script::ContentsPacker receiver;
        script::Contents contents;
        DocumentState& state = contents.handover.state;
        state.world = randomWorld(random, RuleKind::Generations, GridKind::Unbounded);
        state.world.pattern = randomSoup(random, {-300, -300, 600, 600}, state.world.rule.stateCount());
        state.selection = Pattern::filled(Rect{-7, 3, coordinateLimit / 2, 9});
        state.metadata = {"Name", "", {"One", ""}};
        contents.handover.runStart = state.world;
        const QByteArray whole = sender.pack(1, contents);
        const script::Contents first = receiver.unpack(1, whole).value();
        QVERIFY(first.handover.state == state);

        state.world.pattern = state.world.pattern.withCells(std::array{Cell{{1'000'000, 5}}});
        state.world.generation = powerOfTwo(100);
        const QByteArray change = sender.pack(1, contents);
        const script::Contents second = receiver.unpack(1, change).value();
        QVERIFY(second.handover.state == state);
        QVERIFY(second.handover.runStart == first.handover.state.world);
        QCOMPARE_LT(change.size(), whole.size() / 20);
        QVERIFY(!script::ContentsPacker().unpack(1, whole.left(whole.size() / 2)));
    }

    void aLoanIsOneEntryAndARunInItIsARun()
    {
        const World blinker{Pattern::filled(Rect{0, 0, 3, 1}), {}, 0};
        Session session(PatternFile{blinker});
        const auto lend = [&session](const std::vector<std::function<void(script::Sheet&)>>& steps) {
            session.beginLoan(QStringLiteral("Script"));
            script::Sheet sheet({session.handover()});
            for (const auto& step : steps) {
                step(sheet);
                session.takeOver(sheet.contents().handover);
                sheet.markAsPublished();
            }
            return session.endLoan(true);
        };
        const auto run = [](script::Sheet& sheet) { sheet.advance(3, {}); };
        const auto draw = [](script::Sheet& sheet) { sheet.setCell({9, 9}, 1); };

        QVERIFY(lend({run, run, run}));
        QCOMPARE(session.history().size(), 2U);
        QVERIFY(session.state().world == naiveAdvance(blinker, 9));
        QVERIFY(!session.isModified());

        QVERIFY(lend({draw, run}));
        QCOMPARE(session.history().size(), 3U);
        QVERIFY(session.isModified());
        QVERIFY(lend({[](script::Sheet& sheet) { sheet.reset(); }}));
        QVERIFY(session.state().world == blinker);

        QVERIFY(!lend({draw, [](script::Sheet& sheet) { sheet.setCell({9, 9}, 0); }}));
        QCOMPARE(session.history().size(), 4U);
        QVERIFY(!session.isModified());
    }
};

VIVARIUM_TEST(BoardTest)

} // namespace vivarium::test

#include "board_test.moc"
