#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/canvas/navigation/pane.h"

#include <QSlider>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class NavigatingTest : public QObject {
    Q_OBJECT

    static void enter(WindowDriver& user, const char* keys, const QString& text)
    {
        user.press(keys);
        user.type(text);
        user.press("Return");
    }

    static BigPoint centre(const WindowDriver& user) { return user.canvas().camera().centre(); }
    static Pane* pane(const WindowDriver& user, const QString& name) { return user.window().findChild<Pane*>(name); }

private slots:
    void theViewGoesToCoordinatesLabelsAndBookmarks()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#C [[ LABEL 70 80 8 \"gun 12\" LABEL -30 5 8 \"gun 1\" ]]\nx = 2, y = 2\n2o$2o!");
        enter(user, "J", u"1e9, -12"_s);
        QCOMPARE(centre(user), (BigPoint{1'000'000'000, -12}));
        enter(user, "Ctrl+D", u"far & away"_s);
        enter(user, "J", u"Gun 1"_s);
        QCOMPARE(centre(user), (BigPoint{-30, 5}));
        user.press("Ctrl+S");
        user.restart({user.path(u"a.rle"_s)});
        user.press("Ctrl+0");
        QCOMPARE(user.status("zoom"), u"1:1"_s);
        user.chooseMenu({u"View"_s, u"Bookmarks"_s, u"far"_s});
        QCOMPARE(centre(user), (BigPoint{1'000'000'000, -12}));
        QCOMPARE(user.status("zoom"), u"32:1"_s);

        user.press("Ctrl+A, Z");
        QCOMPARE(user.canvas().outlineOf({0, 0, 2, 2}).boundingRect().center().toPoint().x(),
                 user.canvas().width() / 2);
        user.press("Ctrl+Right");
        QVERIFY(centre(user).x > 1 && !user.document().state().floating);
    }

    void fitShowsTheLabelsNearTheCells()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#C [[ LABEL 99 60 8 \"near\" LABEL 9000 0 8 \"far\" ]]\nx = 100, y = 1\no98bo!");
        user.press("Ctrl+0");
        user.press("F");
        const auto shows = [&user](Point cell) { return user.canvas().rect().contains(user.positionOf(cell)); };
        QVERIFY(shows({0, 0}) && shows({99, 60}) && !shows({9000, 0}));
    }

    void fitKeepsSelectedCellsClearOfTheirBar()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 1, y = 600\no599$o!");
        user.press("Ctrl+A");
        user.press("F");
        const auto* bar = user.window().findChild<QWidget*>(u"pieceBar"_s);
        QVERIFY(bar->isVisible());
        QCOMPARE_LT(user.canvas().outlineOf(*user.world().pattern.bounds()).boundingRect().bottom(), bar->y());
    }

    void aFilesCameraAndSpeedHoldForItsTabAlone()
    {
        WindowDriver user;
        const auto* speed = user.window().findChild<QSlider*>(u"speed"_s);
        user.open(u"plain.rle"_s, gliderRle);
        const int usual = speed->value();
        user.open(u"a.rle"_s, "#C [[ X 20 Y -10 ZOOM 4 GPS 2 STEP 30 ]]\nx = 2, y = 2\n2o$2o!");
        QCOMPARE(centre(user), (BigPoint{21, -9}));
        QCOMPARE(user.status("zoom"), u"4:1"_s);
        QCOMPARE(speed->accessibleDescription(), u"2 steps/s"_s);
        QCOMPARE(user.status("step"), u"30"_s);
        user.press("Ctrl+Tab");
        QCOMPARE(speed->value(), usual);
    }

    void aClickInTheMinimapMovesTheCanvas()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 1002, y = 2\n2o998b2o$2o998b2o!");
        user.press("Ctrl+M");
        QTRY_VERIFY(pane(user, u"minimap"_s) != nullptr);
        Pane* map = pane(user, u"minimap"_s);
        QTRY_VERIFY(map->camera().visibleCells().width > 1002);
        const Pixel block = map->camera().middleOf({1000, 0});
        QTest::mouseClick(map, Qt::LeftButton, {}, QPointF(block.x, block.y).toPoint());
        QVERIFY(abs(centre(user).x - 1000) <= 16);
        const auto showsBlock = [&] {
            const QImage picture = map->view().picture();
            return picture.copy(qFloor(block.x) - 1, qFloor(block.y) - 1, 3, 3) != picture.copy(0, 0, 3, 3);
        };
        QTRY_VERIFY(showsBlock());
    }

    void twoCamerasLookAtOneDocument()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+\\");
        enter(user, "J", u"500, 500"_s);
        Pane* second = pane(user, u"secondView"_s);
        QCOMPARE(second->camera().centre(), (BigPoint{1, 1}));
        QTest::mouseClick(second, Qt::LeftButton);
        user.settle();
        QCOMPARE(centre(user), (BigPoint{1, 1}));
        QCOMPARE(second->camera().centre(), (BigPoint{500, 500}));
        QVERIFY(second->x() < user.canvas().x());
        user.press("Ctrl+\\");
        QVERIFY(!second->isVisible());
    }

    void aDuplicateOfUnsavedWorkIsUnsavedAndChangingSidesRunsNothing()
    {
        WindowDriver user;
        user.press("1");
        const Document& original = user.document();
        user.trigger("file.duplicate");
        QVERIFY(user.document().isModified());
        user.trigger("view.besideNextTab");
        enter(user, "Ctrl+G", u"300"_s);
        user.press("1");
        user.press("\\");
        user.press("Ctrl+R");
        user.press("\\");
        user.settle();
        QCOMPARE(original.state().world.generation, 0);
        QCOMPARE(user.world().generation, 300);
    }

    void aDuplicateRunsInStepBesideItsOriginal()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        const Document& original = user.document();
        user.trigger("file.duplicate");
        QCOMPARE(user.tabs(), (QStringList{u"a.rle"_s, u"a copy"_s}));
        user.trigger("view.besideNextTab");
        enter(user, "Ctrl+G", u"400"_s);
        QTRY_COMPARE(original.state().world.generation, 400);
        enter(user, "J", u"100, 100"_s);
        QCOMPARE(pane(user, u"secondView"_s)->camera().centre(), (BigPoint{100, 100}));
        user.press("Ctrl+R");
        QTRY_COMPARE(original.state().world.generation, 0);
        QVERIFY(!original.isModified());

        user.press("\\, S");
        QCOMPARE(&user.document(), &original);
        const Document* copy = pane(user, u"secondView"_s)->document();
        QTRY_COMPARE(copy->state().world.generation, 1);
        user.trigger("view.linkRuns");
        user.press("S");
        QCOMPARE(copy->state().world.generation, 1);
    }
};

VIVARIUM_TEST(NavigatingTest)

} // namespace vivarium::test

#include "navigating_test.moc"
