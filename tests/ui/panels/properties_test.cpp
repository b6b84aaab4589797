#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class PropertiesTest : public QObject {
    Q_OBJECT

    static QString name(const WindowDriver& user)
    {
        return user.window().findChild<QLineEdit*>(u"patternName"_s)->text();
    }

private slots:
    void typingIsSavedAsPlainTextAndUndone()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Alt+Return");
        QCOMPARE(name(user), u"Glider"_s);
        user.press("End");
        user.type(u" <b>one</b>"_s);
        user.press("Tab");
        user.type(u"R & G"_s);
        user.press("Tab");
        user.type(u"first"_s);
        user.press("Return");
        user.type(u"<i>second"_s);
        QCOMPARE(user.document().history().size(), 4U);
        QVERIFY(user.document().isModified());
        QVERIFY(user.cells() == gliderAfter(0));

        user.press("Ctrl+S");
        QVERIFY(user.readFile(u"glider.rle"_s).contains("#N Glider <b>one</b>\n#O R & G\n#C first\n#C <i>second\n"));

        user.canvas().setFocus();
        user.press("Ctrl+Z");
        QCOMPARE(user.window().findChild<QPlainTextEdit*>(u"patternComments"_s)->toPlainText(), QString());
        user.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(name(user), u"Glider"_s);
        QVERIFY(user.document().state().metadata == Metadata{"Glider"});
    }

    void typingLeavesARunAndOtherTabsAlone()
    {
        WindowDriver user;
        user.open(u"other.rle"_s, "#N Other\nx = 1, y = 1\no!\n");
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Space, Alt+Return");
        user.press("End");
        user.type(u"s"_s);
        QVERIFY(user.document().isRunning());
        QCOMPARE(user.document().state().metadata.name, "Gliders");
        user.trigger("view.nextTab");
        QCOMPARE(name(user), u"Other"_s);
        QVERIFY(!user.document().isModified());
    }

    void aDockBehindAnotherComesToTheFront()
    {
        WindowDriver user;
        user.press("Alt+Return");
        user.press("Ctrl+Shift+H");
        const auto* field = user.window().findChild<QLineEdit*>(u"patternName"_s);
        QVERIFY(field->visibleRegion().isEmpty());
        user.press("Alt+Return");
        QVERIFY(!field->visibleRegion().isEmpty());
        QVERIFY(field->hasFocus());
        user.press("Alt+Return");
        QVERIFY(!field->isVisible());
    }
};

VIVARIUM_TEST(PropertiesTest)

} // namespace vivarium::test

#include "properties_test.moc"
