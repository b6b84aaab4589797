#include "core/engines/engines.h"
#include "core/rules/notations/hensel.h"
#include "core/rules/parse_rule.h"
#include "tests/support/bgolly.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace vivarium::test {

/// Holds the naive stepper and the CPU engines to bgolly, by the state and position of every cell.
class GollyAgreementTest : public QObject {
    Q_OBJECT

    static void compareWithBgolly(const World& world, int generations)
    {
        const QByteArray rule = QByteArray::fromStdString(world.rule.text());
        const auto expected = bgollyAdvance(world, generations);
        QVERIFY2(expected, rule + ": " + (expected ? QString() : expected.error()).toUtf8());
        QVERIFY2(naiveAdvance(world, generations).pattern == *expected, rule);
        for (const EngineKind kind : {EngineKind::Tiles, EngineKind::HashLife}) {
            if (kind == EngineKind::HashLife && std::holds_alternative<RangeRule>(world.rule.family()))
                continue;
            const auto engine = makeEngine(kind, {.threads = 1}).value();
            QVERIFY2(engine->load(world, nullptr) && engine->advance(generations, {}), rule);
            QVERIFY2(engine->snapshot() == *expected, rule + " on " + engineId(kind).data());
        }
    }

private slots:
    void initTestCase()
    {
        if (!hasBgolly())
            QSKIP("bgolly is not installed");
    }

    void everyFamilyOnEveryGrid_data()
    {
        QTest::addColumn<RuleKind>("ruleKind");
        QTest::addColumn<GridKind>("gridKind");
        for (const RuleKind rule : allRuleKinds) {
            for (const GridKind grid : allGridKinds) {
                // Golly 3.3 has no HROT, and Larger than Life only on these grids.
                const bool isPlain = grid == GridKind::Unbounded || grid == GridKind::Plane || grid == GridKind::Torus;
                if (rule != RuleKind::Hrot && rule <= RuleKind::Tree && (rule != RuleKind::LargerThanLife || isPlain))
                    QTest::addRow("rule %d grid %d", static_cast<int>(rule), static_cast<int>(grid)) << rule << grid;
            }
        }
    }

    void everyFamilyOnEveryGrid()
    {
        QFETCH(RuleKind, ruleKind);
        QFETCH(GridKind, gridKind);
        Random random((100 * static_cast<int>(ruleKind)) + static_cast<int>(gridKind));
        for (const int maxSide : {8, 70})
            compareWithBgolly(randomWorld(random, ruleKind, gridKind, maxSide), 5);
    }

    void chosenRules_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"MAPFmh+6GiA6IB+6OiA6ICAAQ", "MAPFmh+6GiA6IB+6OiA6ICAAQ/4", "MAPOXbjFA", "MAPOXbjFA/3",
              "B0123478/S01234678", "B013/S02V:T21,18", "B0124/S136H", "B03/S23:P21,18", "B3/S23:K20*+1,17",
              "B3/S23:K17,20*+1", "R2,C3,M1,S5..12,B0..7,NM:T31,20", "R3,C4,M0,S5..12,B0..6,NC:P31,20",
              "R4,C0,M1,S9..22,B10..16,NN", "Bugs:T3", "LifeHistory:C20,17", "WireWorld:S19"})
            QTest::newRow(text) << text;
    }

    void chosenRules()
    {
        QFETCH(QString, text);
        Random random(1);
        compareWithBgolly(randomWorld(random, parseRule(text.toStdString()).value(), 60), 7);
    }

    /// Random letters could hide a swap of two rare ones.
    void everyHenselLetter()
    {
        std::vector<Cell> cells;
        for (int square = 0; square < 512; ++square) {
            for (int bit = 0; bit < 9; ++bit) {
                if (((square >> bit) & 1) != 0)
                    cells.push_back({{(3 * (square % 32)) + (bit % 3), (3 * (square / 32)) + (bit / 3)}});
            }
        }
        for (std::size_t index = 0; index < henselLetters(4).size(); ++index) {
            std::string list;
            for (int count = 1; count <= 7; ++count) {
                if (index < henselLetters(count).size())
                    list += {static_cast<char>('0' + count), henselLetters(count)[index]};
            }
            compareWithBgolly({Pattern::fromCells(cells), parseRule('B' + list + "/S").value(), 0}, 1);
        }
    }
};

VIVARIUM_TEST(GollyAgreementTest)

} // namespace vivarium::test

#include "golly_agreement_test.moc"
