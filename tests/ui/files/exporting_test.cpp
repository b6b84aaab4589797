#include "tests/support/environment.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/files/export/export_dialog.h"
#include "ui/files/export/film_preview.h"
#include "ui/shell/progress_strip.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ExportingTest : public QObject {
    Q_OBJECT

    static ExportDialog& dialog() { return *WindowDriver::dialog<ExportDialog>(); }
    static QString summary() { return dialog().findChild<QLabel*>(u"exportSummary"_s)->text(); }
    static const QImage& preview() { return dialog().findChild<FilmPreview*>()->image(); }

    static bool canExport()
    {
        const auto buttons = dialog().findChildren<QPushButton*>();
        return (*std::ranges::find(buttons, u"&Export…"_s, &QPushButton::text))->isEnabled();
    }

    static void choose(const char* name, const QString& text)
    {
        auto* box = control<QComboBox>(dialog(), name);
        QVERIFY2(box->findText(text) >= 0, qPrintable(text));
        box->setCurrentText(text);
    }

    static QList<QImage> exportAs(WindowDriver& user, const QString& name)
    {
        user.answer(u"Export"_s);
        user.chooseFile(user.path(name));
        QList<QImage> frames;
        QImageReader reader(user.path(name));
        for (QImage frame; reader.canRead() && reader.read(&frame);)
            frames << frame.convertToFormat(QImage::Format_RGB32);
        return frames;
    }

    static void startLongExport(WindowDriver& user)
    {
        user.open(u"a.rle"_s, "x = 3, y = 3, rule = B3/S23:T400,400\nb2o$2o$bo!");
        QVERIFY(QDir().mkdir(user.path(u"out"_s)));
        user.press("Ctrl+E");
        choose("Format", u"Animated GIF"_s);
        control<QSpinBox>(dialog(), "Frames")->setValue(Shot::maxFrames);
        user.answer(u"Export"_s);
        auto* files = WindowDriver::dialog<QFileDialog>();
        auto* name = files->findChild<QLineEdit*>(u"fileNameEdit"_s);
        QCOMPARE(name->text(), u"a.gif"_s);
        name->setText(user.path(u"out/a.gif"_s));
        static_cast<QDialog*>(files)->accept();
    }

private slots:
    void aStillHasTheViewsAgesAndMatchesItsPreview()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, blockRle);
        user.document().seek(39);
        user.settle();
        user.press("Ctrl+E");
        choose("Zoom", u"8 pixels a cell"_s);
        QTRY_COMPARE(summary(), u"48 × 48 pixels"_s);
        QTRY_COMPARE(preview().size(), QSize(48, 48));
        const QImage promised = preview().copy();
        const QList<QImage> frames = exportAs(user, u"a.png"_s);
        QCOMPARE(frames, QList{promised});
        QVERIFY(isAgeColour(frames[0].pixelColor(19, 19), 40));
        QCOMPARE(user.notices().last(), u"Exported “a.png” to %1."_s.arg(QFileInfo(user.path(u"a.png"_s)).path()));
    }

    void theViewIsCopiedAndExportedInItsColours()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.trigger("view.colours.ember");
        user.press("Shift+T, Shift+G, S, S, S");
        user.press("Ctrl+Alt+C");
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.size(), user.canvas().size());

        user.press("Ctrl+E");
        choose("Area", u"View"_s);
        const QImage exported = exportAs(user, u"a.png"_s).value(0);
        // The export holds whole cells, where the view cuts those at its edges.
        const QPointF corner = user.canvas().outlineOf(user.canvas().camera().visibleCells()).first();
        QCOMPARE(exported.copy(QRect(-corner.toPoint(), copied.size())), copied);
    }

    void theSelectionIsTheArea()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 23, y = 3\nb2o17b3o$2o$bo!");
        user.document().edit(u"Select"_s, [](DocumentState state, const Job&) -> Result<DocumentState> {
            state.selection = Pattern::filled(Rect{18, -2, 7, 5});
            return state;
        });
        user.press("Ctrl+E");
        choose("Zoom", u"4 pixels a cell"_s);
        QTRY_COMPARE(summary(), u"28 × 20 pixels"_s);
        control<QCheckBox>(dialog(), "Seamless loop")->click();
        QCOMPARE(exportAs(user, u"blinker.gif"_s).size(), 2);
    }

    void oneClickLoopsAShip()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.press("Ctrl+E");
        control<QCheckBox>(dialog(), "Seamless loop")->click();
        QTRY_VERIFY(summary().contains(u"period 4"));
        QTRY_VERIFY(!preview().isNull());
        const QImage shown = preview().copy();
        QTRY_VERIFY(preview() != shown);
        const QList<QImage> frames = exportAs(user, u"a.gif"_s);
        QCOMPARE(frames.size(), 4);
        QVERIFY(frames[0] != frames[1]);
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void whatDoesNotRepeatMakesNoLoop()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, rPentominoRle);
        user.press("Ctrl+Shift+E");
        QTRY_VERIFY(summary().startsWith(u"A loop needs"));
        QVERIFY(!canExport());
        control<QCheckBox>(dialog(), "Seamless loop")->click();
        control<QSpinBox>(dialog(), "Frames")->setValue(7);

        user.answer(u"Export"_s);
        user.chooseFile(user.path(u"a.png"_s));
        user.answer(u"Cancel"_s);
        QVERIFY(!QFile::exists(user.path(u"a.png"_s)));
        QVERIFY(WindowDriver::dialog<ExportDialog>() != nullptr);
        QCOMPARE(exportAs(user, u"a.gif"_s).size(), 7);
    }

    void aSizePastTheLimitIsRefusedUpFront()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 1000, y = 1\no998bo!");
        user.press("Ctrl+E");
        choose("Zoom", u"64 pixels a cell"_s);
        QTRY_VERIFY(summary().contains(u"limit"));
        QVERIFY(!canExport());
        choose("Zoom", u"2 pixels a cell"_s);
        QTRY_COMPARE(summary(), u"2,008 × 10 pixels"_s);
        QVERIFY(canExport());
    }

    void withoutFfmpegItSaysHowToGetIt()
    {
        WindowDriver user;
        const auto noPrograms = withVariable("PATH", user.path(u"nothing"_s).toLocal8Bit());
        user.press("Ctrl+E");
        choose("Format", u"MP4 video"_s);
        QVERIFY(summary().contains(u"install ffmpeg"));
        QVERIFY(!canExport());
    }

    void cancelLeavesNoFile()
    {
        WindowDriver user;
        startLongExport(user);
        const auto strips = user.window().findChildren<ProgressStrip*>();
        QTRY_VERIFY(std::ranges::any_of(strips, &QWidget::isVisible));
        (*std::ranges::find_if(strips, &QWidget::isVisible))->findChild<QPushButton*>()->click();
        user.settle();
        QVERIFY(QDir(user.path(u"out"_s)).isEmpty(QDir::Files | QDir::Hidden));
        QVERIFY(user.notices().filter(u"a.gif"_s).isEmpty());
    }

    void quittingDuringAnExportAsks()
    {
        WindowDriver user;
        startLongExport(user);
        QVERIFY(!user.window().close());
        QVERIFY(WindowDriver::question().startsWith(u"Quit during an export?"_s));
        const auto buttons = WindowDriver::dialog<QMessageBox>()->buttons();
        (*std::ranges::find(buttons, u"&Quit"_s, &QAbstractButton::text))->click();
        QTRY_VERIFY(!user.window().isVisible());
    }
};

VIVARIUM_TEST(ExportingTest)

} // namespace vivarium::test

#include "exporting_test.moc"
