// After random edits, runs and rule changes, each way out of a document and back gives the same world.

#include "core/editing/floating.h"
#include "core/editing/placing.h"
#include "core/editing/selection.h"
#include "core/formats/formats.h"
#include "core/pattern/transform.h"
#include "core/rules/tables/rule_file.h"
#include "core/session/document.h"
#include "core/session/recovery/recovery_file.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

namespace vivarium::test {

class NothingLostTest : public QObject {
    Q_OBJECT

    /// Under a name of its own, or one that means something else without its text.
    static Rule anyTable(Random& random)
    {
        const int states = random.between(2, 5);
        std::string text =
            "@TABLE\nn_states:" + std::to_string(states) + "\nneighborhood:hexagonal\nsymmetries:permute\n";
        for (int line = 0; line < 30; ++line) {
            text += std::to_string(random.between(0, states - 1)) + ",1";
            for (int cell = 0; cell < 6; ++cell)
                text += "," + std::to_string(random.chance(50) ? 0 : random.between(0, states - 1));
            text += "\n";
        }
        return parseRuleFile(random.oneOf(std::array{"Mine", "WireWorld", "Coral", "Langtons-Loops"}), text).value();
    }

    static Rule anyRule(Random& random, RuleKind kind, GridKind grid)
    {
        Rule rule = randomRule(random, kind);
        if (kind == RuleKind::Tree) {
            const char* named = random.oneOf(std::array{"LifeHistory", "B2/S34HHistory", "WireWorld"});
            rule = random.chance(60) ? anyTable(random) : parseRule(named).value();
        }
        const Result<Rule> wanted = ruleOnGrid(rule, randomTopology(random, grid, 24));
        // By way of its text, since users cannot make a grid that has no spelling.
        const Rule placed = wanted.value_or(*ruleOnGrid(rule, {Topology::Shape::Torus, 20, 20}));
        return rule.withTopology(parseRule(Rule().withTopology(placed.topology()).text()).value().topology());
    }

    static void act(Document& document, Random& random)
    {
        const Point at{random.between(-9, 9), random.between(-9, 9)};
        const Pattern soup = randomSoup(random, {at.x, at.y, 7, 6}, 5);
        const int choice = random.between(0, 6);
        if (choice == 0) {
            document.advance(random.between(1, 4));
        } else if (choice == 1) {
            const Rule rule = anyRule(random, random.oneOf(allRuleKinds), random.oneOf(allGridKinds));
            document.edit(edits::changeRule(rule));
        } else if (choice == 2) {
            document.edit(edits::floatCells({}, {soup}, at, PasteMode::Xor));
            document.edit(edits::advancePiece(1));
        } else if (choice == 3) {
            const char* comment = random.oneOf(std::array{"@RULE Mine", "@RULE WireWorld", "x = 1, y = 1", "note"});
            document.setMetadata({}, {"Name", "", {comment, "@TABLE"}});
        } else if (choice == 4) {
            document.undo();
        } else {
            document.paint({}, [soup](const World&) { return soup.cells(); });
            document.endStroke();
        }
    }

    static void assertSame(const World& back, const World& world)
    {
        QVERIFY(back.pattern == world.pattern);
        QVERIFY(back.rule.text() == world.rule.text());
        QVERIFY(naiveAdvance(back, 10).pattern == naiveAdvance(world, 10).pattern);
    }

    static void checkEachWayBack(const DocumentState& state)
    {
        const World& world = state.world;
        const Scratch folder;
        const ReadOptions options{.ruleFolders = defaultRuleFolders()};
        for (const char* name : {"a.rle", "a.mc.gz", "a.cells", "a.lif"}) {
            const PatternFile file{world, state.metadata};
            if (!lossesIn(*formatForSaving(name), file).empty())
                continue;
            QVERIFY(writePatternFile(file, folder.path(QString::fromUtf8(name))).has_value());
            const LoadedFile back = readPatternFile(folder.path(QString::fromUtf8(name)), options).value();
            assertSame(back.file.world, world);
            QVERIFY(back.file.metadata == state.metadata);
            QVERIFY(back.omissions.empty() && back.warnings.empty());
        }

        if (const std::optional<Rect> box = boxOf(world.pattern); box && !box->isEmpty()) {
            const PatternFile copy = excerptOf(withSelected(state, wholeMask(world), Selecting::Replace));
            const World text = readPattern(writeLossless(copy, "rle").value(), options).value().file.world;
            QVERIFY(text.pattern == copy.world.pattern);
            const DocumentState empty{{{}, text.rule, text.generation}};
            assertSame(stamped(empty, cellsUnder(text.rule, text), centreOf(*box)).value().world, world);
        }

        const QString recovery = folder.name(QStringLiteral("1.recovery"));
        QVERIFY(writeRecoveryFile({{}, {}, 0, state.metadata, world, world, world}, recovery).has_value());
        assertSame(readRecoveryFile(recovery).value().latest, world);
    }

private slots:
    void savingPastingAndRecoveringGiveTheSameWorld()
    {
        Random random(10);
        for (const RuleKind kind : allRuleKinds) {
            for (const GridKind grid : allGridKinds) {
                const Rule rule = anyRule(random, kind, grid);
                Document document({randomWorld(random, rule, 16)}, {}, {});
                for (int round = 0; round < 3; ++round) {
                    for (int action = 0; action < round * 2; ++action)
                        act(document, random);
                    waitUntilSettled(document);
                    checkEachWayBack(document.state());
                    QVERIFY2(!QTest::currentTestFailed(), document.rule().text().c_str());
                }
            }
        }
    }
};

VIVARIUM_TEST(NothingLostTest)

} // namespace vivarium::test

#include "nothing_lost_test.moc"
