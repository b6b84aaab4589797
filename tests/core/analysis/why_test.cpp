#include "core/analysis/first_change.h"
#include "core/session/explaining.h"
#include "core/session/lesson.h"
#include "tests/core/analysis/specimens.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace vivarium::specimens {

using namespace Qt::StringLiterals;

class WhyTest : public QObject {
    Q_OBJECT

    static QString sentence(const World& world, Point cell)
    {
        return reasonInWords(Explainer(world.rule).explain(world.pattern, world.generation, cell), world.rule);
    }

    static QString mistakeIn(const QByteArray& step)
    {
        const Result<Lesson> lesson = readLesson(R"({"title": "T", "steps": [)" + step + "]}", u"en"_s);
        return lesson ? QString() : QString::fromStdString(lesson.error().message.english());
    }

private slots:
    void everyFateIsTheNaiveSteppersAndOnlyTheNeighbourhoodDecidesIt()
    {
        QVERIFY(rc::check([] {
            test::Random random(*rc::gen::arbitrary<std::uint64_t>());
            World world =
                test::randomWorld(random, random.oneOf(test::allRuleKinds), random.oneOf(test::allGridKinds), 12);
            const Pattern next = test::naiveAdvance(world, 1).pattern;
            const Rect area =
                toRect(world.pattern.bounds().value_or(BigRect{}))->grown(1).intersected(world.rule.topology().area());
            const Explainer explainer(world.rule);
            for (int trial = 0; trial < 40 && !area.isEmpty(); ++trial) {
                const Point cell = area.topLeft() + Point{random.between(0, static_cast<int>(area.width) - 1),
                                                          random.between(0, static_cast<int>(area.height) - 1)};
                const Reason reason = explainer.explain(world.pattern, world.generation, cell);
                RC_ASSERT(reason.next == next.at(cell));
                std::vector<Cell> near{{cell, reason.now}};
                for (const Point neighbour : reason.neighbourhood)
                    near.push_back({neighbour, world.pattern.at(neighbour)});
                RC_ASSERT(explainer.explain(Pattern::fromCells(near), world.generation, cell).next == reason.next);
            }
        }));
    }

    void eachFamilyHasItsSentence()
    {
        QCOMPARE(sentence(worldOf("3o!"), {1, 1}), u"3 live neighbours: it is born."_s);
        QCOMPARE(sentence(worldOf("3o!"), {0, 0}), u"1 live neighbour, too few: it dies."_s);
        QCOMPARE(sentence(worldOf("3o$3o!"), {1, 0}), u"5 live neighbours, too many: it dies."_s);
        QCOMPARE(sentence(worldOf("ACE$B!", "LifeHistory"), {1, 0}), u"2 live neighbours: it survives."_s);
        QVERIFY(sentence(worldOf("3A$F!", "LifeHistory"), {1, 0})
                    .startsWith(u"With its neighbours in these states: it goes to state 2"));
        QCOMPARE(sentence(worldOf("2o!", "B2-a/S12"), {0, 1}),
                 u"2 live neighbours, in this arrangement: it stays dead."_s);
        QCOMPARE(sentence(worldOf("AB!", "/2/3"), {0, 0}), u"0 live neighbours: it starts to die."_s);
        QVERIFY(sentence(worldOf("AB!", "/2/3"), {1, 0}).contains(u"gone next"));
    }

    void aTableNamesTheLineThatMatched()
    {
        const test::Scratch scratch;
        scratch.write(u"Spread.rule"_s, "@RULE Spread\n"_ba + test::spreadingTable);
        const World world = readPatternFile(scratch.write(u"a.rle"_s, "x = 1, y = 1, rule = Spread\nA!").toStdString())
                                .value()
                                .file.world;
        QCOMPARE(sentence(world, {1, 0}), u"Line 6 of the table matches, “0,1,0,0,0,1”: it goes to state 1."_s);
        QVERIFY(sentence(world, {0, 0}).startsWith(u"Line 7 "));
        QCOMPARE(sentence(world, {1, 1}), u"No line of the table matches: it stays in state 0."_s);
    }

    void aCountingRuleIsSaidInWords()
    {
        const auto words = [](const char* rule) { return ruleInWords(parseRule(rule).value()); };
        QCOMPARE(words("B3/S23"),
                 u"Each cell counts how many of its 8 neighbours are alive. A dead cell is born if its count is 3. "
                 "A live cell survives if its count is 2 or 3, and otherwise dies."_s);
        QVERIFY(words("B3678/S34678").contains(u"is 3 or 6 to 8.") && words("B2/S").contains(u"No live cell survives"));
        QVERIFY(words("B2/S34H").contains(u"its 6 neighbours"));
        const QString bosco = words("R5,C0,M1,S34..58,B34..45,NM");
        QVERIFY(bosco.contains(u"its 120 neighbours") && bosco.contains(u"counts itself") &&
                bosco.contains(u"34 to 58"));
    }

    void dieHardIsGoneAtGeneration130()
    {
        QCOMPARE(generationOfExtinction(worldOf("6bo$2o$bo3b3o!"), 100'000).value(), 130);
        QCOMPARE(generationOfExtinction(worldOf("6.A$2A$.A3.3A!", "LifeHistory"), 131).value(), 130);
    }

    void aFaultyLessonSaysWhere()
    {
        QCOMPARE(mistakeIn(R"({"text": "a"})"), QString());
        QCOMPARE(mistakeIn(R"({"text": "a"}, {"text": "b", "goal": {"perod": 2}})"),
                 u"Step 2: There is no field \"perod\"."_s);
        QVERIFY(mistakeIn(R"({"text": "a", "goal": {"period": "2"}})").contains(u"wrong kind"));
        QVERIFY(mistakeIn(R"({"text": "a", "goal": {"is": "ship"}})").contains(u"\"ship\""));
        QVERIFY(mistakeIn(R"({"text": "a", "library": "nothing"})").contains(u"no built-in pattern"));
        QVERIFY(mistakeIn("\n\n{\"text\": }").startsWith(u"Line 3 "));
    }

    void everyLessonIsInEveryLanguage()
    {
        QCOMPARE(builtInLessonFiles().size(), 8);
        for (const QString& file : builtInLessonFiles()) {
            const Lesson english = readLessonFile(file, u"en"_s).value();
            for (const QString& language : {u"de"_s, u"es"_s}) {
                const Lesson other = readLessonFile(file, language).value();
                QVERIFY(other.title != english.title);
                for (int step = 0; step < other.steps.size(); ++step)
                    QVERIFY(other.steps[step].text != english.steps[step].text &&
                            other.steps[step].praise != english.steps[step].praise);
            }
        }
    }
};

VIVARIUM_TEST(WhyTest)

} // namespace vivarium::specimens

#include "why_test.moc"
