#include "core/script/functions/functions.h"
#include "core/script/places.h"
#include "tests/support/cli_process.h"
#include "tests/support/environment.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QStringEncoder>

#include <csignal>

using namespace vivarium::test;
using namespace Qt::StringLiterals;

class ScriptTest : public QObject {
    Q_OBJECT

    static QString dataFile(const QString& name)
    {
        return QStringLiteral(VIVARIUM_SOURCE_DIR "/tests/data/scripts/") + name;
    }

    static QString textOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static void inBothLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("Lua") << u"lua"_s;
        QTest::newRow("Python") << u"py"_s;
    }

    /// `body` starts on line 3. It is Python, and its lists become Lua's.
    QString writeScript(const QString& language, QString body) const
    {
        if (language == u"lua")
            body.replace(u'[', u'{').replace(u']', u'}');
        const QString head = language == u"lua" ? u"g = golly()\nvivarium = require 'vivarium'\n"_s
                                                : u"import golly as g\nimport vivarium\n"_s;
        return m_scratch.write(u"test."_s + language, (head + body + u'\n').toUtf8());
    }

    CliOutcome runBody(const QString& language, const QString& body, const QStringList& options = {}) const
    {
        return runCli(QStringList{u"script"_s, writeScript(language, body)} + options);
    }

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_scratch.name(u"data"_s).toUtf8());
        qputenv("XDG_CONFIG_HOME", m_scratch.name(u"config"_s).toUtf8());
        qputenv("LANGUAGE", "en");
#ifdef Q_OS_WIN
        if (vivarium::script::pythonProgram({}).isEmpty())
            QSKIP("Python is not installed");
#else
        // The one on the PATH may be a wrapper that takes half a second to start.
        if (QFileInfo::exists(u"/usr/bin/python3"_s))
            qputenv("VIVARIUM_PYTHON", "/usr/bin/python3");
