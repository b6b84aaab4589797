#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"

#include <QComboBox>
#include <QMimeData>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickTogglesACell()
    {
        WindowDriver user;
        user.click({3, -2});
        QCOMPARE(user.cells(), (std::vector<Point>{{3, -2}}));
        QCOMPARE(user.tabs(), QStringList{u"Untitled •"_s});
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.status("population"), u"1");
        QCOMPARE(user.status("cell"), u"x 3   y -2");
        user.click({3, -2});
        QVERIFY(user.cells().empty());
    }

    void aDragLeavesNoGapsAndErasesFromALiveCell()
    {
        WindowDriver user;
        user.drag({{-10, 0}, {10, 0}, {15, 5}});
        QCOMPARE(user.world().pattern.population(), 26);
        QCOMPARE(user.world().pattern.cells({-10, 0, 21, 1}).size(), 21U);
        QCOMPARE(user.world().pattern.at({13, 3}), 1);

        user.drag({{0, 0}, {-15, 0}});
        QCOMPARE(user.world().pattern.population(), 15);
        user.chooseMenu({u"Edit"_s, u"Undo Pencil Stroke"_s});
        QCOMPARE(user.world().pattern.population(), 26);
        user.press("Ctrl+Z");
        QVERIFY(user.cells().empty());
        QVERIFY(!user.document().isModified());
        user.press("Ctrl+Shift+Z, Ctrl+Y");
        QCOMPARE(user.world().pattern.population(), 15);
    }

    void drawingWorksDuringARun()
    {
        WindowDriver user;
        user.open(u"still.rle"_s, "#CXRLE Pos=0,0\nx = 1, y = 1, rule = B/S012345678\no!");
        user.press("Space");
        user.waitForGeneration(2);
        user.drag({{-3, 2}, {3, 2}});
        user.click({0, 0});
        QVERIFY(user.document().isRunning());
        user.press("Space");
        QCOMPARE(user.world().pattern, Pattern::filled(Rect{-3, 2, 7, 1}));
        user.press("Ctrl+R");
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 0}}));
        QCOMPARE(user.world().generation, 0);
    }

    void oneFingerDrawsAndTwoOnlyZoom()
    {
        WindowDriver user;
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        Canvas* canvas = &user.canvas();
        const auto touch = [&] { return QTest::touchEvent(&user.window(), screen.get()); };
        touch().press(0, user.positionOf({0, 0}), canvas);
        touch().move(0, user.positionOf({6, 0}), canvas);
        touch().release(0, user.positionOf({6, 0}), canvas);
        touch().press(0, user.positionOf({3, 0}), canvas);
        touch().release(0, user.positionOf({3, 0}), canvas);
        user.settle();
        const std::vector<Point> drawn{{0, 0}, {1, 0}, {2, 0}, {4, 0}, {5, 0}, {6, 0}};
        QCOMPARE(user.cells(), drawn);

        const int cellSize = canvas->camera().zoom().pixels;
        const QPoint middle = user.positionOf({-5, 5});
        const QPoint apart(40, 0);
        touch().press(0, middle - apart, canvas);
        touch().move(0, middle - apart, canvas).press(1, middle + apart, canvas);
        touch().move(0, middle - 2 * apart, canvas).move(1, middle + 2 * apart, canvas);
        touch().release(0, middle - 2 * apart, canvas).release(1, middle + 2 * apart, canvas);
        user.settle();
        QCOMPARE(canvas->camera().zoom().pixels, 2 * cellSize);
        QCOMPARE(canvas->cellAt(middle), toBig(Point{-5, 5}));
        QCOMPARE(user.cells(), drawn);
    }

    void numberKeysPlaceAtThePointer_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<int>("population");
        QTest::newRow("glider") << "1"_ba << 5;
        QTest::newRow("gun") << "2"_ba << 36;
        QTest::newRow("lightweight spaceship") << "3"_ba << 9;
        QTest::newRow("pulsar") << "4"_ba << 48;
    }

    void numberKeysPlaceAtThePointer()
    {
        QFETCH(QByteArray, key);
        QFETCH(int, population);
        WindowDriver user;
        user.hover({-12, 7});
        user.press(key.constData());
        QCOMPARE(user.world().pattern.population(), population);
        const Rect bounds = *toRect(*user.world().pattern.bounds());
        QCOMPARE((Point{bounds.x + (bounds.width / 2), bounds.y + (bounds.height / 2)}), (Point{-12, 7}));
        QVERIFY(user.context().actions.action(u"edit.undo"_s)->text().startsWith(u"&Undo Place "));
    }

    void randomFillCoversTheGridOrTheView()
    {
        WindowDriver user;
        user.press("R");
        const Rect view = *toRect(user.canvas().camera().visibleCells());
        QCOMPARE(*user.world().pattern.bounds(), toBigRect(view));

        user.open(u"torus.rle"_s, "x = 0, y = 0, rule = B3/S23:T1000,900\n!");
        user.press("R");
        QCOMPARE(*user.world().pattern.bounds(), (BigRect{-500, -450, 1000, 900}));
        QVERIFY(abs(user.world().pattern.population() - 270'000) < 3'000);
        const Pattern soup = user.world().pattern;
        user.press("S, C");
        QVERIFY(user.cells().empty());
        QCOMPARE(user.status("generation"), u"0");
        user.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(user.world().pattern, soup);
    }

    void aFillPastTheLimitIsRefused()
    {
        WindowDriver user;
        user.open(u"vast.rle"_s, "x = 1, y = 1, rule = B3/S23:T1000000,1000000\no!");
        user.press("R");
        QVERIFY(user.notices().value(0).contains(u"too many"));
        QCOMPARE(user.world().pattern.population(), 1);
        QVERIFY(!user.document().isModified());
    }

    void theStatePickerChoosesWhatIsDrawn()
    {
        WindowDriver user;
        auto* picker = user.window().findChild<QComboBox*>(u"statePicker"_s);
        QVERIFY(!picker->isVisible());
        user.writeFile(u"Garden.rule"_s, "@RULE Garden\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n"
                                         "1,0,0,0,0,2\n@NAMES\n1 seed\n@COLORS\n3 20 200 90\n");
        user.open(u"garden.rle"_s, "x = 0, y = 0, rule = Garden\n!");
        QVERIFY(picker->isVisible());
        QCOMPARE(picker->count(), 4);
        QVERIFY(picker->itemText(1).contains(u"seed"));

        user.press("], ]");
        QCOMPARE(picker->currentIndex(), 3);
        user.drag({{0, 0}, {2, 0}});
        QTest::keyClick(picker, Qt::Key_Up);
        user.click({0, 0});
        QCOMPARE(user.world().pattern.cells(), (std::vector<Cell>{{{0, 0}, 2}, {{1, 0}, 3}, {{2, 0}, 3}}));
        QCOMPARE(user.colourOf({1, 0}), QColor(20, 200, 90));
        QCOMPARE(user.colourOf({1, 0}), picker->itemIcon(3).pixmap(16).toImage().pixelColor(8, 8));
    }

    void aLibraryDragIsPlacedAndNotOpened()
    {
        WindowDriver user;
        QMimeData data;
        data.setText(QString::fromLatin1(gliderRle));
        data.setData(u"application/x-vivarium-pattern"_s, {});
        user.drop(data, {6, 6});
        QCOMPARE(user.tabs().size(), 1);
        QCOMPARE(user.cells(), gliderAfter(5));
    }
};

VIVARIUM_TEST(DrawingTest)

} // namespace vivarium::test

#include "drawing_test.moc"
