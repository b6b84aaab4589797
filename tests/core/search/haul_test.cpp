#include "core/rules/parse_rule.h"
#include "core/search/haul_file.h"
#include "core/search/haul_text.h"
#include "core/search/search.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace vivarium::test {

using namespace Qt::StringLiterals;

class HaulTest : public QObject {
    Q_OBJECT

    using Haul = search::Haul;

    /// As apgluxe writes it.
    static constexpr auto theirs =
        "testing\n@VERSION v5.43-ll2.5.7\n@MD5 25698854f7b24e530c7006cf82f81d1c\n"
        "@ROOT k_vivariumA\n@RULE b36s23\n@SYMMETRY D2_+1\n@NUM_SOUPS 20\n@NUM_OBJECTS 12\n\n"
        "@CENSUS TABLE\nxs4_33 9\nxp2_7 3\n\n@SAMPLE_SOUPIDS\nxs4_33 0 4 19\nxp2_7 4\n";

    static Haul searched(search::SoupRange range, int threads, const std::optional<Haul>& earlier = {})
    {
        const search::SearchPlan plan{Rule(), {}, "k_vivariumA", range};
        search::Search search(plan, earlier.value_or(plan.emptyHaul()), threads);
        while (!search.waitFor(std::chrono::seconds(1))) {
        }
        return search.haul();
    }

    static Haul covering(const std::string& root, search::SoupRange range)
    {
        Haul haul;
        haul.soups[root].add(range);
        return haul;
    }

    static QString refusal(const Result<void>& result)
    {
        return result ? QString() : QString::fromStdString(result.error().message.english());
    }

private slots:
    void aHaulDependsOnlyOnItsSoups()
    {
        const Haul whole = searched({0, 60}, 1);
        QCOMPARE(whole.soupCount(), 60);
        QVERIFY(searched({0, 60}, 3) == whole);

        Haul parts = searched({40, 50}, 1);
        QVERIFY(parts.add(searched({5, 20}, 2)));
        QCOMPARE(search::readHaul(search::writeHaul(parts)).value().soups.at("k_vivariumA").parts().size(), 2U);
        QVERIFY(searched({0, 60}, 2, parts) == whole);
    }

    void aStoppedSearchCountsOnlyWholeSoups()
    {
        const search::SearchPlan plan{Rule(), {}, "k_vivariumA"};
        search::Search search(plan, plan.emptyHaul(), 2);
        QTRY_VERIFY(search.soupCount() > 0);
        search.finish();
        const Haul stopped = search.haul();
        const search::SoupRange all{0, stopped.soups.at(plan.root).parts().back().end};
        QVERIFY(searched(all, 1, stopped) == searched(all, 1));
    }

    void readsApgluxesHaulHoweverItIsSaved()
    {
        const Haul haul = search::readHaul(theirs).value();
        QCOMPARE(haul.rule.name(), "B36/S23");
        QCOMPARE(haul.symmetry.name, "D2_+1");
        QCOMPARE(haul.soupCount(), 20);
        QCOMPARE(haul.finds.at("xs4_33").count, 9);
        QCOMPARE(haul.finds.at("xs4_33").samples.back().seed(), "k_vivariumA19");
        QVERIFY(search::readHaul(viewOf("\xEF\xBB\xBF" + QByteArray(theirs).replace("\n", " \t\r\n"))).value() == haul);
        QCOMPARE(search::writeHaul(haul), viewOf(QByteArray(theirs)
                                                     .replace("testing\n@VERSION v5.43-ll2.5.7", "@VERSION vivarium-1")
                                                     .replace("12\n", "12\n@RANGE k_vivariumA 0-19\n")));
    }

    void refusesADamagedHaulByItsCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        QTest::newRow("count") << "xp2_7 3" << "xp2_7 2" << "states 12 objects, but lists 11" << 0;
        QTest::newRow("number") << "xp2_7 3" << "xp2_7 3,000" << "3,000" << 12;
        QTest::newRow("twice") << "xp2_7 3" << "xs4_33 3" << "listed twice" << 12;
        QTest::newRow("root") << "k_vivariumA" << "k_other" << "@MD5" << 0;
        QTest::newRow("no rule") << "@RULE b36s23" << "" << "no @RULE" << 0;
        QTest::newRow("rule") << "b36s23" << "345/2/4" << "cannot be searched" << 5;
        QTest::newRow("symmetry") << "D2_+1" << "D3" << "no symmetry \"D3\"" << 6;
        QTest::newRow("ranges") << "12\n" << "12\n@RANGE k_vivariumA 0-29\n" << "ranges have 30" << 0;
        QTest::newRow("sample") << "4 19" << "4 20" << "k_vivariumA20" << 0;
        QTest::newRow("two hauls") << "xp2_7 4\n" << "xp2_7 4\n@ROOT k_b\n" << "second time" << 17;
    }

    void refusesADamagedHaulByItsCause()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const Result<Haul> haul = search::readHaul(QString(theirs).replace(from, to).toStdString());
        QVERIFY(!haul);
        const QString text = QString::fromStdString(haul.error().message.english());
        QVERIFY2(text.contains(cause), qPrintable(text));
        QTEST(static_cast<int>(haul.error().line), "line");
    }

    void everyKindOfRuleSurvivesTheText()
    {
        for (const char* rule : {"B2-a/S12", "B2/S34H", "B013/S012", "B1/S1V", "B/S", "W110"}) {
            const Haul haul = search::SearchPlan{parseRule(rule).value(), {}, "k_a"}.emptyHaul();
            QVERIFY2(search::readHaul(search::writeHaul(haul)).value() == haul, rule);
        }
    }

    void noSoupIsAddedTwice()
    {
        Haul haul = covering("k_a", {10, 130});
        QVERIFY(refusal(haul.add(covering("k_a", {100, 200}))).contains(u"100-129 of root k_a"));
        // The seed k_a125 belongs to both roots.
        QVERIFY(refusal(haul.add(covering("k_a1", {25, 26}))).contains(u"125-125 of root k_a"));
        QVERIFY(refusal(covering("k_a1", {0, 5}).add(haul)).contains(u"10-14 of root k_a"));
        QVERIFY(haul == covering("k_a", {10, 130}));
        QVERIFY(haul.add(covering("k_a1", {30, 900})));
        QVERIFY(haul.add(covering("k_a", {0, 10})));
        QCOMPARE(haul.soupCount(), 1000);
    }

    void haulsOfSeveralRootsKeepTheirSamples()
    {
        Haul haul = searched({0, 2}, 1);
        QVERIFY(haul.add(search::Searcher({Rule(), {}, "a:b"}, {}).search({3, 5})));
        QCOMPARE(haul.finds.at("xs4_33").samples.front().root, "a:b");
        QCOMPARE(haul.finds.at("xs4_33").samples.back().root, "k_vivariumA");
        QVERIFY(search::readHaul(search::writeHaul(haul)).value() == haul);
    }

    void aFileThatAnotherHasWrittenIsLeftAlone()
    {
        const Scratch scratch;
        search::HaulFile file(scratch.path(u"a.haul"_s));
        QVERIFY(file.save(covering("k_a", {0, 5})));
        QVERIFY(file.save(covering("k_a", {0, 9})));
        scratch.write(u"a.haul"_s, theirs);
        QVERIFY(!file.save(covering("k_a", {0, 20})));
        QCOMPARE(scratch.read(u"a.haul"_s), theirs);
    }
};

VIVARIUM_TEST(HaulTest)

} // namespace vivarium::test

#include "haul_test.moc"
