#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/editing/rules/rule_field.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/status_field.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class RunningTest : public QObject {
    Q_OBJECT

    static void typeRule(WindowDriver& user, const QString& rule)
    {
        user.press("Ctrl+K");
        auto* field = user.window().findChild<RuleField*>();
        const QSignalSpy finished(field, &RuleField::finished);
        QTest::keyClicks(field, rule);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(finished.size(), 1);
        user.settle();
    }

private slots:
    void withNoFileASoupRunsOnATorus()
    {
        WindowDriver user;
        user.restart({});
        QCOMPARE(user.tabs(), QStringList{u"Soup"_s});
        QVERIFY(user.document().isRunning());
        const Topology& grid = user.world().rule.topology();
        QCOMPARE(grid.shape, Topology::Shape::Torus);
        QVERIFY(std::abs((user.world().pattern.population().get_d() / double(grid.width * grid.height)) - 0.3) < 0.03);
        QCOMPARE(user.notices().filter(u"OpenGL 3.3"_s).size(), 1);
        user.waitForGeneration(3);
        user.open(u"glider.rle"_s, gliderRle);
        QCOMPARE(user.tabs(), QStringList{u"glider.rle"_s});
    }

    void stepsRunsAndResetAreUndoneOneByOne()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("S, S, S, S");
        QCOMPARE(user.cells(), gliderAfter(1));
        QCOMPARE(user.status("generation"), u"4");
        user.press("Space");
        user.waitForGeneration(9);
        user.press("Return");
        QCOMPARE(user.status("realSpeed"), u"paused");
        QVERIFY(!user.document().isModified());
        const World paused = user.world();

        user.press("Ctrl+R");
        QCOMPARE(user.cells(), gliderAfter(0));
        user.press("Ctrl+Z");
        QCOMPARE(user.world(), paused);
        user.press("Ctrl+Z");
        QCOMPARE(user.cells(), gliderAfter(1));
        user.press("B, B, B, B, B");
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void keysInQuickSuccessionKeepTheirOrder()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("S, S, S, S, S, Ctrl+Z, C, Ctrl+Z, Ctrl+Y, Ctrl+Z");
        QCOMPARE(user.cells(), gliderAfter(1));
        QCOMPARE(user.status("population"), u"5");
    }

    void plusAndMinusMoveTheSpeedUpToAccelerating()
    {
        WindowDriver user;
        const auto* speed = user.window().findChild<QLabel*>(u"speedName"_s);
        QCOMPARE(speed->text(), u"30 gen/s");
        user.press("+");
        QCOMPARE(speed->text(), u"60 gen/s");
        for (int presses = 0; presses < 20; ++presses)
            user.pressQuickly("-");
        QCOMPARE(speed->text(), u"1 gen/s");
        for (int presses = 0; presses < 20; ++presses)
            user.pressQuickly("=");
        QCOMPARE(speed->text(), u"Accelerating");
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Space");
        user.waitForGeneration(1'000'000);
    }

    void goToGenerationTakesPowersAndDistances()
    {
        WindowDriver user;
        user.press("2");
        user.press("Ctrl+G");
        user.type(u"2^64"_s);
        user.press("Return");
        QCOMPARE(user.status("generation"), u"18,446,744,073,709,551,616");
        QCOMPARE(user.status("population"), u"3,074,457,345,618,258,644");
        QCOMPARE(user.status("engine"), u"HashLife (no ages)");

        user.press("Ctrl+G");
        user.type(u"soon"_s);
        user.press("Return");
        QVERIFY(WindowDriver::dialog<QDialog>() != nullptr);
        user.press("Ctrl+A");
        user.type(u"+30"_s);
        user.press("Return");
        QCOMPARE(user.status("population"), u"3,074,457,345,618,258,649");

        user.window().resize(700, 500);
        QTRY_COMPARE(user.window().findChild<StatusField*>(u"population"_s)->shownValue(), u"3.07e18");
    }

    void aLongGoToShowsProgressAndCanBeCancelled()
    {
        WindowDriver user;
        user.open(u"seeds.rle"_s, "x = 0, y = 0, rule = B2/S:T300,300\n!");
        user.press("R, Ctrl+G");
        user.type(u"1e15"_s);
        user.pressQuickly("Return");
        const auto* progress = user.window().findChild<QWidget*>(u"documentProgress"_s);
        QTRY_VERIFY(progress->isVisible());
        user.waitForGeneration(1);
        progress->findChild<QPushButton*>()->click();
        user.settle();
        QVERIFY(!progress->isVisible());
        QVERIFY(user.world().generation > 0);
        QCOMPARE(user.notices(), QStringList());
        user.press("Ctrl+Z");
        QCOMPARE(user.world().generation, 0);
    }

    void savingEndsALongGoToAndIsAnsweredBeforeClosing()
    {
        WindowDriver user;
        user.open(u"seeds.rle"_s, "x = 0, y = 0, rule = B2/S:T300,300\n!");
        user.press("R, Ctrl+G");
        user.type(u"1e15"_s);
        user.pressQuickly("Return");
        user.waitForGeneration(1);
        user.context().actions.action(u"file.save"_s)->trigger();
        user.context().actions.action(u"file.close"_s)->trigger();
        user.settle();
        QVERIFY2(WindowDriver::question().contains(u"Which generation"), qPrintable(WindowDriver::question()));
        QCOMPARE(user.window().findChildren<QMessageBox*>().size(), 1);
    }

    void identifyEndsALongGoToButFitDoesNot()
    {
        WindowDriver user;
        user.open(u"seeds.rle"_s, "x = 0, y = 0, rule = B2/S:T100,100\n!");
        user.press("R, Ctrl+G");
        user.type(u"1e15"_s);
        user.pressQuickly("Return");
        QTRY_VERIFY(!user.document().longWork().isEmpty());
        user.context().actions.action(u"view.fit"_s)->trigger();
        QTest::qWait(300);
        QVERIFY(!user.document().isSettled());
        user.context().actions.action(u"analyse.identify"_s)->trigger();
        QTRY_VERIFY(user.document().isSettled());
        QVERIFY(user.world().generation > 0);
    }

    void theEngineMenuOverridesTheChoice()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.chooseMenu({u"Run"_s, u"Engine"_s, u"HashLife"_s});
        user.press("S, S, S, S");
        QVERIFY(user.status("engine").startsWith(u"HashLife, forced"));
        QCOMPARE(user.cells(), gliderAfter(1));

        typeRule(user, u"R2,C0,M1,S5..9,B6..7,NM"_s);
        user.press("Space");
        QTRY_VERIFY(!user.document().isRunning());
        QCOMPARE(user.notices().size(), 1);
        QVERIFY(user.notices().first().contains(u"Run > Engine > Automatic"));
        user.open(u"other.rle"_s, gliderRle);
        QVERIFY(user.context().actions.action(u"run.engine.automatic"_s)->isChecked());
    }

    void anExplosionPausesAtTheMemoryBudget()
    {
        WindowDriver user;
        user.context().workspace.options().simulation.engine.memoryBudget = std::size_t{1} << 20;
        user.open(u"seeds.rle"_s, "x = 4, y = 2, rule = B2/S\n2obo$b2o!");
        const World start = user.world();
        user.document().setSpeed({.mode = Speed::Mode::Fastest});
        user.press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(!user.document().isRunning(), 60'000);
        user.settle();
        QVERIFY2(user.notices().join(u' ').contains(u"1 MB"), qPrintable(user.notices().join(u' ')));
        QVERIFY(user.notices().join(u' ').contains(u"Edit > Preferences"));
        QVERIFY(user.world().generation > 0);
        QVERIFY(user.world() == advanced(start, user.world().generation).value());
        user.press("Ctrl+Z");
        QVERIFY(user.world() == start);
    }

    void keysDoNotFireWhileTyping()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("S");
        const World before = user.world();
        const Camera camera = user.canvas().camera();
        user.press("Ctrl+K");
        user.type(u"scrf 1234+-"_s);
        user.press("Left, Ctrl+R, Return");
        QCOMPARE(user.world(), before);
        QVERIFY(user.canvas().camera() == camera);
        QVERIFY(!user.document().isRunning());
        QCOMPARE(user.window().findChild<QSlider*>(u"speed"_s)->accessibleDescription(), u"30 gen/s");
    }

    void aRuleChangeIsAnEdit()
    {
        WindowDriver user;
        typeRule(user, u"HighLife"_s);
        QCOMPARE(user.status("rule"), u"B36/S23");
        QVERIFY(user.document().isModified());
        user.press("Ctrl+Z");
        QCOMPARE(user.status("rule"), u"B3/S23");
    }

    void markedCellsOutliveHistory()
    {
        WindowDriver user;
        user.open(u"marked.rle"_s, "x = 6, y = 1, rule = LifeHistory\nABCDEF!");
        typeRule(user, u"Life"_s);
        QVERIFY2(WindowDriver::question().contains(u"not alive: 3"), qPrintable(WindowDriver::question()));
        user.answer(u"Change Rule"_s);
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}, {2, 0}, {4, 0}}));
    }

    void aRuleCanBeTypedInANarrowWindow()
    {
        WindowDriver user;
        user.window().resize(500, 400);
        user.settle();
        user.press("Ctrl+K");
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void aRuleChangeSaysWhatItLoses()
    {
        WindowDriver user;
        user.open(u"states.rle"_s, "#CXRLE Pos=0,0\nx = 23, y = 1, rule = B2/S/C4\nABC17.3A!");
        const World before = user.world();
        typeRule(user, u"B3/S23:T10,10"_s);
        QVERIFY2(WindowDriver::question().contains(u"outside the new grid: 3"), qPrintable(WindowDriver::question()));
        QVERIFY(WindowDriver::question().contains(u"highest: 2"));
        user.answer(u"Cancel"_s);
        QCOMPARE(user.world(), before);

        typeRule(user, u"B3/S23:T10,10"_s);
        user.answer(u"Change Rule"_s);
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}}));
        user.press("Ctrl+Z");
        QCOMPARE(user.world(), before);
    }
};

VIVARIUM_TEST(RunningTest)

} // namespace vivarium::test

#include "running_test.moc"
