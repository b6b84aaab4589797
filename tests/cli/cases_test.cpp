#include "tests/support/cases.h"
#include "tests/support/cli_process.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace vivarium::test;
using namespace Qt::StringLiterals;

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void matchGolly_data()
    {
        QTest::addColumn<Case>("row");
        QTest::addColumn<QString>("engine");
        for (const Case& row : allCases()) {
            for (const QString& engine : {u"auto"_s, u"tiles"_s, u"hashlife"_s}) {
                if (row.verdict != u"refuse" && (row.family != u"ltl" || engine != u"hashlife"))
                    QTest::newRow(qPrintable(row.name + u' ' + engine)) << row << engine;
            }
        }
    }

    void matchGolly()
    {
        QFETCH(Case, row);
        QFETCH(QString, engine);
        QCOMPARE(faultIn(row, engine), QString());
    }

    void refusalsNameTheirCause_data()
    {
        const QHash<QString, QString> causes{{u"bad-truncated.rle.gz"_s, u"ends early"_s},
                                             {u"bad-empty.rle"_s, u"is empty"_s},
                                             {u"bad-prose.txt"_s, u"No pattern"_s},
                                             {u"bad-web-page.rle"_s, u"No pattern"_s},
                                             {u"bad-binary.rle"_s, u"binary data"_s},
                                             {u"bad-unknown-rule.rle"_s, u"Marmalade"_s},
                                             {u"bad-rule-digit.rle"_s, u"9"_s},
                                             {u"bad-rule-letter.rle"_s, u"z"_s},
                                             {u"bad-rule-states.rle"_s, u"256"_s},
                                             {u"bad-rule-map.rle"_s, u"MAP"_s},
                                             {u"bad-rule-ltl.rle"_s, u"birth"_s},
                                             {u"bad-grid.rle"_s, u"A grid starts"_s},
                                             {u"bad-count-overflow.rle"_s, u"run count"_s},
                                             {u"bad-state-range.rle"_s, u"State 5"_s},
                                             {u"bad-forward-ref.mc"_s, u"Node 3 is used"_s},
                                             {u"bad-child-level.mc"_s, u"wrong size"_s},
                                             {u"bad-leaf-wide.mc"_s, u"wider"_s},
                                             {u"bad-life106-number.lif"_s, u"whole numbers"_s},
                                             {u"bad-mcell-game.mcl"_s, u"Cyclic CA"_s},
                                             {u"bad-table.rle"_s, u"Broken.rule"_s}};
        QTest::addColumn<Case>("row");
        QTest::addColumn<QString>("cause");
        for (const Case& row : allCases()) {
            if (row.verdict == u"refuse")
                QTest::newRow(qPrintable(row.name)) << row << causes.value(row.name, u"(not listed here)"_s);
        }
    }

    void refusalsNameTheirCause()
    {
        QFETCH(Case, row);
        QFETCH(QString, cause);
        const CliOutcome outcome = runCli({u"run"_s, row.path, u"--json"_s});
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.output, QByteArray());
        const QString message = outcome.errors.section(row.path, 1);
        QVERIFY2(message.contains(cause), qPrintable(message));
        const QString line = QRegularExpression(u"line \\d+"_s).match(row.what).captured();
        QVERIFY2(message.contains(line, Qt::CaseInsensitive), qPrintable(message));
    }
};

VIVARIUM_TEST(CasesTest)
#include "cases_test.moc"
