#include "tests/support/suite.h"
#include "tests/support/zip_files.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/scripts/script_runner.h"
#include "ui/settings/commands/command_list.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSettings>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ScriptingTest : public QObject {
    Q_OBJECT

    static constexpr int scriptPatience = 30'000;

    static ScriptRunner& runner(const WindowDriver& user) { return *user.window().findChild<ScriptRunner*>(); }

    static QString output(const WindowDriver& user)
    {
        return user.window().findChild<QPlainTextEdit*>(u"consoleOutput"_s)->toPlainText();
    }

    static bool comesToShow(const WindowDriver& user, const QString& text)
    {
        const auto* message = user.window().findChild<QLabel*>(u"scriptMessage"_s);
        return QTest::qWaitFor([&] { return message->text() == text; }, scriptPatience);
    }

    static bool comesToAsk()
    {
        return QTest::qWaitFor([] { return WindowDriver::dialog<QDialog>() != nullptr; }, scriptPatience);
    }

    static void start(WindowDriver& user, const QString& body, bool isPython = false)
    {
        QGuiApplication::clipboard()->setText((isPython ? u"import golly as g\n"_s : u"g = golly()\n"_s) + body);
        user.trigger("script.runClipboard");
    }

    static void finish(WindowDriver& user)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!runner(user).isRunning(), scriptPatience);
        user.settle();
    }

    static void run(WindowDriver& user, const QString& body, bool isPython = false)
    {
        start(user, body, isPython);
        finish(user);
    }

    static void inBothLanguages()
    {
        QTest::addColumn<bool>("isPython");
        QTest::newRow("Lua") << false;
        QTest::newRow("Python") << true;
    }

