#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <QToolTip>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class SafeEditingTest : public QObject {
    Q_OBJECT

    /// Seeds explodes, so no engine gets far with it.
    static void startEndlessJump(WindowDriver& user)
    {
        user.open(u"seeds.rle"_s, "x = 4, y = 2, rule = B2/S:T300,300\n2obo$b2o!");
        user.document().advance(powerOfTwo(60));
        QTRY_VERIFY(!user.document().longWork().isEmpty());
    }

private slots:
    void cutRemovesOnlyWhatReachedTheClipboard()
    {
        WindowDriver user;
        user.press("2");
        user.document().advance(powerOfTwo(40));
        user.settle();
        const Pattern before = user.world().pattern;
        user.press("Ctrl+A, Ctrl+X");
        QVERIFY(user.world().pattern.isEmpty());
        user.press("Ctrl+Shift+O");
        QVERIFY(user.world().pattern.population() == before.population());
    }

    void aCutDuringARunTakesOneGeneration()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 3, y = 3, rule = B3/S012345678:T2000,2000\nb2o$2o$bo!");
        user.document().setSpeed({Speed::Mode::Fixed, 3000});
        user.press("Ctrl+A, Space");
        user.waitForGeneration(100);
        user.press("Ctrl+X");
        user.press("Space");
        while (user.world().pattern.isEmpty())
            user.press("Ctrl+Z");
        const BigInt removed = user.world().pattern.population();
        user.press("Ctrl+Shift+O");
        QVERIFY(user.world().pattern.population() == removed);
    }

    void copyingAsCellsAsksBeforeDroppingStates()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(u"before"_s);
        user.open(u"a.rle"_s, "x = 2, y = 1, rule = /2/3\nAB!");
        user.press("Ctrl+Shift+C");
        QVERIFY(WindowDriver::question().contains(u"the cell states"));
        QCOMPARE(QGuiApplication::clipboard()->text(), u"before");
        user.answer(u"Copy Anyway"_s);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"OO\n");
    }

    void anEditEndsAJump()
    {
        for (const bool draws : {false, true}) {
            WindowDriver user;
            startEndlessJump(user);
            if (draws)
                QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, user.positionOf({0, 0}));
            else
                user.pressQuickly("R");
            QTRY_VERIFY_WITH_TIMEOUT(user.document().isModified(), 10'000);
            QTRY_COMPARE(user.recoveryFiles().size(), 1);
        }
    }

    void selectingCostsNoRedo()
    {
        WindowDriver user;
        for (const int x : {0, 2, 4, 6})
            user.click({x, 0});
        user.press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        user.press("Ctrl+A, Escape, Ctrl+A");
        for (int redo = 0; redo < 3; ++redo)
            user.press("Ctrl+Y");
        QCOMPARE(user.cells().size(), 4U);
    }

    void duringARunArrowsPan()
    {
        WindowDriver user;
        user.open(u"block.rle"_s, "x = 2, y = 2\n2o$2o!");
        const QPoint before = user.positionOf({0, 0});
        user.press("Ctrl+A, Space");
        user.press("Right, Shift+Right");
        QVERIFY(user.document().isRunning() && !user.document().isModified());
        QVERIFY(user.positionOf({0, 0}).x() < before.x());
        user.press("Space");
        user.press("Right");
        QCOMPARE(user.world().pattern, Pattern::filled(Rect{1, 0, 2, 2}));
    }

    void aFieldReadsWhatWasTypedOrNothing()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Ctrl+A, Right");
        auto* phase = user.window().findChild<QSpinBox*>(u"phase"_s);
        for (const QString& typed : {u"8-"_s, u"1.5"_s, u"1,5"_s, u"1234567"_s, u"4x"_s}) {
            phase->setFocus();
            phase->selectAll();
            user.type(typed + u'\r');
            QCOMPARE(user.document().state().floating->phase.generations, 0);
            QVERIFY(phase->hasFocus() && phase->text().endsWith(typed));
            QVERIFY(QToolTip::text().contains(u"from -99,999 to"));
        }
        phase->selectAll();
        user.type(u"1,000\r"_s);
        QCOMPARE(user.document().state().floating->phase.generations, 1000);

        user.press("Return, Shift+R");
        user.type(u"150\r"_s);
        QVERIFY(WindowDriver::dialog<QDialog>() != nullptr);
        user.press("Backspace");
        user.answer(u"Fill"_s);
        QVERIFY(user.cells().size() > 5);
    }

    void keysGoToTheDropDownThatHasTheFocus()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.pressQuickly("Ctrl+K, Down");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        auto* list = QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_COMPARE(user.status("rule"), u"B36/S23");

        QVERIFY(QApplication::activePopupWidget() == nullptr);
        user.trigger("view.library");
        const auto boxes = user.window().findChildren<QComboBox*>();
        const auto closed =
            std::ranges::find_if(boxes, [](auto* box) { return box->isVisible() && !box->isEditable(); });
        QVERIFY(closed != boxes.end());
        (*closed)->setFocus();
        user.press("Return, C");
        QVERIFY(!user.document().isRunning());
        QCOMPARE(user.cells().size(), 5U);
    }
};

VIVARIUM_TEST(SafeEditingTest)

} // namespace vivarium::test

#include "safe_editing_test.moc"
