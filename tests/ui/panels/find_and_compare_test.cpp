#include "core/formats/builtin/builtin_patterns.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/library/library_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class FindAndCompareTest : public QObject {
    Q_OBJECT

    static constexpr auto threeBlinkers = "#CXRLE Pos=0,0\nx = 23, y = 3\n3o7bo$10bo$10bo9b3o!\n";

    /// The words that show in a dock, once its work is done.
    static QString textIn(WindowDriver& user, const char* dock)
    {
        user.settle();
        QStringList texts;
        for (const QLabel* label :
             user.window().findChild<QDockWidget*>(QString::fromLatin1(dock))->findChildren<QLabel*>()) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts.join(u'|') + u'|';
    }

    static void clickButton(WindowDriver& user, const QWidget* parent, const QString& text)
    {
        const QList<QPushButton*> buttons = parent->findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, text, &QPushButton::text);
        QVERIFY(button != buttons.end() && (*button)->isVisible() && (*button)->isEnabled());
        (*button)->click();
        user.settle();
    }

    static QColor shownColourOf(const WindowDriver& user, Point cell)
    {
        return user.canvas().grab().toImage().pixelColor(user.positionOf(cell));
    }

private slots:
    void findsTheSelectionAndReplacesInOneStep()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, threeBlinkers);
        const World before = user.world();
        user.trigger("tool.select");
        user.drag({{0, 0}, {3, 1}});
        user.press("Ctrl+Shift+F");
        QVERIFY(textIn(user, "view.find").contains(u"|Matches: 3|"));
        user.press("F3, F3");
        QVERIFY(textIn(user, "view.find").contains(u"|2 of 3|"));
        const auto* list = control<QTreeView>(user.window(), "Matches");
        QCOMPARE(list->currentIndex().data().toString(), u"10"_s);
        QCOMPARE(list->currentIndex().siblingAtColumn(2).data().toString(), u"1"_s);

        user.press("Ctrl+H");
        QGuiApplication::clipboard()->setText(u"2o$2o!"_s);
        clickButton(user, control<QWidget>(user.window(), "Replace with"), u"Clipboard"_s);
        clickButton(user, &user.window(), u"Replace"_s);
        QCOMPARE(user.world().pattern.population(), 10);
        QVERIFY(textIn(user, "view.find").contains(u"|2 of 2|"));
        clickButton(user, &user.window(), u"Replace All"_s);
        QCOMPARE(user.world().pattern.population(), 12);
        QVERIFY(textIn(user, "view.find").contains(u"|No matches|"));
        user.press("Ctrl+Z, Ctrl+Z");
        QVERIFY(user.world() == before);
        QVERIFY(textIn(user, "view.find").contains(u"|Matches: 3|"));
    }

    void findsALibraryPatternInWhicheverTabRests()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+Shift+F");
        clickButton(user, control<QWidget>(user.window(), "Look for"), u"Library…"_s);
        user.press("Esc");
        QVERIFY(user.dialog<QDialog>() == nullptr);
        clickButton(user, control<QWidget>(user.window(), "Look for"), u"Library…"_s);
        user.type(u"eater 1"_s);
        const QAbstractItemModel* entries = user.dialog<QDialog>()->findChild<LibraryView*>()->model();
        QTRY_COMPARE(entries->index(0, 0).data().toString(), u"Eater 1"_s);
        user.press("Return");
        QVERIFY(textIn(user, "view.find").contains(u"|Eater 1|No matches|"));

        Document& snark = user.context().workspace.add(builtInPattern(u"snark"_s).value());
        QVERIFY(textIn(user, "view.find").contains(u"|Matches: 2|"));
        snark.play();
        QVERIFY(textIn(user, "view.find").contains(u"|Pause to see the matches|"));
        user.press("F3");
        QVERIFY(!snark.isRunning());
        QVERIFY(textIn(user, "view.find").contains(u"|1 of 2|"));
        user.context().workspace.close(snark);
        QVERIFY(textIn(user, "view.find").contains(u"|No matches|"));
    }

    void comparesWithTheFileAndWithAnotherTab()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, threeBlinkers);
        user.trigger("compare.compare");
        QVERIFY(textIn(user, "view.compare").contains(u"|The cells are the same|"));
        for (const Point cell : {Point{0, 0}, Point{20, 0}, Point{21, 0}})
            user.click(cell);
        QVERIFY(textIn(user, "view.compare").contains(u"Only here: 2||Only in the other: 1|"));
        const QColor added = shownColourOf(user, {20, 0});
        const QColor removed = shownColourOf(user, {0, 0});
        QVERIFY(added.green() > 2 * added.red() && removed.red() > 2 * removed.green());
        user.press("Shift+F7");
        QVERIFY(textIn(user, "view.compare").contains(u"|2 of 2|"));
        user.press("Ctrl+S");
        QVERIFY(textIn(user, "view.compare").contains(u"|The cells are the same|"));

        Document& first = user.document();
        user.open(u"b.rle"_s, QByteArray(threeBlinkers).replace("0,0", "50,-8"));
        auto* choice = control<QComboBox>(user.window(), "Compare with");
        QTest::keyClick(choice, Qt::Key_Down);
        QCOMPARE(choice->currentText(), u"Tab: a.rle"_s);
        QVERIFY(textIn(user, "view.compare").contains(u"by 50 in x and -8 in y.||Only here: 1||Only in the other: 2|"));
        Document& second = user.document();
        user.context().workspace.setCurrent(first);
        QVERIFY(textIn(user, "view.compare").contains(u"by -50 in x and 8 in y.||Only here: 2||Only in the other: 1|"));
        user.window().findChild<QDockWidget*>(u"view.compare"_s)->findChild<QCheckBox*>()->click();
        QVERIFY(textIn(user, "view.compare").contains(u"Only here: 10||Only in the other: 9|"));
        user.context().workspace.close(second);
        QVERIFY(textIn(user, "view.compare").contains(u"|The cells are the same|"));
    }
};

VIVARIUM_TEST(FindAndCompareTest)

} // namespace vivarium::test

#include "find_and_compare_test.moc"