private slots:
    void initTestCase()
    {
        // The one on the PATH may be a wrapper that takes half a second to start.
        if (QFileInfo::exists(u"/usr/bin/python3"_s))
            qputenv("VIVARIUM_PYTHON", "/usr/bin/python3");
    }

    void allOfAScriptIsOneUndoStepEvenAfterAnError_data() { inBothLanguages(); }
    void allOfAScriptIsOneUndoStepEvenAfterAnError()
    {
        QFETCH(bool, isPython);
        WindowDriver user;
        user.click({2, 2});
        const World drawn = user.world();
        run(user,
            u"g.new('Mine'); g.setrule('/2/3:T20,10'); g.setcell(0, 0, 1); g.update(); g.run(1); g.update()\n"
            "g.setcell(4, 4, 1); g.setcell(0, 0, 9)"_s,
            isPython);
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}, {4, 4}}));
        QCOMPARE(user.world().pattern.at({0, 0}), 2);
        QCOMPARE(user.tabs(), QStringList{u"Mine •"_s});
        QVERIFY2(output(user).contains(u"no state 9") && output(user).contains(isPython ? u"line 3" : u":3:"),
                 qPrintable(output(user)));
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        user.trigger("edit.undo");
        QVERIFY(user.world() == drawn);
        QCOMPARE(user.tabs(), QStringList{u"Untitled •"_s});
    }

    void aFileThatAScriptSavedIsWatchedAsTheTabsOwn()
    {
        WindowDriver user;
        const QString save = u"g.setcell(%1, 0, 1) g.save('%2', 'rle')"_s;
        run(user, save.arg(0).arg(user.path(u"a.rle"_s)));
        user.writeFile(u"a.rle"_s, "x = 3, y = 1\n3o!");
        user.takeOffer(u"Keep Mine"_s);
        run(user, save.arg(5).arg(user.path(u"a.rle"_s)));
        QTest::qWait(700);
        QCOMPARE(user.notices(), QStringList());
    }

    void escStopsAnyScriptAndKeepsItsWork_data()
    {
        QTest::addColumn<bool>("isPython");
        QTest::addColumn<QString>("loop");
        QTest::newRow("a bare loop") << false << u"while true do end"_s;
        QTest::newRow("a long run") << false
                                    << u"g.addlayer() g.setrule('B2/S') g.putcells{0,0,1,0,0,2,3,3} g.run(1 << 60)"_s;
        QTest::newRow("a flood") << false << u"for i = 1, 1 << 60 do print(i) g.setclipstr(i) end"_s;
        QTest::newRow("another program") << false << u"while true do os.execute('sleep 100') end"_s;
        QTest::newRow("Python catches it")
            << true << u"while True:\n try:\n  while True: pass\n except BaseException: pass"_s;
    }
    void escStopsAnyScriptAndKeepsItsWork()
    {
        QFETCH(bool, isPython);
        QFETCH(QString, loop);
        WindowDriver user;
        const Document& first = user.document();
        start(user, u"g.setcell(1, 1, 1); g.show('on')\n"_s + loop, isPython);
        QVERIFY(comesToShow(user, u"on"_s));
        user.click({5, 5});
        QVERIFY(user.notices().value(0).contains(u"A script is working"));
        user.press("Esc");
        finish(user);
        QVERIFY(first.state().world.pattern == Pattern::filled(Rect{1, 1, 1, 1}));
        QCOMPARE(first.history().size(), 2U);
    }

    void aCrashKeepsWhatWasShown()
    {
        WindowDriver user;
        run(user, u"import os; g.setcell(1, 1, 1); g.update(); os.kill(os.getpid(), 9)"_s, true);
        QVERIFY(output(user).contains(u"Python crashed"));
        user.click({3, 1});
        QCOMPARE(user.cells(), (std::vector<Point>{{1, 1}, {3, 1}}));
    }

    void aFileAndUnsavedWorkOutliveNewAndDellayer()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        const Document& opened = user.document();
        const World glider = user.world();
        run(user, u"g.run(4)"_s);
        QCOMPARE(user.tabs(), QStringList{u"glider.rle"_s});
        user.trigger("run.reset");

        run(user, u"g.setrule('B2/S') g.update() g.new('Other') g.setcell(0, 0, 1) assert(g.numlayers() == 1)"_s);
        QCOMPARE(user.tabs(), (QStringList{u"glider.rle"_s, u"Other •"_s}));
        QVERIFY(opened.state().world == glider);
        QVERIFY(user.document().fileName().isEmpty());

        run(user, u"g.addlayer() g.setlayer(0) g.dellayer() g.dellayer() g.setcell(0, 0, 1) g.save('%1', 'mc')"_s.arg(
                      user.path(u"made.mc"_s)));
        QCOMPARE(user.tabs(), (QStringList{u"Other •"_s, u"made.mc"_s}));
        QCOMPARE(user.document().fileName(), user.path(u"made.mc"_s));
        QCOMPARE(output(user), QString());
    }

    void clonesAreTabsOfOneDocumentWithTheirOwnViews()
    {
        WindowDriver user;
        run(user, u"g.setname('a') g.setpos('100', '0') g.addlayer() g.setname('b') g.setlayer(0) g.clone()\n"
                  "g.setname('c') g.setpos('-7', '3')"_s);
        QCOMPARE(user.tabs(), (QStringList{u"a"_s, u"c"_s, u"b"_s}));
        QVERIFY(user.canvas().camera().centre() == toBig(Point{-7, 3}));
        user.click({-7, 3});
        user.trigger("view.previousTab");
        QVERIFY(user.canvas().camera().centre() == toBig(Point{100, 0}));
        QCOMPARE(user.cells(), (std::vector<Point>{{-7, 3}}));
        user.trigger("file.close");
        QCOMPARE(user.tabs(), (QStringList{u"c •"_s, u"b"_s}));
        user.trigger("file.close");
        QVERIFY(WindowDriver::question().startsWith(u"Save the changes"));
    }

    void aClosedLayerIsAnError_data() { inBothLanguages(); }
    void aClosedLayerIsAnError()
    {
        QFETCH(bool, isPython);
        WindowDriver user;
        start(user,
              u"g.getpop(); g.show('on')\n"_s +
                  (isPython ? u"while True: g.getpop()"_s : u"while true do g.getpop() end"_s),
              isPython);
        QVERIFY(comesToShow(user, u"on"_s));
        user.trigger("file.close");
        finish(user);
        QVERIFY2(output(user).contains(u"The layer has been closed"), qPrintable(output(user)));
    }

    void keysAndClicksGoToTheScriptWhichCanHandThemBack()
    {
        WindowDriver user;
        start(user, u"g.getevent() g.show('on')\n"
                    "repeat local event = g.getevent() if event ~= '' then print(event) end until event == 'mup left'\n"
                    "print(g.getxy()) g.doevent('click 1 2 left none') g.setcell(0, 0, g.getcell(1, 2))"_s);
        QVERIFY(comesToShow(user, u"on"_s));
        user.press("C");
        user.click({-3, 4}, Qt::ShiftModifier);
        finish(user);
        QCOMPARE(output(user).section(u"Clipboard"_s, 0, 0),
                 u"key c none\nkup c\nclick -3 4 left shift\nmup left\n-3 4\n"_s);
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}, {1, 2}}));
        QCOMPARE(user.document().history().size(), 2U);
    }

    void dialogsAnswerAndCancelAborts()
    {
        WindowDriver user;
        start(user,
              u"print(g.getstring('<b>Name', 'usual'), g.query('Go?', '', 'Up', 'Down')) g.note('Done') print('no')"_s);
        QVERIFY(comesToAsk());
        QCOMPARE(WindowDriver::dialog<QDialog>()->findChild<QLabel*>()->textFormat(), Qt::PlainText);
        for (const char* button : {"OK", "Down", "Cancel"}) {
            QVERIFY(comesToAsk());
            user.answer(QString::fromLatin1(button));
        }
        finish(user);
        QCOMPARE(output(user), u"usual\tDown\n"_s);
    }

    void theConsoleRemembersAndCompletes_data() { inBothLanguages(); }
    void theConsoleRemembersAndCompletes()
    {
        QFETCH(bool, isPython);
        WindowDriver user;
        user.press("Ctrl+J");
        user.window().findChild<QComboBox*>(u"consoleLanguage"_s)->setCurrentIndex(isPython ? 1 : 0);
        auto* line = user.window().findChild<QLineEdit*>(u"consoleLine"_s);
        const auto enter = [&](const QString& text) {
            QTest::keyClicks(line, text);
            QTest::keyClick(line, Qt::Key_Return);
            finish(user);
        };
        enter(u"x = (6 *"_s);
        enter(u"7)"_s);
        QTest::keyClicks(line, u"g.setcel"_s);
        QTest::keyClick(line, Qt::Key_Tab);
        enter(u"(x, 0, 1)"_s);
        enter(u"g.getrect()"_s);
        QVERIFY2(output(user).endsWith(isPython ? u"[42, 0, 1, 1]\n" : u"{42, 0, 1, 1}\n"), qPrintable(output(user)));
        user.press("Ctrl+Z");
        QVERIFY(user.world().pattern.isEmpty() && line->text().isEmpty());
        QTest::keyClick(line, Qt::Key_Up);
        QTest::keyClick(line, Qt::Key_Up);
        QCOMPARE(line->text(), u"g.setcell(x, 0, 1)"_s);
        QTest::keyClick(line, Qt::Key_Escape);
        QVERIFY(user.canvas().hasFocus());
    }

    void aScriptThatWasNotAskedForShowsItsTextFirst()
    {
        WindowDriver user;
        const QByteArray text = "golly().setcell(0, 0, 1) -- <b>";
        user.open(u"found.lua"_s, text);
        QCOMPARE(WindowDriver::dialog<QDialog>()->findChild<QPlainTextEdit*>()->toPlainText(), QString::fromUtf8(text));
        QTest::keyClick(WindowDriver::dialog<QDialog>(), Qt::Key_Return);
        finish(user);
        QVERIFY(WindowDriver::dialog<QDialog>() == nullptr && user.cells().empty());

        user.open(u"found.zip"_s, zipped({{"found.lua", text.toStdString()}}));
        user.press("Return");
        QVERIFY(user.cells().empty());
        user.answer(u"Run"_s);
        finish(user);
        QCOMPARE(user.cells().size(), 1U);
    }

    void listedScriptsAreCommands()
    {
        WindowDriver user;
        QDir().mkpath(user.path(u"golly/Scripts/Lua"_s));
        user.writeFile(u"golly/Scripts/Lua/dot.lua"_s, "local g = golly() g.setcell(g.getpop(), 0, 1)");
        script::Places{user.path(u"golly"_s)}.save(user.context().settings);
        user.context().settings.setValue("shortcuts/script.file.golly.Lua:dot.lua", u"F9"_s);
        user.restartWithoutClosing({user.writeFile(u"empty.rle"_s, "x = 0, y = 0\n!")});
        QCOMPARE(
            std::ranges::count_if(listCommands(user.context()),
                                  [](const ListedCommand& command) { return command.matches(u"golly dot.lua"_s); }),
            1);
        user.press("F9");
        finish(user);
        user.chooseMenu({u"Scripts"_s, u"Run Recent"_s, u"dot.lua"_s});
        finish(user);
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}, {1, 0}}));

        user.chooseMenu({u"Scripts"_s, u"Examples"_s, u"Lua"_s, u"name-by-click"_s});
        QVERIFY(comesToShow(user, u"Click two corners of a box around an object. Esc ends this."_s));
        user.click({-1, -1});
        user.click({2, 1});
        QVERIFY(comesToShow(user, u"dies: no name"_s));
    }
};

VIVARIUM_TEST(ScriptingTest)

} // namespace vivarium::test

#include "scripting_test.moc"
