#include "tests/support/cli_process.h"
#include "tests/support/environment.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace vivarium::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto gliderRle = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
constexpr auto gunRle = "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                        "10bo5bo7bo$11bo3bo$12b2o!\n";
/// Under Seeds this grows for ever, and chaotically.
constexpr auto explosionRle = "x = 4, y = 4, rule = B2/S\n2obo$o2bo$b2o$obo!\n";

CliOutcome runLine(const QString& line, const QByteArray& input = {})
{
    return runCli(QProcess::splitCommand(line), input);
}

QByteArray contentsOfFile(const QString& fileName)
{
    QFile file(fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir::setCurrent(m_folder->path()));
    }

    void cleanup() { QVERIFY(QDir::setCurrent(QDir::tempPath())); }

    void helpHasExamples()
    {
        for (const QString& line : {u"--help"_s, u"run --help"_s}) {
            const CliOutcome outcome = runLine(line);
            QCOMPARE(outcome.exitCode, 0);
            QVERIFY(outcome.output.contains("--engine"));
            QVERIFY(outcome.output.contains("Examples:\n  vivarium-cli run "));
        }
        QVERIFY(runLine(u"--version"_s).output.startsWith("vivarium-cli "));
    }

    void exitCodes_data()
    {
        QTest::addColumn<int>("exitCode");
        for (const char* line : {"", "fly", "run", "run a b", "run - --fast", "run - -g", "run - -g 1.5", "run - -g -1",
                                 "run - --engine warp", "run - --threads 0", "run - --memory lots", "run - -o out.png",
                                 "convert -", "convert - out"})
            QTest::newRow(line) << 2;
        for (const char* line : {"run missing.rle", "run .", "run - --rule B9", "convert - nowhere/out.rle",
                                 "run - --engine hashlife --rule R5,C0,M1,S34..58,B34..45,NM"})
            QTest::newRow(line) << 1;
    }

    void exitCodes()
    {
        QFETCH(int, exitCode);
        const CliOutcome outcome = runLine(QString::fromUtf8(QTest::currentDataTag()), gliderRle);
        QCOMPARE(outcome.exitCode, exitCode);
        QCOMPARE(outcome.output, QByteArray());
        QVERIFY(outcome.errors.startsWith(u"vivarium-cli: "));
        QVERIFY(QDir().isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void jsonHasItsFields()
    {
        const CliOutcome outcome = runLine(u"run - -g 4e3 --engine tiles --json"_s, gliderRle);
        QCOMPARE(outcome.errors, QString());
        QJsonObject answer = outcome.json();
        QVERIFY(answer.take(u"seconds").isDouble());
        QCOMPARE(answer, QJsonDocument::fromJson(R"({"rule": "B3/S23", "generation": "4000", "population": "5",
            "bounds": {"x": "1000", "y": "1000", "width": "3", "height": "3"}, "engine": "tiles", "output": null, "warnings": []})")
                             .object());
        QVERIFY(runLine(u"run - -g 1 --json"_s, "x = 1, y = 1\no!").json().value(u"bounds").isNull());
    }

    void numbersPassSixtyFourBits()
    {
        const QJsonObject answer = runLine(u"run - -g 2^64 --json -o far.mc"_s, gunRle).json();
        QCOMPARE(answer[u"population"].toString(), u"3074457345618258644"_s);
        const QJsonObject again = runLine(u"run far.mc --json"_s).json();
        QCOMPARE(again[u"generation"].toString(), u"18446744073709551616"_s);
        QCOMPARE(again[u"population"], answer[u"population"]);
        QCOMPARE(again[u"bounds"], answer[u"bounds"]);
    }

    void writesTheResult()
    {
        QVERIFY(runLine(u"run - -g 4 -o out.rle"_s, gliderRle).output.contains("Population: 5\n"));
        QCOMPARE(contentsOfFile(u"out.rle"_s), "#CXRLE Pos=1,1 Gen=4\n"_ba + gliderRle);
    }

    void ruleReplacesAnUnknownOne()
    {
        const CliOutcome outcome = runLine(u"run - --rule 23/36:T8 --json"_s, "x = 3, y = 1, rule = Lost\n3o!");
        QCOMPARE(outcome.json().value(u"rule").toString(), u"B36/S23:T8,8"_s);
    }

#ifdef Q_OS_LINUX
    void oneGollyDoesNotHideAnothersRules()
    {
        if (!QFileInfo::exists(u"/usr/share/golly/Rules/Langtons-Loops.rule"_s))
            QSKIP("Golly is not installed");
        const Scratch data;
        data.write(u"golly/Rules/Spread.rule"_s, QByteArray("@RULE Spread\n") + spreadingTable);
        const auto named = withVariable("XDG_DATA_HOME", QFile::encodeName(data.name({})));
        const QString line = u"run - -g 5 --json"_s;
        QCOMPARE(runLine(line, "x = 1, y = 1, rule = Spread\nA!").json()[u"population"].toString(), u"37"_s);
        QCOMPARE(runLine(line, "x = 1, y = 1, rule = Langtons-Loops\nA!").exitCode, 0);
    }
#endif

    void convertSaysWhatIsLost()
    {
        const CliOutcome outcome = runLine(u"convert - out.cells"_s, "x = 2, y = 1, rule = B36/S23\n2o!");
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.errors.contains(u"cannot hold the rule."));
        QCOMPARE(contentsOfFile(u"out.cells"_s), "OO\n");
    }

    void textFromAFileCannotDriveTheTerminal()
    {
        const CliOutcome outcome = runLine(u"run -"_s, "x = 1, y = 1, rule = \x1B[2Jx\no!");
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(!outcome.errors.contains(u'\x1B'));
    }

    void anExplosionStopsAtTheBudget()
    {
        for (const QString& engine : {u""_s, u"--engine tiles"_s, u"--engine hashlife"_s}) {
            const CliOutcome outcome = runLine(u"run - -g 1e9 --memory 1 "_s + engine, explosionRle);
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.errors.contains(u"1 MB"), qPrintable(outcome.errors));
        }
    }

    void theInputIsNotReplacedByLess_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("loss");
        const QByteArray highLife = "#Life 1.05\n#D my notes\n#R 23/36\n#P 0 0\n.**\n**.\n.*.\n";
        QTest::newRow("format") << "run a.lif -o a.lif" << highLife << "the comments";
        QTest::newRow("convert") << "convert a.lif ./a.lif" << highLife << "the rule";
        QTest::newRow("states") << "run a.rle --rule Life -o a.rle" << "x = 2, y = 1, rule = /2/3\nAB!"_ba << "states";
        QTest::newRow("grid") << "run a.rle --rule Life:T2 -o a.rle" << QByteArray(gliderRle) << "outside the grid";
        QTest::newRow("post") << "run a.rle -g 1 -o a.rle" << "Look:\n"_ba + gliderRle << "text around";
    }

    void theInputIsNotReplacedByLess()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, text);
        QFETCH(QString, loss);
        QFile file(line.section(u' ', 1, 1));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0);
        file.close();
        const CliOutcome refused = runLine(line);
        QCOMPARE(refused.exitCode, 1);
        QVERIFY2(refused.errors.contains(loss) && refused.errors.contains(u"--force"), qPrintable(refused.errors));
        QCOMPARE(contentsOfFile(file.fileName()), text);
        QCOMPARE(runLine(line + u" --force"_s).exitCode, 0);
        QVERIFY(contentsOfFile(file.fileName()) != text);
    }

    void ctrlCWritesTheGenerationReachedAndReplacesNoFile_data()
    {
        QTest::addColumn<QString>("written");
        QTest::newRow("new") << "out.rle";
        QTest::newRow("existing") << "out-interrupted.rle";
    }

    void ctrlCWritesTheGenerationReachedAndReplacesNoFile()
    {
#ifdef Q_OS_LINUX
        QFETCH(QString, written);
        const bool exists = written != u"out.rle";
        if (exists)
            QCOMPARE(runLine(u"convert - out.rle"_s, gliderRle).exitCode, 0);
        QProcess process;
        process.start(cliProgram(), QProcess::splitCommand(u"run - -g 1e9 --json -o out.rle"_s));
        process.write(explosionRle);
        process.closeWriteChannel();
        const auto catchesSigint = [&] {
            const QByteArray status = contentsOfFile(u"/proc/%1/status"_s.arg(process.processId()));
            return (status.mid(status.indexOf("SigCgt:") + 8, 16).toULongLong(nullptr, 16) >> (SIGINT - 1) & 1) != 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(catchesSigint(), 30'000);
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);

        const QJsonObject reached = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        QCOMPARE(reached[u"warnings"].toArray().size(), exists ? 2 : 1);
        QCOMPARE(reached[u"output"].toString(), written);
        QVERIFY(!exists || (contentsOfFile(u"out.rle"_s) == gliderRle &&
                            process.readAllStandardError().contains(written.toUtf8())));
        const QString line = u"run - -o direct.rle -g "_s + reached[u"generation"].toString();
        QCOMPARE(runLine(line, explosionRle).exitCode, 0);
        QCOMPARE(contentsOfFile(written), contentsOfFile(u"direct.rle"_s));
#else
        QSKIP("This needs signals and /proc.");
#endif
    }

    void aFailedWriteLeavesTheOldFile()
    {
#ifdef Q_OS_LINUX
        QCOMPARE(runLine(u"convert - out.rle"_s, gliderRle).exitCode, 0);
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit tenBytes{10, 10};
            setrlimit(RLIMIT_FSIZE, &tenBytes);
        });
        process.start(cliProgram(), QProcess::splitCommand(u"run out.rle -g 4 -o out.rle"_s));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(contentsOfFile(u"out.rle"_s), gliderRle);
        QCOMPARE(QDir().entryList(QDir::Files | QDir::Hidden), QStringList{u"out.rle"_s});
