#include "core/formats/builtin/builtin_patterns.h"
#include "tests/support/long_search.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/progress_strip.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class AnalysingTest : public QObject {
    Q_OBJECT

    static QString label(const WindowDriver& user, const char* name)
    {
        const auto* found = user.window().findChild<QLabel*>(QString::fromLatin1(name));
        return found->isVisible() ? found->text() : QString();
    }

    static QString title(const WindowDriver& user) { return label(user, "findingTitle"); }

    static QString fact(const WindowDriver& user, const char* name)
    {
        const auto* field = control<QLineEdit>(*user.window().findChild<QDockWidget*>(u"view.analysis"_s), name);
        return field != nullptr ? field->text() : QString();
    }

    static QTreeWidget& table(const WindowDriver& user) { return *user.window().findChild<QTreeWidget*>(u"tallies"_s); }

    static QStringList rows(const WindowDriver& user)
    {
        QStringList texts;
        for (QTreeWidgetItemIterator row(&table(user)); *row != nullptr; ++row)
            texts << (*row)->text(1) + u' ' + (*row)->text(0);
        texts.sort();
        return texts;
    }

    static void clickRow(WindowDriver& user, const QString& name)
    {
        const QTreeWidgetItem* row = table(user).findItems(name, Qt::MatchExactly).value(0);
        QVERIFY(row != nullptr);
        table(user).scrollToItem(row);
        QTest::mouseClick(table(user).viewport(), Qt::LeftButton, {}, table(user).visualItemRect(row).center());
        user.settle();
    }

    /// Whether the ring of a highlight passes just left of that cell.
    static bool isRinged(const WindowDriver& user, Point cell)
    {
        const QImage picture = user.canvas().grab().toImage();
        const QRectF box = user.canvas().outlineOf(toBigRect({cell.x, cell.y, 1, 1})).boundingRect();
        const QColor colour = picture.pixelColor(qRound(box.left()) - 5, qRound(box.bottom()));
        return colour.red() > 150 && colour.blue() > 150;
    }

