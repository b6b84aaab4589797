#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/editing/tools/ruler_tool.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/settings/golly_keys.h"
#include "ui/shell/prompt.h"

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class WorkbenchTest : public QObject {
    Q_OBJECT

    static void enter(WindowDriver& user, const char* keys, const QString& text)
    {
        user.press(keys);
        user.type(text);
        user.press("Return");
    }

    static QString fieldText(const WindowDriver& user, const QString& name)
    {
        return user.window().findChild<QLineEdit*>(name)->text();
    }
    static BigRect selection(const WindowDriver& user)
    {
        return user.document().state().selection.bounds().value_or(BigRect{});
    }
    static const std::vector<Mark>& marks(const WindowDriver& user)
    {
        return user.document().state().metadata.annotations.marks;
    }

private slots:
    void coordinatesAreReadAsPeopleTypeThem()
    {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        for (const QString& text :
             {u"1200,-5"_s, u"1200, -5"_s, u"(1200;-5)"_s, u"x 1,200   y -5"_s, u"x=1,200, y=−5"_s, u"12*100 -5"_s})
            QVERIFY2(parseCoordinates(text) == (BigPoint{1200, -5}), qPrintable(text));
        QVERIFY(!parseCoordinates(u"12"_s) && !parseCoordinates(u"1, 2, 3"_s) && !parseCoordinates(u"1.5, 2"_s));
    }

    void aPieceIsPlacedByNumberAndKeptInSight()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+A");
        enter(user, "E", u"5000, 5000"_s);
        QCOMPARE(user.cells(), gliderAfter(5000));
        QVERIFY(user.canvas().rect().contains(user.positionOf({5001, 5001})));
        QCOMPARE(fieldText(user, u"pieceOffset"_s), u"5000, 5000"_s);

        user.press("E");
        enter(user, "Tab", u"-7 -7"_s);
        QCOMPARE(user.cells(), gliderAfter(-7));
        user.press("PgUp, PgUp, PgDown");
        QCOMPARE(user.cells(), gliderAfter(-6));
        QCOMPARE(fieldText(user, u"piecePosition"_s), u"-6, -6"_s);

        enter(user, "E", u"there"_s);
        QCOMPARE(user.cells(), gliderAfter(-6));
        QVERIFY(user.notices().join(u' ').contains(u"two whole numbers"));
        user.press("S, S, Ctrl+R, PgUp");
        QCOMPARE(user.cells(), gliderAfter(-5));
    }

    void aHalfTypedPositionMovesNothingInAnotherTab()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+A");
        Document& other = user.document();
        user.open(u"b.rle"_s, gliderRle);
        user.press("Ctrl+A");
        user.press("E");
        user.type(u"50, 50"_s);
        user.context().workspace.setCurrent(other);
        user.canvas().setFocus();
        user.settle();
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void pasteInPlaceCrossesTabsAndFormsOfARule()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=40,40\nx = 4, y = 3, rule = LifeHistory\nBA$2.A$3AD!");
        user.press("Ctrl+A, Ctrl+C");
        user.open(u"b.rle"_s, "x = 0, y = 0, rule = B3/S23\n!");
        user.press("Ctrl+Shift+V");
        QCOMPARE(WindowDriver::question(), QString());
        QCOMPARE(user.cells(), gliderAfter(40));
        user.press("Esc");

        QGuiApplication::clipboard()->setText(u"#CXRLE Pos=-9,-9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"_s);
        user.press("Ctrl+Shift+V");
        QCOMPARE(user.cells(), gliderAfter(-9));
    }

    void aSelectionIsResizedByAHandleAndByShiftClick()
    {
        WindowDriver user;
        user.press("M");
        user.drag({{-5, -4}, {4, 3}});
        user.click({8, 6}, Qt::ShiftModifier);
        QCOMPARE(selection(user), (BigRect{-5, -4, 14, 11}));
        user.click({-3, -2}, Qt::ShiftModifier);
        QCOMPARE(selection(user), (BigRect{-3, -2, 12, 9}));

        const QPoint corner = user.canvas().outlineOf(selection(user))[2].toPoint();
        const QPoint to = corner + user.positionOf({2, -3}) - user.positionOf({0, 0});
        QTest::mousePress(&user.canvas(), Qt::LeftButton, {}, corner);
        QTest::mouseRelease(&user.canvas(), Qt::LeftButton, {}, to);
        user.settle();
        QCOMPARE(selection(user), (BigRect{-3, -2, 14, 6}));
        QVERIFY(!user.document().state().floating);
    }

    void furtherClicksTakeMore()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 30, y = 2\n2o6b2o18b2o$2o6b2o18b2o!");
        user.press("M");
        user.doubleClick({0, 0});
        QCOMPARE(selection(user).width, 2);
        user.click({0, 0});
        QCOMPARE(selection(user).width, 10);
        user.click({5, 1});
        QCOMPARE(selection(user).width, 0);
    }

    void eachFillIsOneStep()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, blockRle);
        user.press("Ctrl+A");
        user.trigger("edit.repeat");
        user.type(u"5"_s);
        user.press("Return");
        QCOMPARE(user.world().pattern.bounds(), (BigRect{0, 0, 18, 2}));
        user.press("Ctrl+A, Shift+I");
        QCOMPARE(user.cells().size(), 36U);
        user.press("Ctrl+Z");
        QCOMPARE(user.cells().size(), 20U);
        user.trigger("edit.makeTorus");
        QCOMPARE(user.status("rule"), u"B3/S23:T18,2"_s);
        user.press("Shift+B");
        user.click({-7, 0});
        QCOMPARE(user.cells().size(), 24U);
    }

    void stepsHaveASizeAndEntriesAreRemembered()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        enter(user, "Ctrl+B", u"11040"_s);
        user.press("S, S, B, N");
        QCOMPARE(user.status("generation"), u"11,041"_s);
        user.press("Ctrl+R, Space");
        user.waitForGeneration(30'000);
        user.press("Space");
        QCOMPARE(BigInt(user.world().generation % 11'040), 0);

        enter(user, "Ctrl+G", u"3*11040"_s);
        QCOMPARE(user.cells(), gliderAfter(8280));
        user.trigger("run.setGeneration");
        user.type(u"0"_s);
        user.press("Return");
        QCOMPARE(user.cells(), gliderAfter(8280));
        user.press("Ctrl+G");
        user.press("Return");
        QCOMPARE(user.cells(), gliderAfter(2 * std::int64_t{8280}));
    }

    void aRunEndsWhenThePatternSettlesOrTheSelectionChanges()
    {
        WindowDriver user;
        user.open(u"r.rle"_s, rPentominoRle);
        user.trigger("run.untilSettled");
        QCOMPARE(user.status("generation"), u"1,103"_s);

        user.open(u"g.rle"_s, gliderRle);
        user.press("M");
        user.drag({{0, 3}, {3, 4}});
        user.press("W");
        QCOMPARE(user.status("generation"), u"1"_s);
    }

    void theRulerComparesShips()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 13, y = 13\nbo$2bo$3o8$11bo$12bo$10b3o!");
        user.press("D");
        user.drag({{1, 2}, {12, 12}});
        QTRY_COMPARE(user.context().tools.find<RulerTool>()->reading(),
                     u"dx 11   dy 10\nLane: the same\nGenerations ahead: 40"_s);
    }

    void labelsAreEditedOnTheCanvasAndSaved()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("A");
        user.click({4, -2});
        user.type(u"<b>in</b>"_s);
        user.press("Return");
        user.drag({{-4, 4}, {-1, 2}});
        user.drag({{0, 0}, {2, 2}}, Qt::ShiftModifier);
        user.drag({{4, -2}, {5, 1}});
        QVERIFY(user.document().isModified());
        user.press("Ctrl+S");
        for (const char* command : {"LABEL 5 1 32 \"<b>in</b>\"", "ARROW -4 4 -1 2 32", "POLYLINE -0.5 -0.5 2.5 -0.5"})
            QVERIFY2(user.readFile(u"a.rle"_s).contains(command), command);

        user.press("S");
        user.click({5, 1});
        user.type(u"out"_s);
        user.press("Return, Ctrl+R");
        QCOMPARE(user.cells(), gliderAfter(0));
        QCOMPARE(marks(user).front().text, "out");
        user.hover({5, 1});
        user.press("Del");
        QCOMPARE(marks(user).size(), 2U);
        user.press("Ctrl+Z");
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        QTest::qWait(500);
        user.restartWithoutClosing({});
        user.takeOffer(u"Re"_s);
        QTRY_COMPARE(marks(user).size(), 3U);
    }

    void digitsChooseStatesOnlyWhereThereAreMany()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 0, y = 0, rule = WireWorld\n!");
        user.press("3");
        QCOMPARE(user.context().tools.drawingState(), 3);
        QVERIFY(user.cells().empty());
        user.open(u"b.rle"_s, "x = 0, y = 0, rule = B3/S23\n!");
        user.press("1");
        QCOMPARE(user.cells().size(), 5U);
    }

    void gollysKeysWorkAndShareNone()
    {
        WindowDriver user;
        ActionRegistry& actions = user.context().actions;
        useGollyKeys(actions);
        for (const QAction* action : actions.actions())
            QVERIFY2(actions.conflicts(action->objectName()).isEmpty(), qPrintable(action->objectName()));
        user.restart({user.writeFile(u"a.rle"_s, gliderRle)});
        user.press("*, *, Tab, Space");
        QCOMPARE(user.status("generation"), u"5"_s);
        user.press("A");
        QCOMPARE(selection(user).width, 3);
        user.press("K, C");
        QCOMPARE(selection(user).width, 0);
        QCOMPARE(user.cells().size(), 5U);
    }
};

VIVARIUM_TEST(WorkbenchTest)

} // namespace vivarium::test

#include "workbench_test.moc"
