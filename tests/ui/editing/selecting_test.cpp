#include "core/formats/formats.h"
#include "core/rules/parse_rule.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/editing/commands/random_fill_dialog.h"
#include "ui/editing/commands/rule_commands.h"
#include "ui/library/save_to_library.h"
#include "ui/shell/actions/action_registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>
#include <QTextDocument>
#include <QToolButton>
#include <QUrl>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class SelectingTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Point>;

    static void setClipboard(const char* text) { QGuiApplication::clipboard()->setText(QString::fromLatin1(text)); }

    /// Draws a row of three cells from the origin and a lone cell at (1, 4), and selects the row.
    static void selectRow(WindowDriver& user)
    {
        user.drag({{0, 0}, {2, 0}});
        user.click({1, 4});
        user.press("M");
        user.drag({{-1, -1}, {3, 1}});
    }

    static bool floats(const WindowDriver& user) { return user.document().state().floating.has_value(); }

private slots:
    void aSelectionGrowsShrinksAndIsCounted()
    {
        WindowDriver user;
        selectRow(user);
        QTRY_COMPARE(user.status("selection"), u"5 × 3, 3 alive"_s);
        user.drag({{0, 3}, {5, 5}}, Qt::ShiftModifier);
        QTRY_COMPARE(user.status("selection"), u"7 × 7, 4 alive"_s);
        user.press("Ctrl+Shift+A");
        QTRY_COMPARE(user.status("selection"), u"3 × 5, 4 alive"_s);
        user.click({9, 9});
        QVERIFY(user.document().state().selection.isEmpty());
        user.doubleClick({1, 0});
        user.press("Shift+Del");
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}, {2, 0}}));
        user.drag({{4, 0}, {2, 0}});
        user.press("I");
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}, {3, 0}, {4, 0}}));
        user.press("Del");
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}}));
    }

    void aSelectionStaysOnAGridThatShrinksDuringTheDrag_data()
    {
        QTest::addColumn<int>("left");
        QTest::addColumn<QString>("status");
        QTest::newRow("partly on the grid") << 2 << u"2 × 3, 0 alive"_s;
        QTest::newRow("off the grid") << 6 << QString();
    }

    void aSelectionStaysOnAGridThatShrinksDuringTheDrag()
    {
        QFETCH(int, left);
        QFETCH(QString, status);
        WindowDriver user;
        user.press("M");
        Canvas& canvas = user.canvas();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, user.positionOf({left, 0}));
        QTest::mouseMove(&canvas, user.positionOf({9, 2}));
        user.document().edit(edits::changeRule(*parseRule("B3/S23:T8,8")));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, user.positionOf({9, 2}));
        user.settle();
        const Pattern selection = user.document().state().selection;
        QCOMPARE(selection.population(), status.isEmpty() ? 0 : 6);
        QTRY_COMPARE(user.status("selection"), status);
    }

    void aDraggedPieceHarmsNothingUntilItIsCommitted()
    {
        WindowDriver user;
        selectRow(user);
        const DocumentState before = user.document().state();
        user.press("Shift+M, Shift+M");
        user.drag({{0, 0}, {0, 2}, {0, 3}});
        QCOMPARE(user.cells(), (Points{{0, 3}, {1, 3}, {2, 3}}));
        user.press("Right, Shift+Right");
        QCOMPARE(user.cells(), (Points{{11, 3}, {12, 3}, {13, 3}, {1, 4}}));
        user.press("Esc");
        QCOMPARE(user.document().state(), before);

        // The click that commits draws nothing.
        user.press("Up, P");
        user.drag({{1, -1}, {1, -3}});
        user.click({8, 8});
        QVERIFY(!floats(user));
        QCOMPARE(user.cells(), (Points{{0, -3}, {1, -3}, {2, -3}, {1, 4}}));
    }

    void sharedKeysGoBackToTheirOwners()
    {
        WindowDriver user;
        selectRow(user);
        const Camera camera = user.canvas().camera();
        user.press("Left, Return");
        QCOMPARE(user.cells(), (Points{{-1, 0}, {0, 0}, {1, 0}, {1, 4}}));
        QVERIFY(user.canvas().camera() == camera && !user.document().isRunning() && !floats(user));
        user.press("Left, Return");
        QVERIFY(user.canvas().camera() != camera && user.document().isRunning());
    }

    void whatFloatsIsNeverLost()
    {
        WindowDriver user;
        selectRow(user);
        user.press(">");
        const Points turned{{1, -1}, {1, 0}, {1, 1}, {1, 4}};
        user.press("Ctrl+Z, Ctrl+Y");
        QVERIFY(floats(user));
        user.press("Esc, Ctrl+Y");
        QCOMPARE(user.cells(), turned);

        user.press("S");
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}, {2, 0}}));
        QVERIFY(!floats(user));
        user.press("Ctrl+Z");
        QVERIFY(floats(user));

        user.open(u"other.rle"_s, gliderRle);
        user.press("Ctrl+Tab, Ctrl+S");
        user.chooseFile(user.path(u"floating.rle"_s));
        QCOMPARE(readPattern(user.readFile(u"floating.rle"_s).toStdString())->file.world, user.world());
        QCOMPARE(user.cells(), turned);
        QVERIFY(floats(user) && !user.document().isModified());

        user.press("Down, Ctrl+W");
        QVERIFY(WindowDriver::question().startsWith(u"Save the changes"));
        user.answer(u"Cancel"_s);
    }

    void aPasteFollowsThePointerAndIsOneStep()
    {
        WindowDriver user;
        selectRow(user);
        user.hover({5, 5});
        user.press("Ctrl+X, Ctrl+V");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"x = 3, y = 1, rule = B3/S23\n3o!\n"_s);
        QCOMPARE(user.cells(), (Points{{1, 4}, {4, 5}, {5, 5}, {6, 5}}));
        user.hover({-4, 2});
        user.click({1, 4});
        user.hover({7, 7});
        QCOMPARE(user.cells(), (Points{{0, 4}, {1, 4}, {2, 4}}));
        user.press("Return, Ctrl+Z");
        QCOMPARE(user.cells(), (Points{{1, 4}}));

        user.hover({1, 4});
        user.press("Ctrl+V, Shift+M");
        user.trigger("selection.mode.xor");
        QCOMPARE(user.cells(), (Points{{0, 4}, {2, 4}}));
        user.press("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith(u"OOO\n"));
    }

    void aPasteAsksWhenTheRulesDiffer()
    {
        WindowDriver user;
        user.hover({1, 0});
        setClipboard("x = 3, y = 1, rule = 345/2/4\nABC!");
        user.press("Ctrl+V");
        QVERIFY(WindowDriver::question().contains(u"345/2/4"));
        user.answer(u"Cancel"_s);
        QVERIFY(user.cells().empty());
        user.press("Ctrl+V");
        user.answer(u"Keep"_s);
        QCOMPARE(user.world().pattern.population(), 1);
        user.press("Esc, Ctrl+V");
        user.answer(u"Change to"_s);
        QCOMPARE(user.world().rule.name(), "345/2/4");
        QCOMPARE(user.world().pattern.highestState(), 3);

        // This text states no rule.
        setClipboard(".O\nO.\n");
        user.press("Esc, Ctrl+V");
        QCOMPARE(user.world().pattern.population(), 2);
    }

    void theClipboardOpensOrSaysWhyNot()
    {
        WindowDriver user;
        setClipboard("Dear sir,");
        user.press("Ctrl+V");
        QVERIFY(user.notices().value(0).startsWith(u"Could not read the clipboard"));
        setClipboard(gliderRle);
        user.press("Ctrl+Shift+O");
        QCOMPARE(user.document().title(), u"Glider"_s);
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void aFileDroppedWithShiftFloats()
    {
        WindowDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.writeFile(u"glider.rle"_s, gliderRle))});
        user.drop(data, {3, 3}, Qt::ShiftModifier);
        user.hover({-5, -5});
        QCOMPARE(user.cells(), gliderAfter(2));
        auto* phase = user.window().findChild<QSpinBox*>(u"phase"_s);
        phase->setFocus();
        phase->selectAll();
        user.type(u"12"_s);
        user.press("Return");
        QCOMPARE(user.cells(), gliderAfter(5));
        QVERIFY(floats(user) && user.canvas().hasFocus());
        user.press("Esc");
        QVERIFY(user.cells().empty() && !user.document().isModified());
    }

    void theBarsButtonsStayUnderThePointer()
    {
        WindowDriver user;
        selectRow(user);
        const auto buttons = user.window().findChild<QWidget*>(u"pieceBar"_s)->findChildren<QToolButton*>();
        const QToolButton* rotate = *std::ranges::find(buttons, u"Rotate Clockwise"_s, &QWidget::accessibleName);
        const QPoint position = rotate->mapTo(&user.window(), rotate->rect().center());
        for (const Point first : {Point{1, -1}, Point{0, 0}}) {
            QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, {}, position);
            user.settle();
            QCOMPARE(user.cells().front(), first);
            QVERIFY(floats(user));
        }
    }

    void theGhostShowsOnTheCanvas()
    {
        WindowDriver user;
        setClipboard(gliderRle);
        user.hover({-9, -9});
        const auto colourAt = [&user](Point cell) {
            return user.canvas().grab().toImage().pixel(user.positionOf(cell));
        };
        const Point ghostCell = gliderAfter(5).front();
        const QRgb background = colourAt(ghostCell);
        user.press("Ctrl+V");
        QTRY_VERIFY(colourAt(ghostCell) != background);
        user.press("G");
        QCOMPARE(colourAt(ghostCell), background);
    }

    void figuresAndStampsAreDrawn()
    {
        WindowDriver user;
        user.press("L");
        user.drag({{0, 0}, {3, 1}}, Qt::ShiftModifier);
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
        user.press("U");
        user.drag({{2, 0}, {4, 2}});
        user.drag({{3, 0}, {4, 2}}, Qt::ControlModifier);
        QCOMPARE(user.cells(), (Points{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}}));
        user.press("Ctrl+A, T");
        user.press("C, Y");
        user.click({6, 6});
        QCOMPARE(user.cells(), (Points{{7, 5}, {7, 6}, {5, 7}, {6, 7}, {7, 7}}));
    }

    void theStampShowsEveryCopyThatItWillPlace()
    {
        WindowDriver user;
        user.trigger("tool.symmetry.quarterTurn");
        user.hover({1, 1});
        user.press("Shift+K, T");
        user.click({7, 4});
        const Points placed = user.cells();
        QCOMPARE(placed.size(), 20U);
        user.press("Ctrl+Z");
        user.hover({7, 4});
        const auto markedCount = [&] {
            const QImage shown = user.canvas().grab().toImage();
            return std::ranges::count_if(
                placed, [&](Point cell) { return shown.pixelColor(user.positionOf(cell)) != user.colourOf(cell); });
        };
        QTRY_COMPARE(markedCount(), 20);
    }

    void aDragPastTheEdgeScrollsTheView()
    {
        WindowDriver user;
        user.press("M");
        Canvas& canvas = user.canvas();
        QWindow* window = user.window().windowHandle();
        const QPoint outside(-20, user.positionOf({0, 0}).y());
        const BigInt firstSeen = canvas.cellAt(outside).x;
        QTest::mousePress(window, Qt::LeftButton, {}, canvas.mapTo(&user.window(), user.positionOf({0, 0})));
        QTest::mouseMove(window, canvas.mapTo(&user.window(), outside));
        QTRY_VERIFY(canvas.cellAt(outside).x < firstSeen - 5);
        QTest::mouseRelease(window, Qt::LeftButton, {}, canvas.mapTo(&user.window(), outside));
        user.settle();
        const BigInt reached = canvas.cellAt(outside).x;
        QVERIFY(user.document().state().selection.bounds() == (BigRect{reached, 0, 1 - reached, 1}));
    }

    void thePencilDrawsWithSymmetry()
    {
        WindowDriver user;
        user.trigger("tool.symmetry.quarterTurn");
        user.hover({1, 1});
        user.press("Shift+K");
        user.click({3, 0});
        QCOMPARE(user.cells(), (Points{{0, -1}, {3, 0}, {-1, 2}, {2, 3}}));
        user.click({2, 3});
        user.press("K");
        user.click({3, 0});
        QCOMPARE(user.cells(), (Points{{3, 0}}));
    }

    void aSeedFillsASelectionTheSameWayAgain()
    {
        WindowDriver user;
        selectRow(user);
        const auto fill = [&user](int seed) {
            user.press("Shift+R");
            const auto* dialog = WindowDriver::dialog<RandomFillDialog>();
            dialog->findChild<QSpinBox*>(u"seed"_s)->setValue(seed);
            dialog->findChild<QComboBox*>(u"symmetry"_s)->setCurrentIndex(1);
            user.answer(u"Fill"_s);
            return user.cells();
        };
        const Points first = fill(1);
        QVERIFY(fill(2) != first);
        QCOMPARE(fill(1), first);
        QCOMPARE(first.back(), (Point{1, 4}));
        user.press("X");
        QCOMPARE(user.cells(), first);

        user.press("Ctrl+Shift+L");
        QVERIFY(WindowDriver::dialog<SaveToLibraryDialog>() != nullptr);
        user.answer(u"Cancel"_s);
    }

    void markupInAPatternsNameStaysText()
    {
        WindowDriver user;
        QMimeData text;
        text.setText(u"#N <b>Bold</b>\nx = 3, y = 1\n3o!"_s);
        user.drop(text, {0, 0}, Qt::ShiftModifier);
        QTextDocument shown;
        shown.setHtml(user.context().actions.action(u"edit.undo"_s)->toolTip());
        QVERIFY2(shown.toPlainText().contains(u"<b>Bold</b>"), qPrintable(shown.toPlainText()));
    }

    void theBarDropsItsHintInANarrowCanvas()
    {
        WindowDriver user;
        selectRow(user);
        user.press("Right");
        const auto* bar = user.window().findChild<QWidget*>(u"pieceBar"_s);
        const auto* hint = bar->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly);
        QVERIFY(hint->isVisible());
        user.press("Ctrl+L");
        QVERIFY(bar->isVisible() && user.canvas().rect().contains(bar->geometry()));
        QVERIFY(!hint->isVisible());
    }
};

VIVARIUM_TEST(SelectingTest)

} // namespace vivarium::test

#include "selecting_test.moc"
