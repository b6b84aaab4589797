#include "tests/support/cli_process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class FindCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void listsMatchesWithOrientationAndPhase()
    {
        // A glider one generation on, one turned round, and one that a cell touches.
        const QString file =
            m_scratch.write(u"a.rle"_s, "#CXRLE Pos=-5,2\nx = 24, y = 4\nobo7b3o8bo$b2o7bo11bo$bo9bo8b3o$23bo!");
        const QJsonObject answer = runCli({u"find"_s, file, u"-"_s, u"--json"_s}, "bo$2bo$3o!").json();
        QStringList matches;
        for (const QJsonValue match : answer[u"matches"].toArray()) {
            matches << u"%1 %2 %3 %4"_s
                           .arg(match[u"x"].toString(), match[u"y"].toString(), match[u"orientation"].toString())
                           .arg(match[u"phase"].toInt());
        }
        QCOMPARE(matches, QStringList({u"-5 2 identity 1"_s, u"5 2 rotate180 0"_s}));
        QCOMPARE(answer[u"count"].toString(), u"2"_s);
        QCOMPARE(answer[u"period"].toInt(), 4);

        const CliOutcome none = runCli({u"find"_s, file, u"-"_s}, "2o$2o!");
        QCOMPARE(none.exitCode, 0);
        QCOMPARE(none.output, "Matches: 0\n");
        QCOMPARE(runCli({u"find"_s, file, u"-"_s}, "x = 0, y = 0\n!").exitCode, 1);
        QCOMPARE(runCli({u"find"_s, u"-"_s, u"-"_s}).exitCode, 2);
    }

    void scriptsFindReplaceAndCompare()
    {
        const QString script = m_scratch.write(u"a.lua"_s, R"(
            local g, vivarium = golly(), require 'vivarium'
            local blinker, block = g.parse('3o!'), g.parse('2o$2o!')
            g.putcells(g.parse('3o7bo$10bo$10bo9b3o!'))
            local before = g.getcells(g.getrect())
            local second = vivarium.find(blinker)[2]
            print(second.x, second.y, second.height, second.orientation, second.phase)
            print(vivarium.replace(blinker, {}, 10, 0), vivarium.replace(blinker, {}, 10, 0))
            local change = vivarium.compare(g.transform(before, 7, 0))
            print(change.dx, change.dy, change.here, change.there, #change.places, change.places[1].x)
            print(vivarium.replace(blinker, block), #vivarium.find(block), g.getpop()))");
        const CliOutcome outcome = runCli({u"script"_s, script});
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(outcome.output.simplified(), "10 0 3 identity 1 1 0 -7 0 0 3 1 10 2 2 8");
    }
};

VIVARIUM_TEST(FindCommandTest)

} // namespace vivarium::test

#include "find_command_test.moc"
