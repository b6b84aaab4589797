#include "tests/support/cli_process.h"
#include "tests/support/long_search.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace vivarium::test;
using namespace Qt::StringLiterals;

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    static constexpr auto gun =
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

    static QJsonObject answer(const QString& command, const QByteArray& runs)
    {
        return runCli({command, u"-"_s, u"--json"_s}, runs).json();
    }

private slots:
    void identifiesASpaceship()
    {
        const QJsonObject glider = answer(u"identify"_s, "3o$o$bo!");
        QCOMPARE(glider[u"kind"].toString(), u"spaceship"_s);
        QCOMPARE(glider[u"period"].toInt(), 4);
        QCOMPARE(glider[u"dx"].toInt(), -1);
        QCOMPARE(glider[u"dy"].toInt(), -1);
        QCOMPARE(glider[u"name"].toString(), u"Glider"_s);
        QCOMPARE(glider[u"apgcode"].toString(), u"xq4_153"_s);
        QCOMPARE(glider[u"speed"].toString(), u"c/4 diagonal"_s);
        QCOMPARE(glider[u"mod"].toInt(), 2);
        QCOMPARE(glider[u"bounds"][u"width"].toString(), u"3"_s);
        QCOMPARE(glider[u"minRule"].toString(), u"B3/S23"_s);
        QCOMPARE(glider[u"maxRule"].toString(), u"B3678/S0235678"_s);
        QCOMPARE(answer(u"identify"_s, "3o!")[u"volatility"].toDouble(), 0.8);
    }

    void leavesNullWhatAPatternLacks()
    {
        const QJsonObject pair = answer(u"identify"_s, "2o!");
        QCOMPARE(pair[u"kind"].toString(), u"dies"_s);
        for (const QString& field : {u"period"_s, u"dx"_s, u"dy"_s, u"name"_s, u"apgcode"_s, u"mod"_s, u"volatility"_s,
                                     u"bounds"_s, u"minRule"_s, u"maxRule"_s, u"limitMetAfter"_s})
            QVERIFY2(pair[field].isNull(), qPrintable(field));
    }

    void saysWhatAGunFires()
    {
        const QByteArray text = runCli({u"identify"_s, u"-"_s}, gun).output.simplified();
        QVERIFY(text.startsWith("Gun of period 30 Name: Gosper glider gun"));
        QVERIFY(text.contains("Fires towards: south-east") && text.contains("Bounding box: 36 × 9"));
        QVERIFY(text.endsWith("Fires in each period: 1 Glider xq4_153"));
    }

    void saysHowToGoPastItsLimit()
    {
        const CliOutcome stopped = runCli({u"identify"_s, u"-"_s, u"--json"_s}, fuseBesideSlab());
        QCOMPARE(stopped.exitCode, 0);
        QVERIFY(stopped.json()[u"limitMetAfter"].toInt() > 0 && stopped.errors.contains(u"--effort 10"));
        const CliOutcome further = runCli({u"identify"_s, u"-"_s, u"--json"_s, u"--effort=10"_s}, fuseBesideSlab());
        QCOMPARE(further.json()[u"onset"].toInt(), 200);
        QCOMPARE(runCli({u"identify"_s, u"-"_s, u"--effort=0"_s}, "o!").exitCode, 2);
    }

    void namesWhatTheRPentominoLeaves()
    {
        const QJsonObject census = answer(u"census"_s, "b2o$2o$bo!");
        QCOMPARE(census[u"lifespan"].toInt(), 1103);
        QStringList rows;
        const QJsonArray objects = census[u"objects"].toArray();
        for (const auto& object : objects)
            rows.append(u"%1 %2"_s.arg(object[u"count"].toInt()).arg(object[u"name"].toString()));
        QCOMPARE(rows.join(u", "), u"8 Block, 6 Glider, 4 Beehive, 4 Blinker, 1 Boat, 1 Loaf, 1 Ship"_s);
    }

    void failsWithACause()
    {
        const CliOutcome unsettled = runCli({u"census"_s, u"-"_s, u"--json"_s}, gun);
        QCOMPARE(unsettled.exitCode, 1);
        QVERIFY(unsettled.output.isEmpty());
        QVERIFY(unsettled.errors.contains(u"never settles"));
        QCOMPARE(runCli({u"identify"_s, u"-"_s}, "Not a pattern.").exitCode, 1);
        QCOMPARE(runCli({u"census"_s}).exitCode, 2);
    }
};

VIVARIUM_TEST(AnalysisCommandsTest)

#include "analysis_commands_test.moc"
