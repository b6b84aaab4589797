#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/window_driver.h"

#include <QClipboard>
#include <QLabel>

namespace vivarium::test {

using namespace Qt::StringLiterals;

/// The job that docs/editing.md walks through.
class BuildersJobTest : public QObject {
    Q_OBJECT

private slots:
    void twoGlidersMakeABlock()
    {
        WindowDriver user;
        for (const Point cell : {Point{-6, -6}, Point{6, -6}}) {
            user.hover(cell);
            user.press("1");
        }
        user.press("M");
        user.doubleClick({6, -6});
        QTRY_COMPARE(user.status("selection"), u"3 × 3, 5 alive"_s);

        const QLabel* foreseen = user.window().findChild<QLabel*>(u"previewOutcome"_s);
        user.press(">");
        QTRY_COMPARE(foreseen->text(), u"24 alive"_s);
        user.press("Ctrl+Space, Ctrl+Space, Ctrl+Space, Ctrl+Shift+Space");
        QTRY_COMPARE(foreseen->text(), u"18 alive"_s);
        user.press("Down, Down, Down");
        QTRY_COMPARE(foreseen->text(), u"4 alive"_s);
        user.press("Return");
        QVERIFY(!user.document().isRunning());
        const std::vector<Point> recipe{{-6, -7}, {-5, -6}, {-7, -5}, {-6, -5}, {-5, -5},
                                        {5, -4},  {4, -3},  {4, -2},  {5, -2},  {6, -2}};
        QCOMPARE(user.cells(), recipe);
        const World start = user.world();

        for (int step = 0; step < 20; ++step)
            user.press("S");
        QCOMPARE(user.cells(), (std::vector<Point>{{0, 2}, {1, 2}, {0, 3}, {1, 3}}));
        user.press("B");
        QCOMPARE(user.world(), naiveAdvance(start, 19));
        for (int step = 0; step < 19; ++step)
            user.press("B");
        QCOMPARE(user.world(), start);

        user.press("Ctrl+A, Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), u"x = 14, y = 6, rule = B3/S23\nbo$2bo$3o$12bo$11bo$11b3o!\n"_s);

        user.press("Ctrl+S");
        user.chooseFile(user.path(u"block.rle"_s));
        QVERIFY(!user.document().isModified());
        user.restart({user.path(u"block.rle"_s)});
        QCOMPARE(user.world(), start);
    }
};

VIVARIUM_TEST(BuildersJobTest)

} // namespace vivarium::test

#include "builders_job_test.moc"
