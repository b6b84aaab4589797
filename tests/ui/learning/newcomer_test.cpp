#include "core/session/lesson.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/files/export/export_dialog.h"
#include "ui/learning/stager.h"
#include "ui/learning/welcome_page.h"
#include "ui/library/library_model.h"
#include "ui/settings/looks/look_settings.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class NewcomerTest : public QObject {
    Q_OBJECT

    static QString shown(const WindowDriver& user, const QString& name)
    {
        const auto* label = user.window().findChild<QLabel*>(name);
        return label->isVisible() ? label->text() : QString();
    }

    static void clickButton(WindowDriver& user, const char* name)
    {
        auto* button = control<QPushButton>(user.window(), name);
        QVERIFY2(button != nullptr && button->isVisible() && button->isEnabled(), name);
        button->click();
        user.settle();
    }

    static QStringList listed(WindowDriver& user, const QString& search)
    {
        user.press("Ctrl+F");
        control<QLineEdit>(user.window(), "Search the library")->setText(search);
        const auto* model = user.window().findChild<LibraryModel*>();
        std::ignore = QTest::qWaitFor([model] { return model->rowCount() > 0; });
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row)
            names << model->entryAt(model->index(row)).name;
        return names;
    }

    static void openFromLibrary(WindowDriver& user, const QString& name)
    {
        QCOMPARE(listed(user, name).value(0), name);
        user.press("Return");
    }

