#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/theme/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class PreferencesTest : public QObject {
    Q_OBJECT

    static void choose(WindowDriver& user, const QString& choice, const char* keys)
    {
        user.press("Ctrl+,");
        user.dialog<QDialog>()->findChild<QComboBox*>(choice)->setFocus();
        user.press(keys);
        user.answer(u"Close"_s);
    }

    static void findShortcutOf(WindowDriver& user, const QString& command)
    {
        user.press("Ctrl+/");
        user.answer(u"Change Shortcuts"_s);
        user.type(command);
    }

    static QString explanation()
    {
        return WindowDriver::dialog<QDialog>()->findChild<QLabel*>(u"shortcutExplanation"_s)->text();
    }

    static QString keysOf(const WindowDriver& user, const QString& id)
    {
        return QKeySequence::listToString(user.context().actions.action(id)->shortcuts());
    }

private slots:
    void themeChangesAtOnce()
    {
        WindowDriver user;
        choose(user, u"theme"_s, "Down");
        QVERIFY(QApplication::palette().window().color().lightness() > 128);
        QCOMPARE(savedTheme(user.context().settings), Theme::Light);
    }

    void startsWithWhatWasChosen()
    {
        WindowDriver user;
        choose(user, u"startUp"_s, "Down");
        user.restart({});
        QCOMPARE(user.tabs(), QStringList{u"Untitled"_s});
        QVERIFY(!user.document().isRunning());

        choose(user, u"startUp"_s, "Down");
        for (const QString& name : {u"a.rle"_s, u"b.rle"_s, u"c.rle"_s})
            user.open(name, gliderRle);
        user.trigger("view.previousTab");
        user.restart({});
        QCOMPARE(user.tabs(), (QStringList{u"a.rle"_s, u"b.rle"_s, u"c.rle"_s}));
        QCOMPARE(user.document().title(), u"b.rle"_s);

        user.press("Ctrl+W");
        QVERIFY(QFile::remove(user.path(u"a.rle"_s)));
        user.restartWithoutClosing({user.writeFile(u"d.rle"_s, gliderRle)});
        QCOMPARE(user.tabs(), (QStringList{u"c.rle"_s, u"d.rle"_s}));
        QCOMPARE(user.document().title(), u"d.rle"_s);
        QVERIFY(user.notices().last().contains(u"a.rle"_s));
    }

    void budgetsAreKeptAndHeldTo()
    {
        WindowDriver user;
        user.press("Ctrl+,");
        int megabytes = 16;
        for (QSpinBox* field : user.dialog<QDialog>()->findChildren<QSpinBox*>())
            field->setValue(megabytes++);
        user.answer(u"Close"_s);
        user.restart({user.writeFile(u"big.rle"_s, "x = 0, y = 0, rule = B3/S23:T6000,6000\no!\n")});
        QCOMPARE(user.context().workspace.options().simulation.timelineBudget, std::size_t{17} << 20);
        QCOMPARE(user.context().workspace.options().simulation.engine.memoryBudget, std::size_t{18} << 20);

        // Each fill takes 4.5 MB or more.
        user.press("R, R, R, R, R");
        QVERIFY(user.document().history().size() < 5);
    }

    void aShortcutIsChangedKeptAndReset()
    {
        WindowDriver user;
        findShortcutOf(user, u"step"_s);
        user.press("Return");
        user.press("Escape");
        QCOMPARE(keysOf(user, u"run.step"_s), u"S"_s);
        user.press("Return");
        user.press("Ctrl+Alt+J");
        user.answer(u"Add"_s);
        user.press("F9");
        QCOMPARE(keysOf(user, u"run.step"_s), u"Ctrl+Alt+J; F9"_s);
        user.answer(u"Close"_s);

        user.restart({user.writeFile(u"glider.rle"_s, gliderRle)});
        user.press("S, F9, Ctrl+Alt+J");
        QCOMPARE(user.status("generation"), u"2"_s);

        findShortcutOf(user, u"step"_s);
        user.answer(u"Clear"_s);
        QCOMPARE(keysOf(user, u"run.step"_s), QString());
        user.answer(u"Reset"_s);
        QCOMPARE(keysOf(user, u"run.step"_s), u"S"_s);
    }

    void aConflictIsShownAndSettled()
    {
        WindowDriver user;
        findShortcutOf(user, u"step"_s);
        user.press("Return");
        user.press("B");
        QVERIFY(explanation().startsWith(u"“Step” has the same keys as “Step Back”"_s));
        user.answer(u"Keep Only Here"_s);
        QVERIFY(!explanation().contains(u"Step Back"_s));
        QCOMPARE(keysOf(user, u"run.stepBack"_s), QString());

        user.answer(u"Reset All"_s);
        user.answer(u"Reset All"_s);
        QCOMPARE(keysOf(user, u"run.step"_s), u"S"_s);
        QCOMPARE(keysOf(user, u"run.stepBack"_s), u"B"_s);
    }

    void theSheetShowsTheKeysAsTheyAreNow()
    {
        WindowDriver user;
        user.context().actions.setShortcuts(u"run.step"_s, {Qt::Key_F9});
        user.press("Ctrl+/");
        QStringList texts;
        for (const QLabel* label : user.dialog<QDialog>()->findChildren<QLabel*>())
            texts << label->text();
        QCOMPARE(texts.value(texts.indexOf(u"Step"_s) + 1), u"F9"_s);
        QVERIFY(texts.contains(u"Run"_s));
    }

    void searchRunsTheBestMatch()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        const auto search = [&user](const QString& words, const char* keys) {
            user.press("Ctrl+Shift+P");
            user.type(words);
            user.press(keys);
        };
        search(u"step"_s, "Return");
        QCOMPARE(user.status("generation"), u"1"_s);
        search(u"BACK ste"_s, "Return");
        QCOMPARE(user.status("generation"), u"0"_s);
        search(u"engine hashlife"_s, "Return");
        QVERIFY(user.document().engine() == EngineKind::HashLife);

        for (const QString& words : {u"no such thing"_s, u"redo"_s}) {
            search(words, "Return");
            QVERIFY(user.dialog<QDialog>() != nullptr);
            user.press("Escape");
        }
        QVERIFY(user.canvas().hasFocus());
    }
};

VIVARIUM_TEST(PreferencesTest)

} // namespace vivarium::test

#include "preferences_test.moc"
