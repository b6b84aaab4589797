#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"

#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QToolBar>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ViewingTest : public QObject {
    Q_OBJECT

    static void turnWheel(WindowDriver& user, QPoint position, int steps)
    {
        QWheelEvent event(position, user.canvas().mapToGlobal(position), {}, {0, 120 * steps}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.canvas(), &event);
        user.settle();
    }

private slots:
    void theToolBarFitsANarrowWindow()
    {
        WindowDriver user;
        QCOMPARE(user.window().width(), 1000);
        for (const QToolBar* bar : user.window().findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions())
                QVERIFY2(!action->isVisible() || bar->widgetForAction(action)->isVisible(), qPrintable(action->text()));
        }
    }

    void cellsAreColouredByAge()
    {
        WindowDriver user;
        user.drag({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
        for (const int age : {1, 20, 80, 200}) {
            user.document().seek(age - 1);
            user.settle();
            QVERIFY2(isAgeColour(user.colourOf({0, 0}), age), qPrintable(user.colourOf({0, 0}).name()));
        }
        QCOMPARE(user.colourOf({5, 5}), QColor(10, 10, 15));
        user.trigger("view.colours.plain");
        QCOMPARE(user.colourOf({0, 0}), QColor(0xe8a040));
    }

    void theWheelZoomsAtThePointer()
    {
        WindowDriver user;
        user.click({9, -7});
        const QPoint pointer = user.positionOf({9, -7});
        turnWheel(user, pointer, 30);
        QCOMPARE(user.canvas().camera().zoom().pixels, 64);
        QCOMPARE(user.canvas().cellAt(pointer), toBig(Point{9, -7}));
        turnWheel(user, pointer, -30);
        QVERIFY(user.canvas().camera().zoom().shift > 3);
        QVERIFY(user.colourOf({9, -7}).red() > 100);
    }

    void arrowsAndTheMiddleButtonPanAndFFits()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        const QPoint fitted = user.positionOf({0, 0});
        user.press("Left, Down");
        QVERIFY(user.positionOf({0, 0}).x() > fitted.x());
        QVERIFY(user.positionOf({0, 0}).y() < fitted.y());
        user.press("F");
        QCOMPARE(user.positionOf({0, 0}), fitted);

        QWindow* handle = user.window().windowHandle();
        QTest::mousePress(handle, Qt::MiddleButton, {}, {300, 300});
        QTest::mouseMove(handle, {340, 275});
        QTest::mouseRelease(handle, Qt::MiddleButton, {}, {340, 275});
        QCOMPARE(user.positionOf({0, 0}), fitted + QPoint(40, -25));

        user.open(u"other.rle"_s, gliderRle);
        user.press("Ctrl+Tab");
        QCOMPARE(user.positionOf({0, 0}), fitted + QPoint(40, -25));
    }

    void theViewFollowsUntilItIsMovedAway()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Shift+F");
        user.document().advance(4000);
        user.settle();
        QVERIFY(user.canvas().rect().contains(user.positionOf({1001, 1001})));
        QVERIFY(user.colourOf({1001, 1002}) != QColor(10, 10, 15));
        user.canvas().pan({2000, 0});
        QVERIFY(!user.context().actions.action(u"view.follow"_s)->isChecked());
    }

    void aHugeMacrocellIsEditedAndSavedWithoutExpanding()
    {
        QByteArray text = "[M2]\n#R B3/S23\n**$**$\n";
        for (int level = 4; level <= 21; ++level)
            text += u"%1 %2 %2 %2 %2\n"_s.arg(level).arg(level - 3).toLatin1();
        const BigInt population = powerOfTwo(38);
        WindowDriver user;
        user.open(u"huge.mc"_s, text);
        QCOMPARE(user.world().pattern.population(), population);
        turnWheel(user, user.canvas().rect().center(), 60);
        const Point cell = *toPoint(user.canvas().camera().centre());
        user.click({(cell.x & ~7) + 4, (cell.y & ~7) + 4});
        user.press("Ctrl+S");
        QVERIFY(user.readFile(u"huge.mc"_s).size() < 2000);
        user.restart({user.path(u"huge.mc"_s)});
        QCOMPARE(user.world().pattern.population(), BigInt(population + 1));

        user.press("Ctrl+Shift+S");
        user.chooseFile(user.path(u"huge.rle"_s));
        QVERIFY(WindowDriver::question().contains(u".mc"));
        QVERIFY(!QFile::exists(user.path(u"huge.rle"_s)));
    }

    void layoutAndSettingsPersist()
    {
        WindowDriver user;
        user.chooseMenu({u"View"_s, u"Theme"_s, u"Light"_s});
        QVERIFY(user.window().palette().window().color().lightness() > 200);
        user.press("+");
        user.trigger("view.colours.plain");
        user.context().actions.setShortcuts(u"run.step"_s, {Qt::Key_N});
        user.window().resize(700, 500);
        user.restart({user.writeFile(u"glider.rle"_s, gliderRle)});

        QVERIFY(user.window().palette().window().color().lightness() > 200);
        QCOMPARE(user.window().size(), QSize(700, 500));
        QCOMPARE(user.window().findChild<QLabel*>(u"speedName"_s)->text(), u"60 gen/s");
        QCOMPARE(user.canvas().look().scheme, Scheme::Plain);
        QVERIFY(!user.window().findChild<QDockWidget*>(u"view.library"_s)->isVisible());
        user.press("N, S");
        QCOMPARE(user.world().generation, 1);
    }

    void noTwoCommandsShareAShortcutAndEveryIconExists()
    {
        const WindowDriver user;
        QList<QKeySequence> taken;
        QList<QKeySequence> overridden;
        for (const QAction* action : user.context().actions.actions()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QList<QKeySequence>& rivals =
                    user.context().actions.overridesKeys(action->objectName()) ? overridden : taken;
                // Esc backs out of one thing at a time: a selection, and then full screen.
                QVERIFY2(!rivals.contains(keys) || action->objectName() == u"view.leaveFullScreen",
                         qPrintable(action->objectName()));
                rivals << keys;
            }
            if (!action->icon().isNull()) {
                const QImage icon = action->icon().pixmap(20).toImage();
                QImage blank = icon;
                blank.fill(Qt::transparent);
                QVERIFY2(icon != blank, qPrintable(action->objectName()));
            }
        }
        QVERIFY(taken.size() > 30);
    }
};

VIVARIUM_TEST(ViewingTest)

} // namespace vivarium::test

#include "viewing_test.moc"