private slots:
    void identifyDescribesASpaceship()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        QVERIFY(title(user).isEmpty());
        user.press("S, Ctrl+I");
        QCOMPARE(title(user), u"Glider"_s);
        QCOMPARE(label(user, "findingDetail"), u"Spaceship of period 4"_s);
        QCOMPARE(fact(user, "Speed"), u"c/4 diagonal"_s);
        QCOMPARE(fact(user, "Displacement"), u"(1, 1)"_s);
        QCOMPARE(fact(user, "Heat"), u"4.00"_s);
        QCOMPARE(fact(user, "Mod"), u"2"_s);
        QCOMPARE(fact(user, "Maximum rule"), u"B3678/S0235678"_s);
        QCOMPARE(fact(user, "apgcode"), u"xq4_153"_s);
        QVERIFY(user.canvas().hasFocus());
        QCOMPARE(user.world().generation, 1);
    }

    void identifyTellsWhatARunningGunFires()
    {
        WindowDriver user;
        user.context().workspace.add(builtInPattern(u"gosper-glider-gun"_s).value()).play();
        user.waitForGeneration(2);
        user.press("Ctrl+I");
        QCOMPARE(title(user), u"Gosper glider gun"_s);
        QCOMPARE(fact(user, "Period"), u"30"_s);
        QCOMPARE(fact(user, "Fires towards"), u"south-east"_s);
        QCOMPARE(rows(user), QStringList{u"1 Glider"_s});
        QVERIFY(user.document().isRunning());

        user.press("Space, Ctrl+Shift+I");
        QVERIFY(label(user, "findingDetail").contains(u"never settles"));
        QVERIFY(rows(user).isEmpty());
    }

    void identifyTakesTheSelectionUnderTheDocumentsRule()
    {
        WindowDriver user;
        // A ship and a blinker. In HighLife the ship is no still life, since its middle cell has six neighbours.
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 23, y = 3, rule = B36/S23\n2o18b3o$obo$b2o!");
        const auto select = [&](Rect area) {
            user.document().edit(u"Select"_s, [area](DocumentState state, const Job&) -> Result<DocumentState> {
                state.selection = Pattern::filled(area);
                return state;
            });
            user.press("Ctrl+I");
        };
        select({18, -2, 8, 8});
        QCOMPARE(title(user), u"Oscillator of period 2"_s);
        QCOMPARE(fact(user, "apgcode"), u"xp2_7"_s);
        select({-1, -1, 5, 5});
        QVERIFY(fact(user, "apgcode") != u"xs6_356");
        select({8, 0, 3, 3});
        QCOMPARE(title(user), u"The selection has no cells"_s);
    }

    void thePeriodMapLiesOnTheSelectedCellsUntilAnEdit()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=30,20\nx = 3, y = 1\n3o!");
        user.press("Ctrl+A, Ctrl+I");
        const auto shown = [&](Point cell) { return user.canvas().grab().toImage().pixel(user.positionOf(cell)); };
        QCOMPARE(shown({31, 21}), shown({32, 21}));
        control<QCheckBox>(user.window(), "Show on the canvas")->click();
        QVERIFY(shown({31, 21}) != shown({32, 21}));
        QVERIFY(shown({31, 20}) != shown({32, 20}));
        user.press("Delete");
        QCOMPARE(shown({31, 21}), shown({32, 21}));
    }

    void aSearchThatMeetsItsLimitCanGoOn()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, fuseBesideSlab());
        user.press("Ctrl+I");
        QVERIFY(label(user, "findingDetail").contains(u"met its limit"));
        auto* goOn = user.window().findChild<QPushButton*>(u"goOn"_s);
        QVERIFY(goOn->isVisible());
        goOn->click();
        user.settle();
        QCOMPARE(title(user), u"Still life"_s);
        QCOMPARE(fact(user, "From generation"), u"200"_s);
        QVERIFY(!goOn->isVisible());
    }

    void eachTabKeepsItsFinding()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0 Gen=40\nx = 2, y = 1\n2o!");
        user.press("Ctrl+I");
        QCOMPARE(title(user), u"Dies at generation 41"_s);
        user.open(u"b.rle"_s, rPentominoRle);
        QCOMPARE(title(user), u"What is this pattern?"_s);
        user.pressQuickly("Ctrl+Shift+I, Ctrl+W");
        user.settle();
        QCOMPARE(title(user), u"Dies at generation 41"_s);
    }

    void censusCountsTheRPentominosObjects()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, rPentominoRle);
        user.chooseMenu({u"Analyse"_s, u"Census"_s});
        QCOMPARE(title(user), u"Settles at generation 1,103"_s);
        QCOMPARE(rows(user), u"1 Boat,1 Loaf,1 Ship,4 Beehive,4 Blinker,6 Glider,8 Block"_s.split(u','));
        QVERIFY(!table(user).topLevelItem(0)->icon(0).isNull());
        QCOMPARE(user.world().generation, 0);

        clickRow(user, u"Glider"_s);
        QCOMPARE(user.world().generation, 1103);
        QCOMPARE(user.status("population"), u"116"_s);
        // The gliders are the outermost objects.
        const QRectF all = user.canvas().outlineOf(*user.world().pattern.bounds()).boundingRect();
        QVERIFY(QRectF(user.canvas().rect()).contains(all));
        user.press("Ctrl+Z");
        QCOMPARE(user.world().generation, 0);
    }

    void aRowRingsItsObjectsWhileTheyStandThere()
    {
        WindowDriver user;
        // Three cells that become a block, and a beehive.
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 14, y = 3\n2o9b2o$o9bo2bo$11b2o!");
        user.press("Ctrl+Shift+I");
        QVERIFY(!isRinged(user, {0, 0}));
        clickRow(user, u"Block"_s);
        QCOMPARE(user.world().generation, 1);
        QVERIFY(isRinged(user, {0, 0}) && !isRinged(user, {10, 0}));
        clickRow(user, u"Beehive"_s);
        QVERIFY(!isRinged(user, {0, 0}) && isRinged(user, {10, 0}));

        user.press("S");
        QVERIFY(!isRinged(user, {10, 0}));
        user.press("Return");
        QCOMPARE(user.world().generation, 1);
        QVERIFY(isRinged(user, {10, 0}));

        user.click({6, 0});
        clickRow(user, u"Beehive"_s);
        QVERIFY(!isRinged(user, {10, 0}));
        QVERIFY(user.notices().last().contains(u"edited since"));
        user.open(u"b.rle"_s, "x = 3, y = 1\n3o!");
        QCOMPARE(user.notices(), QStringList());
    }

    void anObjectAcrossASeamIsRingedOnBothSides()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=-10,0\nx = 20, y = 2, rule = B3/S23:T20,20\no18bo$o18bo!");
        user.press("Ctrl+Shift+I");
        QCOMPARE(rows(user), QStringList{u"1 Block"_s});
        clickRow(user, u"Block"_s);
        QVERIFY(isRinged(user, {9, 0}) && isRinged(user, {-10, 0}));
    }

    void escapeCancelsALongCensus()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 0, y = 0, rule = B2/S:T600,600\n2o2$o!");
        user.pressQuickly("Ctrl+Shift+I");
        QTRY_VERIFY(std::ranges::any_of(user.window().findChildren<ProgressStrip*>(), &QWidget::isVisible));
        user.press("Esc");
        QCOMPARE(title(user), u"Cancelled"_s);
    }

    void pointingNamesAnObjectWhilePaused()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 18, y = 3\nbo13b2o$2bo11bo2bo$3o12b2o!");
        user.hover({2, 1});
        QTRY_COMPARE(label(user, "objectName"), u"Glider  ·  c/4 diagonal"_s);
        user.hover({8, 1});
        QVERIFY(label(user, "objectName").isEmpty());
        user.hover({0, 2});
        user.hover({15, 1});
        QTRY_COMPARE(label(user, "objectName"), u"Beehive  ·  Still life"_s);

        user.press("Space");
        user.waitForGeneration(10);
        QVERIFY(label(user, "objectName").isEmpty());
        user.press("Space");
        QTRY_VERIFY(label(user, "objectName").startsWith(u"Beehive"));
        user.trigger("analyse.nameObjects");
        QVERIFY(label(user, "objectName").isEmpty());
    }
};

VIVARIUM_TEST(AnalysingTest)

} // namespace vivarium::test

#include "analysing_test.moc"
