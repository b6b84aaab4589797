#include "core/editing/random_fill.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QLabel>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class TimeTest : public QObject {
    Q_OBJECT

    static QSlider& timeline(const WindowDriver& user) { return *user.window().findChild<QSlider*>(u"timeline"_s); }
    static QTableView& history(const WindowDriver& user) { return *user.window().findChild<QTableView*>(u"history"_s); }

    static void goTo(WindowDriver& user, const QString& generation)
    {
        user.press("Ctrl+G");
        user.type(generation);
        user.press("Return");
    }

    static void clickEntry(WindowDriver& user, int row)
    {
        QTableView& view = history(user);
        view.scrollTo(view.model()->index(row, 0));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
        user.settle();
    }

private slots:
    void dragScrubsAndLeavesOneEntry()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        QSlider& slider = timeline(user);
        QVERIFY(!slider.isEnabled());
        goTo(user, u"400"_s);
        const std::size_t entries = user.document().history().size();

        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.rect().center());
        user.settle();
        QVERIFY(abs(user.world().generation - 200) <= 2);
        for (int x = slider.width() / 2; x > 0; x -= 3) {
            QTest::mouseMove(&slider, {x, 5});
            if (x % 10 == 0)
                user.settle();
        }
        QTest::mouseMove(&slider, {0, 5});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {0, 5});
        user.settle();
        QCOMPARE(user.status("generation"), u"0"_s);
        QVERIFY(user.cells() == gliderAfter(0));
        QCOMPARE(user.document().history().size(), entries + 1);
        QCOMPARE(slider.maximum(), 400);
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(!user.document().isModified());

        user.press("Ctrl+Z");
        QVERIFY(user.cells() == gliderAfter(100));
        QCOMPARE(slider.value(), 400);
    }

    void keysScrubByGenerations()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        goTo(user, u"100"_s);
        const std::size_t entries = user.document().history().size();
        user.press("Ctrl+T");
        user.press("Left, Left, Left, Left");
        QVERIFY(user.cells() == gliderAfter(24));
        user.press("Home");
        QVERIFY(user.cells() == gliderAfter(0));
        user.press("End");
        QVERIFY(user.cells() == gliderAfter(25));
        QCOMPARE(user.document().history().size(), entries);
        user.press("B");
        QCOMPARE(timeline(user).value(), 99);
        user.press("Ctrl+T");
        QVERIFY(user.canvas().hasFocus());
    }

    void scrubbingPausesARun()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Space");
        QTRY_VERIFY(timeline(user).maximum() >= 4);
        QTest::mouseClick(&timeline(user), Qt::LeftButton, {}, {0, 5});
        user.settle();
        QVERIFY(!user.document().isRunning());
        QVERIFY(user.cells() == gliderAfter(0));
    }

    void scrubsPastSixtyFourBits()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        goTo(user, u"4e24"_s);
        QCOMPARE(user.window().findChild<QLabel*>(u"timelineEnd"_s)->text(), u"4.00e24"_s);
        user.press("Ctrl+T, PgDown");
        QVERIFY(user.world().generation == *parseCount("3.6e24"));
        QVERIFY(user.world().pattern.bounds()->x == *parseCount("9e23"));
    }

    void timelineCanBeHiddenForGood()
    {
        WindowDriver user;
        QVERIFY(timeline(user).isVisible());
        user.press("Ctrl+Shift+T");
        user.restart({user.writeFile(u"glider.rle"_s, gliderRle)});
        QVERIFY(!timeline(user).isVisible());
    }

    void historyListsEntriesAndJumps()
    {
        WindowDriver user;
        QTableView& view = history(user);
        QVERIFY(!view.isVisible());
        user.open(u"glider.rle"_s, gliderRle);
        goTo(user, u"8"_s);
        user.press("C");
        user.press("Ctrl+Shift+H");
        QCOMPARE(view.model()->rowCount(), 3);
        QCOMPARE(view.model()->index(1, 0).data().toString(), u"Run to Generation 8"_s);
        QCOMPARE(view.currentIndex().row(), 2);

        clickEntry(user, 0);
        QVERIFY(user.cells() == gliderAfter(0));
        user.press("Down");
        QVERIFY(user.cells() == gliderAfter(2));
        user.press("Ctrl+Z");
        QCOMPARE(view.currentIndex().row(), 0);
        user.click({0, 0});
        QCOMPARE(view.model()->rowCount(), 2);
        QCOMPARE(view.currentIndex().row(), 1);

        user.press("Ctrl+W");
        user.answer(u"Discard"_s);
        QCOMPARE(view.model()->rowCount(), 1);
        user.press("Ctrl+Shift+H");
        QVERIFY(!view.isVisible());
    }

    void aThousandEditsToAMillionCellsAreCheap()
    {
        WindowDriver user;
        const Pattern soup = *randomPattern({0, 0, 1500, 1500}, 0.5, 1);
        QVERIFY(soup.population() > 1'000'000);
        Document& document = user.context().workspace.add({.world = {soup}});
        user.press("Ctrl+Shift+H");
        user.canvas().documentView().hide(); // A picture of each edit would take most of the time.
        for (std::int64_t edit = 0; edit < 1000; ++edit) {
            const Point place{edit * 37 % 1500, edit};
            document.paint(u"Draw"_s, [place](const World& world) {
                return std::vector<Cell>{{place, static_cast<State>(1 - world.pattern.at(place))}};
            });
            document.endStroke();
        }
        for (QSignalSpy changes(&document, &Document::changed); !document.isSettled();)
            QVERIFY(changes.wait(30'000));
        user.canvas().documentView().show(user.canvas().camera().viewport());
        user.settle();
        QCOMPARE(history(user).model()->rowCount(), 1001);
        QVERIFY(document.history().bytes() < 50'000'000);
        clickEntry(user, 0);
        QVERIFY(user.world().pattern == soup);
    }
};

VIVARIUM_TEST(TimeTest)

} // namespace vivarium::test

#include "time_test.moc"
