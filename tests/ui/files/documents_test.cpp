#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/library/library_view.h"
#include "ui/shell/actions/action_registry.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void filesOpenPausedAndFittedEachInATab()
    {
        WindowDriver user;
        user.restart({user.writeFile(u"a&b.rle"_s, gliderRle),
                      user.writeFile(u"far.rle"_s, "#CXRLE Pos=90000,-500\nx = 2, y = 1\n2o!")});
        QCOMPARE(user.tabs(), (QStringList{u"a&&b.rle"_s, u"far.rle"_s}));
        QVERIFY(!user.document().isRunning());
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(user.canvas().rect().contains(user.positionOf({90000, -500})));

        user.open(u"a&b.rle"_s, gliderRle);
        QCOMPARE(user.tabs().size(), 2);
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void newAsksForTheGrid()
    {
        WindowDriver user;
        user.chooseMenu({u"File"_s, u"New"_s});
        user.answer(u"Dead edges"_s);
        const auto sides = WindowDriver::dialog<QDialog>()->findChildren<QSpinBox*>();
        sides[0]->setValue(31);
        sides[1]->setValue(17);
        user.answer(u"Create"_s);
        QCOMPARE(user.status("rule"), u"B3/S23:P31,17");
        user.trigger("view.zoomOut");
        QVERIFY(user.colourOf({0, -9}) != user.colourOf({0, -8}));
        QVERIFY(user.colourOf({-16, 0}) != user.colourOf({-15, 0}));
        user.press("Ctrl+N");
        user.answer(u"Torus"_s);
        user.answer(u"Create"_s);
        QCOMPARE(user.status("rule"), u"B3/S23:T31,17");
        QCOMPARE(user.tabs(), (QStringList{u"Untitled"_s, u"Untitled 2"_s}));
    }

    void aBadFileSaysWhyAndChangesNothing()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.open(u"bad.rle"_s, "#C A comment\nx = 1, y = 1, rule = B39/S23\no!");
        QCOMPARE(user.tabs(), QStringList{u"glider.rle"_s});
        QVERIFY(user.notices().value(0).contains(u"bad.rle"));
        QVERIFY(user.notices().value(0).contains(u"Line 2"));

        user.press("Escape");
        user.open(u"short.rle"_s, "x = 3, y = 1\n3o");
        QCOMPARE(user.status("population"), u"3");
        QCOMPARE(user.notices().size(), 1);
        QVERIFY(WindowDriver::dialog<QDialog>() == nullptr);
    }

    void aDrawingIsSavedReopenedAndReverted()
    {
        WindowDriver user;
        user.drag({{-1, 4}, {1, 4}});
        user.press("Ctrl+S");
        user.chooseFile(user.path(u"blinker"_s));
        QVERIFY(user.readFile(u"blinker.rle"_s).contains("3o!"));
        QCOMPARE(user.tabs(), QStringList{u"blinker.rle"_s});

        user.click({2, 4});
        user.press("Ctrl+S");
        QVERIFY(user.readFile(u"blinker.rle"_s).contains("4o!"));
        user.press("Ctrl+W");
        user.chooseMenu({u"File"_s, u"Open Recent"_s, u"blinker.rle"_s});
        QCOMPARE(user.world().pattern, Pattern::filled(Rect{-1, 4, 4, 1}));

        user.press("C");
        user.chooseMenu({u"File"_s, u"Revert"_s});
        user.answer(u"Revert"_s);
        QCOMPARE(user.status("population"), u"4");
        QVERIFY(!user.document().isModified());
        user.press("Ctrl+Z");
        QVERIFY(user.cells().empty());
        QVERIFY(user.document().isModified());
    }

    void aSaveHoldsWhatCameBeforeItAndNothingAfter()
    {
        WindowDriver user;
        user.open(u"empty.rle"_s, "x = 0, y = 0\n!");
        user.press("1, Ctrl+S, C");
        QVERIFY(user.readFile(u"empty.rle"_s).contains("3o"));
        QVERIFY(user.document().isModified());
        user.press("Ctrl+Z");
        QVERIFY(!user.document().isModified());
    }

    void savingAfterARunAsksWhichGeneration()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("S, S, S, S, Ctrl+S");
        user.answer(u"Keep Generation 0"_s);
        QCOMPARE(user.readFile(u"glider.rle"_s), gliderRle);

        user.press("Ctrl+R");
        user.click({6, 0});
        user.press("S, Ctrl+S");
        user.answer(u"Keep Generation 0"_s);
        QVERIFY(user.readFile(u"glider.rle"_s).contains("bo4bo$"));
        QVERIFY(!user.document().isModified());

        user.press("Ctrl+S");
        user.answer(u"Save Generation 1"_s);
        QVERIFY(user.readFile(u"glider.rle"_s).contains("Gen=1"));
        user.press("Ctrl+S");
        QCOMPARE(WindowDriver::question(), QString());

        user.press("S, 1, Ctrl+S");
        user.answer(u"Save As"_s);
        QVERIFY(WindowDriver::dialog<QFileDialog>() != nullptr);
    }

    void savingAsCellsSaysFirstWhatIsLost()
    {
        WindowDriver user;
        user.open(u"high.rle"_s, "x = 3, y = 1, rule = B36/S23\n3o!");
        user.press("Ctrl+Shift+S");
        user.chooseFile(user.path(u"high.cells"_s));
        QVERIFY(WindowDriver::question().contains(u"the rule"));
        QVERIFY(!QFile::exists(user.path(u"high.cells"_s)));
        user.answer(u"Save Anyway"_s);
        QVERIFY(user.readFile(u"high.cells"_s).contains("OOO"));
    }

    void aFailedSaveKeepsTheDocumentOpenAndModified()
    {
        WindowDriver user;
        QVERIFY(QDir().mkdir(user.path(u"gone"_s)));
        user.open(u"gone/glider.rle"_s, gliderRle);
        user.click({5, 5});
        QVERIFY(QDir(user.path(u"gone"_s)).removeRecursively());
        user.press("Ctrl+W");
        user.answer(u"Save"_s);
        QVERIFY(WindowDriver::question().contains(u"was not saved"));
        user.answer(u"OK"_s);
        QCOMPARE(user.tabs(), QStringList{u"glider.rle •"_s});
    }

    void aClosedTabCannotBecomeCurrent()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        Document& closed = user.document();
        user.context().workspace.close(closed);
        user.context().workspace.setCurrent(closed);
        QVERIFY(&user.document() != &closed);
    }

    void closingAsksBeforeLosingEdits()
    {
        WindowDriver user;
        user.open(u"first.rle"_s, gliderRle);
        user.press("C");
        user.open(u"second.rle"_s, gliderRle);
        user.press("C, Ctrl+W");
        QVERIFY(WindowDriver::question().contains(u"second.rle"));
        user.answer(u"Cancel"_s);

        user.press("Ctrl+Q");
        user.answer(u"Discard"_s);
        user.answer(u"Cancel"_s);
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.tabs().size(), 2);

        user.press("Ctrl+Q");
        user.answer(u"Discard"_s);
        user.answer(u"Save"_s);
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(user.readFile(u"first.rle"_s), gliderRle);
        QVERIFY(user.readFile(u"second.rle"_s).contains("x = 0"));
    }

    void droppedFilesAndTextOpen()
    {
        WindowDriver user;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(user.writeFile(u"a.rle"_s, gliderRle)),
                       QUrl::fromLocalFile(user.writeFile(u"b.cells"_s, "OOO\n"))});
        user.drop(files, {0, 0});
        QMimeData text;
        text.setText(QString::fromLatin1(gliderRle));
        user.drop(text, {0, 0});
        QCOMPARE(user.tabs(), (QStringList{u"a.rle"_s, u"b.cells"_s, u"Glider"_s}));
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void aBadDropSaysWhy()
    {
        WindowDriver user;
        QMimeData prose;
        prose.setText(u"Remember the milk."_s);
        QMimeData link;
        link.setUrls({QUrl(u"https://example.invalid/glider.rle"_s)});
        QMimeData picture;
        picture.setData(u"image/png"_s, "PNG");
        for (const QMimeData* data : {&prose, &link, &picture})
            user.drop(*data, {0, 0});
        QCOMPARE(user.tabs(), QStringList{u"Untitled"_s});
        QCOMPARE(user.notices().size(), 3);
        QVERIFY(user.notices()[0].contains(u"dropped text"));
        QVERIFY(user.notices()[1].contains(u"link"));
        QVERIFY(user.notices()[2].contains(u"neither a file nor text"));
    }

    void theQuestionAboutEditsHasKeys()
    {
        WindowDriver user;
        user.click({0, 0});
        user.press("Ctrl+W");
        user.press("Alt+D");
        QTRY_COMPARE(user.tabs(), QStringList{u"Untitled"_s});
    }

    void anEditMadeWhileAClosingTabIsSavedIsAskedAbout()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("C, Ctrl+W");
        WindowDriver::dialog<QMessageBox>()->defaultButton()->click();
        user.context().actions.action(u"edit.place.glider"_s)->trigger();
        user.settle();
        QVERIFY(user.readFile(u"glider.rle"_s).contains("x = 0"));
        QCOMPARE(user.tabs(), QStringList{u"glider.rle •"_s});
        QVERIFY(WindowDriver::question().contains(u"Save the changes"));
    }

    void anEditToAnAnsweredTabWhileQuittingIsAskedAbout()
    {
        WindowDriver user;
        user.open(u"first.rle"_s, "x = 3, y = 1\n3o!");
        Document& first = user.document();
        user.open(u"second.rle"_s, gliderRle);
        user.press("C, Ctrl+Q");
        WindowDriver::dialog<QMessageBox>()->defaultButton()->click();
        user.context().workspace.setCurrent(first);
        user.context().actions.action(u"edit.place.glider"_s)->trigger();
        QTRY_VERIFY(WindowDriver::question().contains(u"first.rle"));
        user.answer(u"Discard"_s);
        QTRY_VERIFY(!user.window().isVisible());
    }

    void savingOverAnotherTabsFileLeavesThatTabUnsaved()
    {
        WindowDriver user;
        user.open(u"first.rle"_s, gliderRle);
        const Document& first = user.document();
        user.open(u"second.rle"_s, "x = 3, y = 1\n3o!");
        user.press("Ctrl+Shift+S");
        WindowDriver::dialog<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        user.chooseFile(user.path(u"first.rle"_s));
        QCOMPARE(user.tabs(), (QStringList{u"first.rle •"_s, u"first.rle"_s}));
        QCOMPARE(first.fileName(), QString());
    }

    void aFileThatOpensDuringTheFirstStrokeLeavesItsTab()
    {
        WindowDriver user;
        QTest::mousePress(&user.canvas(), Qt::LeftButton, {}, user.positionOf({0, 0}));
        user.window().openFromOutside({user.writeFile(u"glider.rle"_s, gliderRle)});
        user.settle();
        QTest::mouseRelease(&user.canvas(), Qt::LeftButton);
        QCOMPARE(user.tabs(), (QStringList{u"Untitled •"_s, u"glider.rle"_s}));
    }

    void aFileThatIsReadUnderADialogWaitsForIt()
    {
        WindowDriver user;
        user.window().openFromOutside({user.writeFile(u"glider.rle"_s, gliderRle)});
        user.trigger("edit.randomFillDialog");
        QCOMPARE(user.tabs(), QStringList{u"Untitled"_s});
        user.answer(u"Fill"_s);
        QTRY_COMPARE(user.tabs(), (QStringList{u"Untitled •"_s, u"glider.rle"_s}));
    }

    void theLibraryKeepsOnlyPlainKeys()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.open(u"b.rle"_s, gliderRle);
        user.press("Ctrl+L");
        auto* list = user.window().findChild<LibraryView*>();
        QTRY_VERIFY(list->model()->rowCount() > 0);
        list->setFocus();
        user.press("Down, Return");
        QCOMPARE(user.tabs().size(), 3);
        list->setFocus();
        user.press("Ctrl+PgUp");
        QCOMPARE(user.document().title(), u"b.rle"_s);
    }
};

VIVARIUM_TEST(DocumentsTest)

} // namespace vivarium::test

#include "documents_test.moc"