#endif
    }

    void cleanupTestCase()
    {
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "LANGUAGE", "VIVARIUM_PYTHON"})
            qunsetenv(name);
    }

    void answersAsGollyDoes_data() { inBothLanguages(); }
    void answersAsGollyDoes()
    {
        QFETCH(QString, language);
        const CliOutcome outcome = runCli({u"script"_s, dataFile(u"calls."_s + language)});
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        QCOMPARE(QString::fromUtf8(outcome.output).split(u'\n'), textOf(dataFile(u"calls.tsv"_s)).split(u'\n'));
    }

    void leavesWhatGollyLeaves_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString& line : textOf(dataFile(u"expected.tsv"_s)).split(u'\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
    }
    void leavesWhatGollyLeaves()
    {
        QFETCH(QStringList, row);
        const bool isGollys = row[0].startsWith(u"golly:");
        QStringList arguments{u"script"_s, u"--json"_s, u"--answer"_s, row[11]};
        if (row[10] != u"-")
            arguments << dataFile(row[10]);
        arguments << (isGollys ? u"/usr/share/golly/"_s + row[0].mid(6) : dataFile(row[0]));
        if (!QFileInfo::exists(arguments.last()))
            QSKIP("Golly is not installed");
        const CliOutcome outcome = runCli(arguments << writeScript(u"lua"_s, u"g.show(g.hash(g.getrect()))"_s));
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));

        const QJsonObject report = outcome.json();
        QStringList got{report[u"population"].toString()};
        for (const char* side : {"x", "y", "width", "height"})
            got << report[u"bounds"][QLatin1StringView(side)].toString();
        got << report[u"generation"].toString() << report[u"rule"].toString() << outcome.errors.section(u'\n', -2, -2);
        QCOMPARE(got, row.mid(1, 8));
        if (!isGollys) {
            const QString shown = textOf(dataFile(u"shown/"_s + row[0].replace(u".lua"_s, u".txt"_s)));
            QVERIFY(!shown.isEmpty());
            QCOMPARE(outcome.errors.left(shown.size()), shown);
        }
    }

    void anErrorNamesItsCauseAndLine_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("cause");
        const std::initializer_list<std::array<const char*, 2>> rows{
            {"g.overlay('create 9 9')", "g.overlay: Vivarium lacks"},
            {"g.select([0, 0, 1 << 40, 1 << 40]); g.randfill(50)", "g.randfill: "},
            {"g.select([5, 5, 9223372036854775807, 1])", "too far"},
            {"g.transform([1 << 40, 0], 0, 0, 1 << 40, 0, 0, 1)", "too far"},
            {"g.parse('99999999999o')", "the limit is"},
            {"g.setcell(0, 0, 1); g.setstep(1 << 30); g.step()", "The step is longer"},
            {"g.setrule('W254'); g.setcell(0, 0, 1); g.run(1 << 14); g.getcells(g.getrect())", "the limit is"},
            {"g.addlayer(); g.dellayer(); g.setlayer(1)", "There is no layer 1"},
            {"vivarium.render('test.bmp')", "vivarium.render: "}};
        for (const auto& [call, cause] : rows) {
            for (const char* language : {"lua", "py"})
                QTest::addRow("%s %s", language, call)
                    << QString::fromUtf8(language) << QString::fromUtf8(call) << QString::fromUtf8(cause);
        }
    }
    void anErrorNamesItsCauseAndLine()
    {
        QFETCH(QString, language);
        QFETCH(QString, call);
        QFETCH(QString, cause);
        const CliOutcome outcome = runBody(language, call, {u"-o"_s, m_scratch.name(u"never.rle"_s)});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QVERIFY2(outcome.errors.contains(language == u"lua" ? u"test.lua:3:" : u"test.py\", line 3"),
                 qPrintable(outcome.errors));
        QVERIFY(!QFileInfo::exists(m_scratch.name(u"never.rle"_s)));
    }

    void filesOfBothLanguagesShareTheLayersAndTheAnswers()
    {
        m_scratch.write(u"inner/inner.py"_s,
                        "import golly as g\ng.setcell(5, 0, 1)\nopen('here', 'w').write(g.getname())");
        const QString lua =
            writeScript(u"lua"_s, u"g.addlayer(); g.setname(g.getstring('?')); g.open('inner/inner.py')\n"
                                  "g.setcell(6, 0, g.getcell(5, 0)); g.setbase(7); g.exit(); g.new('')"_s);
        const QString python =
            writeScript(u"py"_s, u"print(g.getname(), g.getbase(), g.getstring('?'), g.getstring('?', 'usual'))"_s);
        const CliOutcome outcome = runCli({u"script"_s, lua, python, u"--open"_s, u"-"_s, u"--answer"_s, u"one"_s,
                                           u"--answer"_s, u"two"_s, u"-o"_s, m_scratch.name(u"out.rle"_s)},
                                          "x = 1, y = 1, rule = B36/S23\no!");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "one 7 two usual\n");
        QCOMPARE(m_scratch.read(u"inner/here"_s), "one");
        QVERIFY(m_scratch.read(u"out.rle"_s).endsWith("rule = B36/S23\n2o!\n"));
    }

    void ctrlCStopsAScriptThatCatchesItAndKeepsTheOutput_data() { inBothLanguages(); }
    void ctrlCStopsAScriptThatCatchesItAndKeepsTheOutput()
    {
        QFETCH(QString, language);
        const QString script = writeScript(
            language,
            language == u"lua"
                ? u"g.show('on') while true do pcall(function() while true do end end) end"_s
                : u"g.show('on')\nwhile True:\n try:\n  while True: g.getpop()\n except BaseException: pass"_s);
        QProcess process;
        process.start(cliProgram(), {u"script"_s, script, u"-o"_s, m_scratch.write(u"old.rle"_s, "old")});
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead());
#ifdef Q_OS_WIN
        process.kill();
        process.waitForFinished();
        QSKIP("Ctrl+C cannot be sent to one process.");
#else
        kill(static_cast<pid_t>(process.processId()), SIGINT);