#else
        QSKIP("This needs a limit on file size.");
#endif
    }

    void aKillWhileSavingLeavesAWholeFile()
    {
        const QByteArray large = "x = 2000, y = 2000\n" + ("ob"_ba.repeated(1000) + "$\n").repeated(2000) + "!";
        QCOMPARE(runLine(u"convert - new.rle"_s, large).exitCode, 0);
        const QByteArray whole = contentsOfFile(u"new.rle"_s);
        // The new file has no name until it is whole.
        const auto bytesWrittenBy = [](const QProcess& process) {
            const QByteArray counts = contentsOfFile(u"/proc/%1/io"_s.arg(process.processId()));
            return counts.mid(counts.indexOf("wchar:") + 6).split('\n').first().toLongLong();
        };
        for (int quarters = 0; quarters <= 4; ++quarters) {
            QVERIFY(QDir(u"saves"_s).removeRecursively() && QDir().mkdir(u"saves"_s));
            QCOMPARE(runLine(u"convert - saves/out.rle"_s, gliderRle).exitCode, 0);
            const qint64 killAbove = whole.size() * quarters / 4 - (quarters == 4 ? 1 : 0);
            QProcess process;
            process.start(cliProgram(), QProcess::splitCommand(u"convert new.rle saves/out.rle"_s));
            while (bytesWrittenBy(process) <= killAbove && !process.waitForFinished(0)) {
            }
            process.kill();
            process.waitForFinished();
            const QByteArray left = contentsOfFile(u"saves/out.rle"_s);
            QVERIFY(left == gliderRle || left == whole);
        }
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

VIVARIUM_TEST(CommandLineTest)
#include "command_line_test.moc"
