#include "core/session/population/population_csv.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/plot/plot_axis.h"
#include "ui/panels/plot/population_plot.h"

#include <QCheckBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class PlottingTest : public QObject {
    Q_OBJECT

    static PopulationPlot& plot(const WindowDriver& user) { return *user.window().findChild<PopulationPlot*>(); }

    static QString plotted(const WindowDriver& user)
    {
        QStringList pairs;
        for (const auto& [generation, population] : plot(user).samples())
            pairs << QString::fromStdString(generation.get_str() + ':' + population.get_str());
        return pairs.join(u' ');
    }

    static void step(WindowDriver& user, int times)
    {
        for (int count = 0; count < times; ++count)
            user.press("S");
    }

private slots:
    void followsStepsUndoAndStepBack()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, rPentominoRle);
        step(user, 4);
        QVERIFY(!plot(user).isVisible());
        user.press("Ctrl+Shift+G");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7 3:9 4:8"_s);
        QCOMPARE(plot(user).accessibleDescription(), u"Highest seen: 9\nat generation 3"_s);
        user.press("B, B");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7"_s);
        user.press("Ctrl+Z, Ctrl+Z");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7 3:9 4:8"_s);
        user.press("C");
        QTRY_COMPARE(plotted(user), u"0:0"_s);
        user.press("Ctrl+Z");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7 3:9 4:8"_s);

        user.open(u"b.rle"_s, blockRle);
        QTRY_COMPARE(plotted(user), u"0:4"_s);
        user.press("Ctrl+W");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7 3:9 4:8"_s);
    }

    void trailsAreNotPlotted()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 3, y = 3, rule = LifeHistory\n.2A$2A$.A!");
        user.document().advance(4);
        user.press("Ctrl+Shift+G");
        QTRY_COMPARE(plotted(user), u"0:5 1:6 2:7 3:9 4:8"_s);
    }

    void aJumpIsFilledInOncePaused()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, rPentominoRle);
        user.document().seek(1103);
        user.settle();
        user.press("Ctrl+Shift+G");
        QTRY_COMPARE(plot(user).samples().size(), 1104U);
        // Both are published figures.
        QCOMPARE(plot(user).accessibleDescription(), u"Highest seen: 319\nat generation 821"_s);
        QVERIFY(plotted(user).endsWith(u"1103:116"));
    }

    void anEditBranchesOff()
    {
        WindowDriver user;
        user.press("Ctrl+Shift+G");
        user.open(u"a.rle"_s, blockRle);
        step(user, 2);
        user.drag({{-4, -4}, {-2, -4}});
        step(user, 1);
        QTRY_COMPARE(plotted(user), u"0:4 1:4 2:7 3:7"_s);
        user.press("Ctrl+Z, Ctrl+Z");
        QTRY_COMPARE(plotted(user), u"0:4 1:4 2:4"_s);
        step(user, 1);
        QTRY_COMPARE(plotted(user), u"0:4 1:4 2:4 3:4"_s);
    }

    void aStrokeDuringARunLeavesNothingOnceUndone()
    {
        WindowDriver user;
        user.press("Ctrl+Shift+G");
        user.open(u"a.rle"_s, blockRle);
        user.press("Space");
        user.document().paint(u"Draw"_s, [](const World&) { return Pattern::filled(Rect{9, 9, 2, 2}).cells(); });
        QTRY_VERIFY(std::ranges::count(plot(user).samples(), 8, &PopulationSample::population) > 3);
        user.press("Space");
        while (user.world().pattern.population() > 4)
            user.press("Ctrl+Z");
        user.document().seek(5000);
        QTRY_VERIFY(plotted(user).endsWith(u"5000:4"));
        QVERIFY2(!plotted(user).contains(u":8"), qPrintable(plotted(user)));
    }

    void aLongRunIsThinnedButKeepsItsExtremes()
    {
        const History history("", {}, 1000);
        PopulationLog log;
        constexpr int last = 3 * PopulationLog::maxSamples;
        for (int generation = 0; generation <= last; ++generation)
            log.record(history, {generation, generation == 777   ? 9000
                                             : generation == 778 ? 1
                                                                 : 100 + (generation % 7)});
        const std::vector<PopulationSample> course = log.course(history);
        QCOMPARE(course.size(), log.size());
        QVERIFY(course.size() <= PopulationLog::maxSamples && course.size() > 1000);
        QVERIFY(std::ranges::is_sorted(course, {}, &PopulationSample::generation));
        QVERIFY(course.front().generation == 0 && course.back().generation == last);
        QCOMPARE(std::ranges::count(course, PopulationSample{777, 9000}), 1);
        QCOMPARE(std::ranges::count(course, PopulationSample{778, 1}), 1);
    }

    void axesTakeNumbersOfAnySize()
    {
        QVERIFY(PlotAxis::rounded(0, 319, 4).ticks() == (std::vector<BigInt>{0, 100, 200, 300, 400}));
        QVERIFY(PlotAxis::linear(7, 33, 3).ticks() == (std::vector<BigInt>{10, 20, 30}));
        QCOMPARE(PlotAxis::rounded(0, 0, 4).placeOf(0), 0.0);
        const PlotAxis decades = PlotAxis::logarithmic(0, 1000, 4);
        QVERIFY(decades.ticks() == (std::vector<BigInt>{1, 10, 100, 1000}));
        QCOMPARE(decades.placeOf(10), 1.0 / 3);
        QCOMPARE(decades.placeOf(0), 0.0);

        const BigInt huge = powerOfTwo(1900);
        QCOMPARE(PlotAxis::linear(huge, huge + 8, 4).placeOf(huge + 2), 0.25);
        // 2^1900 is 10^571.957, on an axis that ends at 10^600.
        QVERIFY(std::abs(PlotAxis::logarithmic(1, huge, 4).placeOf(huge) - (571.957 / 600)) < 1e-5);
    }

    void theLogScaleChangesThePictureAndIsKept()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, rPentominoRle);
        user.press("Ctrl+Shift+G, S, S");
        QTRY_VERIFY(plotted(user).endsWith(u"2:7"));
        const QImage linear = plot(user).grab().toImage();
        control<QCheckBox>(user.window(), "Log scale")->click();
        QVERIFY(plot(user).grab().toImage() != linear);
        user.restart({user.path(u"a.rle"_s)});
        QVERIFY(plot(user).isVisible());
        QVERIFY(control<QCheckBox>(user.window(), "Log scale")->isChecked());
    }

    void csvHasExactNumbers()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#N =1+1, \"x\"\n#CXRLE Pos=0,0 Gen=18446744073709551616\nx = 3, y = 3\nb2o$2o$bo!");
        step(user, 1);
        user.chooseMenu({u"File"_s, u"Export Population"_s});
        user.chooseFile(user.path(u"table"_s));
        QCOMPARE(user.readFile(u"table.csv"_s), "generation,population,pattern\r\n"
                                                "18446744073709551616,5,\"'=1+1, \"\"x\"\"\"\r\n"
                                                "18446744073709551617,6,\"'=1+1, \"\"x\"\"\"\r\n");
    }

    void noPartOfANameBecomesAFormula()
    {
        const auto field = [](const QString& name) {
            const std::vector<PopulationSample> one{{0, 1}};
            return QString::fromStdString(populationCsv(one, name)).section(u"0,1,"_s, 1).chopped(2);
        };
        QCOMPARE(field(u"R-pentomino"_s), u"\"R-pentomino\""_s);
        QCOMPARE(field(u"\t@SUM(A1)"_s), u"\"' @SUM(A1)\""_s);
        QCOMPARE(field(u"-1;+2\r\n3"_s), u"\"'-1;'+2  3\""_s);
    }
};

VIVARIUM_TEST(PlottingTest)

} // namespace vivarium::test

#include "plotting_test.moc"