#endif
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAll().contains("stopped"));
        QCOMPARE(m_scratch.read(u"old.rle"_s), "old");
    }

    void takesPatternsFromTheLibrary()
    {
        const QJsonObject gun =
            runBody(u"lua"_s, u"g.putcells(vivarium.library('gosper Glider-gun'), 5, 7)"_s, {u"--json"_s}).json();
        QCOMPARE(gun[u"population"].toString(), u"36"_s);
        QCOMPARE(gun[u"bounds"][u"y"].toString(), u"7"_s);
        const QString byBothNames = u"print(#vivarium.library('Day & Night: negatives') == "
                                    "#vivarium.library('day-and-night-negatives'))"_s;
        QCOMPARE(runBody(u"lua"_s, byBothNames).output, "true\n");
        QVERIFY(runBody(u"lua"_s, u"vivarium.library('Nonesuch')"_s).errors.contains(u"no pattern called “Nonesuch”"));
    }

    void aScriptMayBeSavedAsUtf16()
    {
        const QByteArray text =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"print('Grüße')\r\n");
        QCOMPARE(runCli({u"script"_s, m_scratch.write(u"wide.lua"_s, text)}).output, "Grüße\n");
        QCOMPARE(runCli({u"script"_s, m_scratch.write(u"bytes.lua"_s, "print(#'\xFC')")}).output, "1\n");
    }

    void saysWhatIsMissing()
    {
        const auto errorOf = [this](const QString& language, const QString& body) {
            const CliOutcome outcome = runBody(language, body);
            return outcome.exitCode == 1 ? outcome.errors : QString();
        };
        QVERIFY(errorOf(u"py"_s, u"print 'old'"_s).contains(u"for Python 2"));
        QVERIFY(errorOf(u"py"_s, u"xrange(3)"_s).contains(u"for Python 2"));
        QVERIFY(!runBody(u"py"_s, u"print(("_s).errors.contains(u"for Python 2"));
#ifndef Q_OS_WIN
        QVERIFY(errorOf(u"py"_s, u"import os; os.kill(os.getpid(), 9)"_s).contains(u"Python crashed"));
#endif
        QVERIFY(errorOf(u"py"_s, u"import os; os._exit(9)"_s).contains(u"Python ended with status 9"));

        m_scratch.write(u"golly/Scripts/Lua/gplus/init.lua"_s, "return 'ours'");
        m_scratch.write(u"golly/Scripts/Python/glife/__init__.py"_s, "name = 'ours'");
        const auto named = withVariable("VIVARIUM_GOLLY", m_scratch.name(u"golly"_s).toUtf8());
        QCOMPARE(runBody(u"lua"_s, u"print((require 'gplus'))"_s).output, "ours\n");
        QCOMPARE(runBody(u"py"_s, u"import glife; print(glife.name)"_s).output, "ours\n");
        const auto absent = withVariable("VIVARIUM_GOLLY", m_scratch.name(u"absent"_s).toUtf8());
        QVERIFY(errorOf(u"lua"_s, u"require 'gplus.text'"_s).contains(u"golly.sourceforge.io"));
        QVERIFY(errorOf(u"py"_s, u"import glife.text"_s).contains(u"golly.sourceforge.io"));
        const QString other =
            QStandardPaths::findExecutable(u"vivarium-cli"_s, {QCoreApplication::applicationDirPath()});
        const auto notPython = withVariable("VIVARIUM_PYTHON", other.toLocal8Bit());
        QVERIFY(errorOf(u"py"_s, {}).contains(u"Python 3.9 or later"));
        const auto noPython = withVariable("VIVARIUM_PYTHON", m_scratch.name(u"absent"_s).toUtf8());
        QVERIFY(errorOf(u"py"_s, {}).contains(u"needs Python 3, which was not found"));
    }

    void ourOwnModuleNamesAndDraws_data() { inBothLanguages(); }
    void ourOwnModuleNamesAndDraws()
    {
        QFETCH(QString, language);
        const CliOutcome outcome =
            runBody(language, u"g.putcells(g.parse('b2o$2o$bo!')); vivarium.render('%1.png', 4)\n"
                              "print(vivarium.apgcode(g.parse('3o!')))\nprint(vivarium.census()%2)"_s.arg(
                                  language, language == u"lua" ? u".lifespan"_s : u"['lifespan']"_s));
        QCOMPARE(outcome.output, "xp2_7\n1103\n");
        QVERIFY(m_scratch.read(language + u".png"_s).startsWith("\x89PNG"));
    }

    void historyRulesAreOpenToScripts_data() { inBothLanguages(); }
    void historyRulesAreOpenToScripts()
    {
        QFETCH(QString, language);
        const CliOutcome outcome =
            runBody(language, u"g.putcells(g.parse('3o!')); vivarium.convert('History'); g.run(1)\n"
                              "print(g.getpop()); print(vivarium.getlivepop()); print(vivarium.identify()%1)\n"
                              "g.select(g.getrect()); vivarium.mark(); vivarium.cleartrails(); print(g.getpop())\n"
                              "print(g.getcell(1, 1)); vivarium.unmark(); print(g.getcell(1, 1))\n"
                              "g.run(1); vivarium.convert('plain'); print(g.getpop()); print(g.getrule())"_s.arg(
                                  language == u"lua" ? u".mod"_s : u"['mod']"_s));
        QCOMPARE(outcome.output.simplified(), "5 3 1 3 3 1 3 B3/S23");
    }

    void theExamplesWork_data() { inBothLanguages(); }
    void theExamplesWork()
    {
        QFETCH(QString, language);
        const auto run = [&language](const char* name, const QByteArray& pattern) {
            const QString file = QStringLiteral(VIVARIUM_SOURCE_DIR "/resources/scripts/examples/%1.%2")
                                     .arg(QLatin1StringView(name), language);
            return runCli({u"script"_s, file, u"--open"_s, u"-"_s, u"--answer"_s, u"2"_s, u"--json"_s}, pattern);
        };
        // Two gliders are known to make each of these.
        const QString collisions = run("glider-collisions", "o!").errors;
        for (const char* result : {"nothing", "1 Block", "1 Blinker", "1 Pond", "1 Boat", "1 Loaf", "4 Beehive"})
            QVERIFY2(collisions.contains(u": %1\n"_s.arg(QLatin1StringView(result))), result);
        QCOMPARE(run("phases", "bo$2bo$3o!").json()[u"population"].toString(), u"20"_s);
        QVERIFY(run("growth-table", "3o!").errors.endsWith(u"0,3,3,1\n1,3,1,3\n2,3,3,1\n"));
        QCOMPARE(run("fragile-cells", "2o$2o!").errors.count(u": Block"_s), 4);
        QVERIFY(run("longest-soup", "o!").errors.contains(u"Soup 2 of 2"));
    }

    void theBuildersEditsAreOpenToScripts_data() { inBothLanguages(); }
    void theBuildersEditsAreOpenToScripts()
    {
        QFETCH(QString, language);
        const QString body =
            u"g.select([0, 0, 8, 5])\nvivarium.tile(g.parse('2o$2o!'), 1, 1)\nvivarium.copies(2, 20, 0)\n"
            "g.putcells(g.parse('bo$2bo$3o!', 0, 30))\ng.select([0, 30, 3, 3])\nvivarium.rephase(-8)\n"
            "vivarium.slide(5)\nvivarium.move(1, 0)\nvivarium.label(3, 4, 'here')"_s;
        const QString saved = m_scratch.name(u"built.rle"_s);
        const QJsonObject result = runBody(language, body, {u"--json"_s, u"-o"_s, saved}).json();
        QCOMPARE(result[u"population"].toString(), u"53"_s);
        QCOMPARE(result[u"bounds"][u"height"].toString(), u"36"_s);
        QVERIFY(textOf(saved).contains(u"[[ LABEL 3 4 8 \"here\" ]]"));

        QCOMPARE(runCli({u"render"_s, saved, u"-o"_s, m_scratch.name(u"built.svg"_s)}).exitCode, 0);
        QVERIFY(m_scratch.read(u"built.svg"_s).contains(">here</text>"));
    }

    void aRulesColoursAreGivenAsItsFileHasThem()
    {
        m_scratch.write(u"Dark.rule"_s, "@RULE Dark\n"_ba + spreadingTable + "@COLORS\n0 0 0 0\n1 23 2 30\n");
        const QString pattern = m_scratch.write(u"dark.rle"_s, "x = 1, y = 1, rule = Dark\nA!");
        QCOMPARE(runBody(u"py"_s, u"print(g.getcolors(0), g.getcolors(1))"_s, {u"--open"_s, pattern}).output.trimmed(),
                 "[0, 0, 0, 0] [1, 23, 2, 30]");
    }

    void theManualHasEveryFunction()
    {
        const QString manual = textOf(QStringLiteral(VIVARIUM_SOURCE_DIR "/docs/scripting.md"));
        int gollys = 0;
        for (const vivarium::script::Function& function : vivarium::script::allFunctions()) {
            QVERIFY2(manual.contains(QRegularExpression(u"`%1[(`]"_s.arg(QLatin1StringView(function.name)))),
                     function.name);
            gollys += function.is(function.OurOwn) || function.is(function.PythonOnly) ? 0 : 1;
        }
        QCOMPARE(gollys, 109); // As many as Golly 5 has for Lua.
    }
};

VIVARIUM_TEST(ScriptTest)
#include "script_test.moc"
