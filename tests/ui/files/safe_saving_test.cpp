#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/tasks.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSemaphore>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class SafeSavingTest : public QObject {
    Q_OBJECT

    static bool asks(const char* words) { return WindowDriver::question().contains(QString::fromUtf8(words)); }

    static void openWithOwnTable(WindowDriver& user, const QByteArray& name)
    {
        QVERIFY(QDir().mkdir(user.path(u"own"_s)));
        user.writeFile(u"own/%1.rule"_s.arg(QString::fromUtf8(name)), spreadingTable);
        user.open(u"own/p.rle"_s, "x = 1, y = 1, rule = " + name + "\nA!\n");
    }

private slots:
    void anOwnTableSurvivesCutPasteSaveAsAndRecovery()
    {
        WindowDriver user;
        openWithOwnTable(user, "Mine");
        user.press("Ctrl+A, Ctrl+X");
        user.press("Ctrl+V");
        user.press("Return, Ctrl+Shift+S");
        QCOMPARE(user.cells().size(), 1U);
        user.chooseFile(user.path(u"copy.rle"_s));
        QVERIFY(QDir(user.path(u"own"_s)).removeRecursively());
        user.press("Ctrl+K");
        user.type(u"Mine:T50\r"_s);
        QTRY_COMPARE(user.status("rule"), u"Mine:T50,50");
        QTRY_COMPARE(user.recoveryFiles().size(), 1);

        user.restartWithoutClosing({});
        user.takeOffer(u"Recover"_s);
        user.press("S, S, S, S, S");
        QCOMPARE(user.cells().size(), 37U);
    }

    void aNamesakeOfAnOwnTableIsAskedAbout()
    {
        WindowDriver user;
        user.open(u"w.rle"_s, "x = 1, y = 1, rule = WireWorld\nA!\n@RULE WireWorld\n"_ba + spreadingTable);
        user.press("Ctrl+K");
        user.type(u"WireWorld:T50\r"_s);
        QTRY_VERIFY(asks("two rules called WireWorld"));
        user.answer(u"Keep This Table"_s);
        user.press("S, S, S, S, S");
        QCOMPARE(user.status("rule"), u"WireWorld:T50,50");
        QCOMPARE(user.cells().size(), 37U);
    }

    void anUntitledTabAsksWhichGeneration()
    {
        WindowDriver user;
        user.drag({{0, 0}, {3, 0}});
        user.press("S, S");
        user.press("Ctrl+W");
        user.answer(u"Save"_s);
        QVERIFY(asks("Which generation"));
        user.answer(u"Keep Generation 0"_s);
        user.chooseFile(user.path(u"row"_s));
        QVERIFY(user.readFile(u"row.rle"_s).endsWith("\n4o!\n"));
        QCOMPARE(user.tabs(), QStringList{u"Untitled"_s});
    }

    void aDrawingThatIsInNoFileIsUnsaved()
    {
        WindowDriver user;
        user.drag({{0, 0}, {3, 0}});
        user.press("S, S, Ctrl+Shift+S");
        user.answer(u"Save Generation 2"_s);
        user.chooseFile(user.path(u"later"_s));
        QCOMPARE(user.tabs(), QStringList{u"later.rle"_s});
        user.press("B");
        QCOMPARE(user.tabs(), QStringList{u"later.rle •"_s});
        user.press("Ctrl+R, S, S, S, Ctrl+W");
        QVERIFY(asks("Save the changes"));
    }

    void aNewDrawingInALateFileIsAskedAboutToo()
    {
        WindowDriver user;
        user.open(u"late.rle"_s, "#CXRLE Gen=100\nx = 3, y = 1\n3o!");
        user.press("C, 1, S, Ctrl+S");
        user.answer(u"Keep Generation 0"_s);
        QVERIFY(!user.readFile(u"late.rle"_s).contains("Gen="));
    }

    void theStartOfARunThatWasDrawnOnIsOffered()
    {
        WindowDriver user;
        user.drag({{0, 0}, {3, 0}});
        user.press("Space");
        user.waitForGeneration(2);
        user.press("1, Space, Ctrl+S");
        user.answer(u"Keep Generation 0"_s);
        user.chooseFile(user.path(u"row"_s));
        QVERIFY(user.readFile(u"row.rle"_s).endsWith("\n4o!\n"));
        QCOMPARE(user.tabs(), QStringList{u"row.rle •"_s});
    }

    void theFirstSaveSaysWhatOpeningLeftOut()
    {
        WindowDriver user;
        const QByteArray post = "Try this:\nx = 3, y = 1\n3o!\nor this:\nx = 2, y = 2\n2o$2o!\n";
        user.open(u"post.rle"_s, post);
        user.press("1");
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        for (const bool afterRecovery : {false, true}) {
            if (afterRecovery) {
                user.restartWithoutClosing({});
                user.takeOffer(u"Recover"_s);
            }
            user.press("Ctrl+S");
            QVERIFY(asks("other patterns"));
            user.answer(u"Save As"_s);
            QCOMPARE(WindowDriver::dialog<QFileDialog>()->selectedFiles(), QStringList{user.path(u"post-copy.rle"_s)});
            user.answer(u"Cancel"_s);
            QCOMPARE(user.readFile(u"post.rle"_s), post);
        }
        user.press("Ctrl+S");
        user.answer(u"Replace"_s);
        user.press("C, Ctrl+S");
        QVERIFY(user.readFile(u"post.rle"_s).contains("x = 0"));
    }

    void anotherProgramsChangesAreNotReplacedUnasked()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("C, Ctrl+S, 1, Ctrl+S, 2");
        QCOMPARE(WindowDriver::question(), QString());
        user.writeFile(u"a.rle"_s, "x = 7, y = 1\n7o!");
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        for (const bool afterRecovery : {false, true}) {
            if (afterRecovery) {
                user.restartWithoutClosing({});
                user.takeOffer(u"Recover"_s);
            }
            user.press("Ctrl+S");
            QVERIFY(asks("Another program has changed"));
            user.answer(afterRecovery ? u"Replace"_s : u"Cancel"_s);
            QCOMPARE(user.readFile(u"a.rle"_s).contains("7o!"), !afterRecovery);
        }
    }

    void aSaveThatWaitsForAnotherGoesAheadWhenThatFails()
    {
        WindowDriver user;
        QVERIFY(QDir().mkdir(user.path(u"gone"_s)));
        user.open(u"b.rle"_s, "x = 1, y = 1\no!\n");
        user.click({1, 0});
        Document& waiting = user.document();
        user.open(u"gone/a.rle"_s, gliderRle);
        QVERIFY(QDir(user.path(u"gone"_s)).removeRecursively());

        QSemaphore disk;
        user.context().tasks.run(
            Tasks::Lane::Files, {}, [&disk](const Job&) { return disk.tryAcquire(1, 20'000); }, [](bool) {});
        user.pressQuickly("Ctrl+S");
        QTest::qWait(200);
        user.context().workspace.setCurrent(waiting);
        user.pressQuickly("Ctrl+S");
        QTest::qWait(200);
        disk.release();
        QTRY_VERIFY(asks("was not saved"));
        QTRY_VERIFY(user.readFile(u"b.rle"_s).endsWith("2o!\n"));
    }

    void aSuffixThatIsAddedNeverHidesAFile()
    {
        WindowDriver user;
        user.writeFile(u"name.rle"_s, "mine");
        user.writeFile(u"name.png"_s, "mine");
        user.press("1");
        for (const bool exports : {false, true}) {
            user.press(exports ? "Ctrl+E" : "Ctrl+S");
            if (exports)
                user.answer(u"Export"_s);
            // As the system's dialogs, which check only the name that was typed.
            WindowDriver::dialog<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
            user.chooseFile(user.path(u"name"_s));
            const QString name = exports ? u"name.png"_s : u"name.rle"_s;
            QCOMPARE(user.readFile(name), "mine");
            user.answer(u"Replace"_s);
            QVERIFY(user.readFile(name) != "mine");
        }
    }

    void anExportsFormatAndSuffixAgree()
    {
        WindowDriver user;
        user.press("1, Ctrl+E");
        user.answer(u"Export"_s);
        user.chooseFile(user.path(u"a.gif"_s));
        QVERIFY(asks("does not match the format, PNG"));
        user.answer(u"Export “a.png”"_s);
        QVERIFY(user.readFile(u"a.png"_s).startsWith("\x89PNG"));
        QVERIFY(!QFile::exists(user.path(u"a.gif"_s)));
    }

    void whatNoFileCanHoldIsNotMade()
    {
        WindowDriver user;
        user.open(u"torus.rle"_s, "x = 1, y = 1, rule = B3/S23:T32768,32768\no!");
        user.press("Shift+R");
        auto* dialog = WindowDriver::dialog<QDialog>();
        dialog->findChild<QSpinBox*>(u"density"_s)->setValue(50);
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(user.document().isSettled(), 200'000);
        QVERIFY(user.world().pattern.population() == 1);
        QVERIFY(user.notices().join(u' ').contains(u"too large for a file"));
    }
};

VIVARIUM_TEST(SafeSavingTest)

} // namespace vivarium::test

#include "safe_saving_test.moc"
