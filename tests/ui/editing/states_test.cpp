#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/editing/tools/tool_box.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteCountsAndPicksStates()
    {
        WindowDriver user;
        user.open(u"wire.rle"_s, "#CXRLE Pos=0,0\nx = 5, y = 1, rule = JvN29\nM3IpA!");
        user.trigger("view.states");
        auto* list = control<QTreeWidget>(user.window(), "States");
        QCOMPARE(list->topLevelItemCount(), 29);
        QCOMPARE(list->topLevelItem(9)->text(1), u"ordinary east"_s);
        QTRY_COMPARE(list->topLevelItem(9)->text(2), u"3"_s);

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(2)).center());
        user.click({1, 0});
        QCOMPARE(user.world().pattern.at({1, 0}), 2);
        QTRY_COMPARE(list->topLevelItem(9)->text(2), u"2"_s);

        const World before = user.world();
        user.click({4, 0}, Qt::AltModifier);
        QCOMPARE(user.context().tools.drawingState(), 25);
        QCOMPARE(list->currentItem(), list->topLevelItem(25));
        QVERIFY(user.world() == before);
        user.hover({0, 0});
        QCOMPARE(user.status("state"), u"13  excited ordinary east"_s);

        user.open(u"many.rle"_s, "x = 1, y = 1, rule = /2/256\nyO!");
        QTRY_COMPARE(list->topLevelItem(255)->text(2), u"1"_s);
        control<QLineEdit>(user.window(), "Find a state")->setText(u"25"_s);
        QVERIFY(list->topLevelItem(24)->isHidden() && !list->topLevelItem(255)->isHidden());
    }

    void iconsHaveASwitch()
    {
        WindowDriver user;
        user.open(u"junction.rle"_s, "#CXRLE Pos=0,0\nx = 1, y = 1, rule = JvN29\npA!");
        // An idle junction is a hollow diamond.
        const Palette& colours = user.canvas().view().colours();
        QCOMPARE(user.colourOf({0, 0}).rgb(), colours.background());
        user.trigger("view.icons");
        QCOMPARE(user.colourOf({0, 0}).rgb(), colours.colour(25));
    }

    void trianglesAreDrawnWhereTheyAreClicked()
    {
        WindowDriver user;
        user.open(u"empty.rle"_s, "x = 0, y = 0, rule = B456/S34L:T10,8\n!");
        const Canvas& canvas = user.canvas();
        // (0, 0) points up on this grid, so just under its top, a little to the side, lies its neighbour.
        const QRectF box = canvas.outlineOf({0, 0, 1, 1}).boundingRect();
        const QPoint nearTop = QPointF(box.right() - (box.width() / 5), box.top() + (box.height() / 10)).toPoint();
        QTest::mouseClick(&user.canvas(), Qt::LeftButton, {}, nearTop);
        user.settle();
        QCOMPARE(user.cells(), (std::vector<Point>{{1, 0}}));
        QCOMPARE(canvas.view().picture().pixelColor(nearTop), user.colourOf({1, 0}));
        QVERIFY(user.colourOf({0, 0}) != user.colourOf({1, 0}));
    }
};

VIVARIUM_TEST(StatesTest)

} // namespace vivarium::test

#include "states_test.moc"