private slots:
    void theWelcomeComesOnceAndStaysInHelp()
    {
        WindowDriver user;
        const auto isWelcoming = [&user] {
            return !user.window().findChild<WelcomePage*>()->visibleRegion().isEmpty();
        };
        user.restartWithoutClosing({});
        QTRY_VERIFY(isWelcoming() && user.document().isRunning());
        clickButton(user, "Close, and show the library");
        QTRY_VERIFY(user.context().actions.action(u"view.library"_s)->isChecked());
        user.restart({});
        QVERIFY(!isWelcoming());
        user.chooseMenu({u"Help"_s, u"Welcome"_s});
        QTRY_VERIFY(isWelcoming());
        QVERIFY(!user.context().actions.action(u"view.library"_s)->isChecked());
    }

    void everyLessonCanBePlayedToItsEnd()
    {
        WindowDriver user;
        user.trigger("help.lessons");
        for (const QString& file : builtInLessonFiles()) {
            const Lesson lesson = readLessonFile(file, u"en"_s).value();
            for (const LessonStep& step : lesson.steps) {
                QVERIFY2(user.world() == step.start.file.world && !step.isMet(user.world(), user.world()),
                         qPrintable(step.text));
                QVERIFY(!shown(user, u"lessonText"_s).contains(u'{') && !user.document().isModified());
                clickButton(user, "Show Me");
                QTRY_VERIFY2_WITH_TIMEOUT(shown(user, u"lessonOutcome"_s).startsWith(u"✓ "_s + step.praise.left(4)),
                                          qPrintable(step.text), 30'000);
                control<QPushButton>(user.window(), "Next")->click();
                user.settle();
            }
        }
        QCOMPARE(user.tabs().size(), 1);
    }

    void lessonsGoOnAfterARestart()
    {
        WindowDriver user;
        user.trigger("help.lessons");
        const QString first = shown(user, u"lessonText"_s);
        for (int step = 0; step < 7; ++step)
            clickButton(user, "Next");
        const QString reached = shown(user, u"lessonText"_s);
        QVERIFY(reached != first);
        user.restart({});
        user.trigger("help.lessons");
        QCOMPARE(shown(user, u"lessonText"_s), reached);
    }

    void aTeachersLessonIsDoneByHand()
    {
        WindowDriver user;
        user.trigger("help.openLesson");
        user.chooseFile(user.writeFile(u"a.json"_s,
                                       R"({"title": "Mine", "steps": [{"text": "<b>Go</b> {run.step}", "pattern": "2o!",
            "view": [-4, -4, 9, 9], "goal": {"is": "oscillator", "period": 2}}]})"));
        QCOMPARE(shown(user, u"lessonText"_s), u"<b>Go</b> S"_s);
        QCOMPARE(shown(user, u"lessonOutcome"_s), QString());
        user.press("S");
        QTRY_VERIFY(shown(user, u"lessonOutcome"_s).startsWith(u"Not there yet"));
        clickButton(user, "Start Again");
        user.settle();
        user.click({2, 0});
        QTRY_COMPARE(shown(user, u"lessonOutcome"_s), u"✓ That is it."_s);
    }

    void aPeriodInACommentIsNotRunThrough()
    {
        const auto areaOf = [](const char* period) {
            const std::string text = std::string("#C Kind: oscillator, period ") + period + '\n' + gliderRle;
            return Staging::of(readPattern(text).value().file).area.value();
        };
        QVERIFY(areaOf("200").width > areaOf("2").width);
        QVERIFY(areaOf("999999999").width < 100);
    }

    void aLessonShowsWhyOnlyWhileItIsInFront()
    {
        WindowDriver user;
        const auto showsWhy = [&user] { return user.context().actions.action(u"view.why"_s)->isChecked(); };
        user.trigger("help.lessons");
        QVERIFY(showsWhy());
        user.open(u"b.rle"_s, "x = 1, y = 1\no!");
        QVERIFY(!showsWhy());
        user.trigger("help.welcome");
        user.trigger("help.lessons");
        QVERIFY(showsWhy());
    }

    void whyMarksBirthsAndDeathsAndExplainsTheCellPointedAt()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 3, y = 1\n3o!");
        user.press("?");
        user.hover({1, -1});
        QTRY_COMPARE(shown(user, u"reason"_s), u"3 live neighbours: it is born."_s);
        const auto colourNear = [&user](Point cell) {
            return user.canvas().grab().toImage().pixelColor(user.positionOf(cell) + QPoint(12, 12));
        };
        QVERIFY(colourNear({1, 1}).green() > 2 * colourNear({1, 1}).red());
        QVERIFY(colourNear({0, 0}).red() > 2 * colourNear({0, 0}).green());
        user.press("S");
        QTRY_COMPARE(shown(user, u"reason"_s), u"1 live neighbour, too few: it dies."_s);
        user.press("?");
        QCOMPARE(shown(user, u"reason"_s), QString());

        auto* name = user.window().findChild<QToolButton*>(u"ruleName"_s);
        QCOMPARE(name->text(), u"Life"_s);
        name->click();
        QVERIFY(user.notices().join(u' ').contains(u"2 or 3"));
        user.open(u"b.rle"_s, "x = 2, y = 1\n2o!");
        QCOMPARE(user.notices(), QStringList());
    }

    void aGateIsSwitchedWithAClickWhileItRuns()
    {
        WindowDriver user;
        openFromLibrary(user, u"AND gate"_s);
        const auto reading = [&user](const char* name) {
            return control<QWidget>(user.canvas(), name)->accessibleDescription();
        };
        QCOMPARE(reading("Out"), u"Out = 0"_s);
        user.press("+, +, +");
        clickButton(user, "A");
        user.waitForGeneration(7);
        clickButton(user, "B");
        QTRY_COMPARE_WITH_TIMEOUT(reading("Out"), u"Out = 1"_s, 30'000);
        user.press("Ctrl+Z, Ctrl+Z");
        QTRY_COMPARE(reading("B"), u"B = 0"_s);
        QCOMPARE(reading("A"), u"A = 1"_s);
    }

    void aShipIsFollowedAndResetBringsTheViewBack()
    {
        WindowDriver user;
        openFromLibrary(user, u"Glider"_s);
        const Camera home = user.canvas().camera();
        user.press("Ctrl+G");
        user.type(u"4000\r"_s);
        QTRY_VERIFY(user.canvas().rect().contains(user.positionOf({1001, 1001})));
        user.press("Ctrl+R");
        QCOMPARE(user.canvas().camera().visibleCells(), home.visibleCells());

        user.press("Shift+F, Ctrl+G");
        user.type(u"4000\r"_s);
        QTRY_VERIFY(shown(user, u"guidance"_s).startsWith(u"Every cell is off screen"));
        user.press("F");
        QTRY_COMPARE(shown(user, u"guidance"_s), QString());
    }

    void anEmptyPlaneSaysHowToBeginAndARunStopsWhenAllHasDied()
    {
        WindowDriver user;
        QTRY_VERIFY(shown(user, u"guidance"_s).startsWith(u"Click to draw"));
        openFromLibrary(user, u"Die hard"_s);
        user.press("+, +, +, +, +, +, +, Space");
        QTRY_VERIFY(user.notices().join(u' ').contains(u"generation 130,"));
        user.settle();
        QVERIFY(!user.document().isRunning());
        QCOMPARE(user.status("generation"), u"130"_s);
    }

    void theLibraryStartsWithTheClassicsAndKnowsAliasesAndKinds()
    {
        WindowDriver user;
        QCOMPARE(
            listed(user, {}).join(u','),
            u"Block,Beehive,Blinker,Toad,Pulsar,Glider,Lightweight spaceship,Gosper glider gun,R-pentomino,Acorn"_s);
        QCOMPARE(listed(user, u"still lifes"_s).first(), u"Block"_s);
        QCOMPARE(listed(user, u"LWSS"_s).first(), u"Lightweight spaceship"_s);
        QVERIFY(shown(user, u"details"_s).contains(u"repeats every 4 generations"));
    }

    void theCommandSearchLeadsToAWallpaper()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        for (const QString& word : {u"gif"_s, u"video"_s, u"wallpaper"_s}) {
            user.press("Ctrl+Shift+P");
            user.type(word + u'\r');
            QTRY_VERIFY(WindowDriver::dialog<ExportDialog>() != nullptr);
            if (word != u"wallpaper")
                user.answer(u"Cancel"_s);
        }
        auto* looks = control<QComboBox>(*WindowDriver::dialog<QDialog>(), "Shape");
        looks->setCurrentIndex(1);
        user.answer(u"Export"_s);
        user.chooseFile(user.path(u"wall.png"_s));
        QCOMPARE(QImage(user.path(u"wall.png"_s)).size(), QSize(1920, 1080));
        QCOMPARE(user.canvas().look().shape, CellShape::Round);
    }

    void aLookIsSavedUnderAName()
    {
        WindowDriver user;
        Look mine = namedLooks()[1].look;
        mine.glow = 33;
        user.canvas().setLook(mine);
        user.trigger("view.looks");
        control<QToolButton>(user.window(), "Save this look")->click();
        user.settle();
        user.type(u"a/b\r"_s);
        user.restart({user.writeFile(u"a.rle"_s, gliderRle)});
        QVERIFY(user.canvas().look() == mine);
        QVERIFY(ownLooks(user.context().settings) == (OwnLooks{{u"a/b"_s, mine}}));
    }

    void aWordBecomesCellsThatFloat()
    {
        WindowDriver user;
        user.trigger("edit.text");
        user.type(u"HH\r"_s);
        QVERIFY(user.document().state().floating.has_value());
        // The capitals of a font stand about seven tenths of its size high.
        const BigRect box = user.world().pattern.bounds().value();
        QVERIFY(box.height >= 15 && box.height <= 20 && box.width > box.height);
        user.press("Ctrl+Z");
        QVERIFY(user.cells().empty());
    }

    void aTorusFillsTheCanvasAndEveryCellCanBeHit()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 0, y = 0, rule = B3/S23:T480,270\n!");
        const QRectF grid = user.canvas().outlineOf({-240, -135, 480, 270}).boundingRect();
        QVERIFY(QRectF(user.canvas().rect()).contains(grid) && grid.width() > 0.9 * user.canvas().width());
        user.click({239, -135});
        QCOMPARE(user.cells(), (std::vector<Point>{{239, -135}}));
        QVERIFY(isAgeColour(user.colourOf({239, -135}), 1));

        user.press("F11");
        QTRY_VERIFY(user.notices().join(u' ').contains(u"leaves full screen"));
        user.press("Shift+F11");
        QCOMPARE(shown(user, u"caption"_s), u"Life (B3/S23)  ·  Generation 0  ·  Population 1"_s);
        user.press("F11, F11");
        QVERIFY(user.notices().isEmpty());
    }
};

VIVARIUM_TEST(NewcomerTest)

} // namespace vivarium::test

#include "newcomer_test.moc"
