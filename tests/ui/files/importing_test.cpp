#include "tests/support/suite.h"
#include "tests/support/zip_files.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void aZipWithOnePatternOpensAtOnceAndIsNeverSavedOver()
    {
        WindowDriver user;
        user.open(u"one.zip"_s, zipped({{"ships/glider.rle", gliderRle}}));
        QCOMPARE(user.cells(), gliderAfter(0));
        QCOMPARE(user.document().title(), u"glider"_s);
        QVERIFY(user.document().fileName().isEmpty());
    }

    void aZipWithSeveralListsThemBesideItsReadme()
    {
        WindowDriver user;
        user.open(u"two.zip"_s,
                  zipped({{"block.rle", blockRle}, {"glider.rle", gliderRle}, {"ReadMe.html", "<b>Hi</b>"}}));
        const QDialog* dialog = WindowDriver::dialog<QDialog>();
        QVERIFY(dialog);
        QTRY_COMPARE(dialog->findChild<QPlainTextEdit*>()->toPlainText(), u"<b>Hi</b>"_s);
        dialog->findChild<QListWidget*>()->setCurrentRow(1);
        user.answer(u"Open"_s);
        QTRY_COMPARE(user.cells(), gliderAfter(0));
    }

    void aDrawingIsPastedWithoutAQuestion()
    {
        WindowDriver user;
        QImage picture(9, 9, QImage::Format_RGB32);
        picture.fill(Qt::white);
        for (const Point cell : gliderAfter(3))
            picture.setPixel(static_cast<int>(cell.x), static_cast<int>(cell.y), 0xFF000000);
        QGuiApplication::clipboard()->setImage(picture);
        user.trigger("edit.paste");
        QCOMPARE(user.cells().size(), 5);
        user.press("Return, Ctrl+Z");
        QVERIFY(user.cells().empty());
    }

    void aDroppedPhotographAsksHow()
    {
        WindowDriver user;
        QImage ramp(256, 64, QImage::Format_RGB32);
        for (int i = 0; i < 256 * 64; ++i)
            ramp.setPixel(i % 256, i / 256, qRgb(i % 256, i % 256, i % 256));
        QMimeData data;
        data.setImageData(ramp);
        user.drop(data, {0, 0});
        const QDialog* dialog = WindowDriver::dialog<QDialog>();
        QVERIFY(dialog);
        control<QSpinBox>(*dialog, "Longer side")->setValue(64);
        dialog->findChild<QCheckBox*>()->setChecked(false);
        user.answer(u"OK"_s);
        QTRY_VERIFY(user.world().pattern == Pattern::filled(Rect{32, 0, 32, 16}));
    }
};

VIVARIUM_TEST(ImportingTest)

} // namespace vivarium::test

#include "importing_test.moc"
