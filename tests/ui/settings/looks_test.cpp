#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QStatusBar>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class LooksTest : public QObject {
    Q_OBJECT

    static constexpr QRgb dark = qRgb(10, 10, 15);

private slots:
    void trailsFadeOverTheChosenLength()
    {
        WindowDriver user;
        user.click({0, 0});
        user.press("S");
        const std::size_t entries = user.document().history().size();
        QCOMPARE(user.colourOf({0, 0}).rgb(), dark);
        user.press("Shift+T");
        QVERIFY(user.colourOf({0, 0}).rgb() != dark);
        QCOMPARE(user.document().history().size(), entries);

        user.press("Ctrl+Shift+K");
        control<QSpinBox>(user.window(), "Length of trails")->setValue(60);
        user.document().seek(30);
        user.settle();
        QVERIFY(user.colourOf({0, 0}).rgb() != dark);
        control<QSpinBox>(user.window(), "Length of trails")->setValue(20);
        QCOMPARE(user.colourOf({0, 0}).rgb(), dark);
        user.trigger("view.trails");
        QCOMPARE(user.canvas().look().trail, 0);
        user.trigger("view.trails");
        QCOMPARE(user.canvas().look().trail, 20);
    }

    void coefficientsCanBeEdited()
    {
        WindowDriver user;
        user.click({0, 0});
        user.press("Ctrl+Shift+K");
        auto* preset = control<QComboBox>(user.window(), "Preset");
        QVERIFY(!preset->isVisible());
        user.chooseMenu({u"View"_s, u"Colours"_s, u"Lagoon"_s});
        QVERIFY(preset->isVisible());
        QCOMPARE(preset->currentText(), u"Lagoon"_s);

        for (const auto& [name, value] : {std::pair("Offset, Red", 0.2),
                                          {"Amplitude, Red", 0},
                                          {"Offset, Green", 0.5},
                                          {"Amplitude, Green", 0.3},
                                          {"Frequency, Green", 0},
                                          {"Phase, Green", 0}})
            control<QDoubleSpinBox>(user.window(), name)->setValue(value);
        QCOMPARE(user.colourOf({0, 0}).red(), 51);
        QCOMPARE(user.colourOf({0, 0}).green(), 204);
        QCOMPARE(preset->currentIndex(), -1);
        QVERIFY(!user.context().actions.action(u"view.colours.lagoon"_s)->isChecked());
    }

    void aDockBehindAnotherComesForwardBeforeItCloses()
    {
        WindowDriver user;
        const auto* dock = user.window().findChild<QDockWidget*>(u"view.looks"_s);
        user.press("Ctrl+Shift+K");
        user.press("Ctrl+I");
        QTRY_VERIFY(dock->visibleRegion().isEmpty());
        user.press("Ctrl+Shift+K");
        QTRY_VERIFY(!dock->visibleRegion().isEmpty());
        user.press("Ctrl+Shift+K");
        QVERIFY(dock->isHidden());
    }

    void theLightThemeReachesTheCells()
    {
        WindowDriver user;
        user.trigger("view.theme.light");
        QVERIFY(user.colourOf({0, 0}).lightness() > 230);
        auto* light = control<QCheckBox>(user.window(), "Light theme");
        QVERIFY(light->isChecked());
        light->click();
        QCOMPARE(user.colourOf({0, 0}).rgb(), dark);
        QVERIFY(QApplication::palette().window().color().lightness() < 60);
    }

    void theLookIsKept()
    {
        WindowDriver user;
        const QString file = user.writeFile(u"a.rle"_s, blockRle);
        user.press("Shift+G, Shift+T");
        user.trigger("view.theme.light");
        user.trigger("view.colours.ember");
        control<QDoubleSpinBox>(user.window(), "Phase, Blue")->setValue(-0.35);
        user.trigger("view.colours.colour-blind");
        const Look look = user.canvas().look();
        QVERIFY(look.hasGridLines && look.isLight && look.trail > 0 && look.scheme == Scheme::ColourBlind);
        user.restart({file});
        QVERIFY(user.canvas().look() == look);
        QCOMPARE(look.cosine.phase[2], -0.35);

        user.context().settings.setValue("view/cosine", QStringList(12, u"nan"_s));
        user.context().settings.setValue("view/trailLength", 9999);
        user.restart({file});
        QVERIFY(user.canvas().look().cosine == CosinePalette());
        QCOMPARE(user.canvas().look().trail, Look::usualTrail);
    }

    void fullScreenShowsOnlyTheCells()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+Shift+K");
        const QSize usual = user.canvas().size();
        user.press("F11");
        QVERIFY(user.window().isFullScreen());
        QTRY_COMPARE(user.canvas().size(), user.window().size());
        user.press("S, S, S, S, Ctrl+0");
        QCOMPARE(user.cells(), gliderAfter(1));
        QCOMPARE(user.canvas().camera().zoom().pixelsPerCell(), 1.0);
        QCOMPARE(user.canvas().size(), user.window().size());

        user.press("Ctrl+A");
        user.press("Esc");
        QVERIFY(user.window().isFullScreen() && user.document().state().selection.isEmpty());
        user.press("Esc");
        QVERIFY(!user.window().isFullScreen());
        QTRY_COMPARE(user.canvas().size(), usual);
        QVERIFY(!user.window().findChild<QDockWidget*>(u"view.library"_s)->isVisible());

        user.press("F11");
        user.press("Ctrl+K");
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void aGridAsLargeAsTheScreenFillsIt()
    {
        WindowDriver user;
        user.press("F11");
        QTRY_COMPARE(user.canvas().size(), user.window().screen()->size());
        const QSize screen = user.canvas().size();
        user.open(u"a.rle"_s,
                  u"x = 0, y = 0, rule = B3/S23:T%1,%2\n!"_s.arg(screen.width()).arg(screen.height()).toUtf8());
        QCOMPARE(user.canvas().size(), screen);
        QCOMPARE(user.canvas().camera().zoom().pixelsPerCell(), 1.0);

        user.restart({user.path(u"a.rle"_s)});
        QVERIFY(!user.window().isFullScreen());
        QVERIFY(user.window().menuBar()->isVisible() && user.window().statusBar()->isVisible());
        QVERIFY(user.window().findChild<QWidget*>(u"toolBar"_s)->isVisible());
    }

    void spacePlaysAfterAClickInTheDock()
    {
        WindowDriver user;
        user.press("Ctrl+Shift+K");
        const auto clickAndPlay = [&user](QWidget* widget, QPoint position) {
            const Look before = user.canvas().look();
            const bool wasRunning = user.document().isRunning();
            QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, {},
                              widget->mapTo(&user.window(), position));
            user.settle();
            QVERIFY(user.canvas().look() != before);
            user.press("Space");
            QVERIFY(user.canvas().hasFocus() && user.document().isRunning() != wasRunning);
        };
        auto* lines = control<QCheckBox>(user.window(), "Grid lines");
        clickAndPlay(lines, {8, lines->height() / 2});
        auto* slider = control<QSlider>(user.window(), "Trails");
        clickAndPlay(slider, slider->rect().center());
        auto* length = control<QSpinBox>(user.window(), "Length of trails");
        clickAndPlay(length, {length->width() - 8, 6});
    }
};

VIVARIUM_TEST(LooksTest)

} // namespace vivarium::test

#include "looks_test.moc"
