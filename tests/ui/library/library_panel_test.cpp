#include "core/formats/builtin/builtin_patterns.h"
#include "tests/support/suite.h"
#include "ui/library/library_panel.h"
#include "ui/library/library_view.h"
#include "ui/library/save_to_library.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace vivarium {

using namespace Qt::StringLiterals;

class LibraryPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<LibraryPanel> m_panel;

    void write(const QString& name, const QByteArray& bytes)
    {
        QFile file(m_home->filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    void start()
    {
        m_panel =
            std::make_unique<LibraryPanel>(LibraryPlaces{m_home->filePath(u"own"_s), m_home->filePath(u"golly"_s)});
        m_panel->show();
        m_panel->findChild<QComboBox*>()->setCurrentIndex(0);
        QTRY_VERIFY(model().rowCount() > 155);
    }

    [[nodiscard]] LibraryView& view() const { return *m_panel->findChild<LibraryView*>(); }
    [[nodiscard]] LibraryModel& model() const { return *m_panel->findChild<LibraryModel*>(); }
    [[nodiscard]] QLineEdit& search() const { return *m_panel->findChild<QLineEdit*>(); }

    /// The names of the rows, with commas between.
    [[nodiscard]] QString names() const
    {
        QStringList shown;
        for (int row = 0; row < model().rowCount(); ++row)
            shown.append(model().index(row).data().toString());
        return shown.join(", "_L1);
    }

    void choose(const QString& accessibleName, const QString& text)
    {
        for (QComboBox* box : m_panel->findChildren<QComboBox*>()) {
            if (box->accessibleName() == accessibleName) {
                QTRY_VERIFY(box->findText(text) >= 0);
                box->setCurrentText(text);
            }
        }
    }

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        QCoreApplication::setOrganizationName(u"VivariumTests"_s);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home->filePath(u"settings"_s));
        start();
    }

    void cleanup() { m_panel.reset(); }

    void readsNothingUntilShown()
    {
        const LibraryPanel hidden(LibraryPlaces{m_home->path(), {}});
        QTest::qWait(100);
        QCOMPARE(hidden.findChild<LibraryModel*>()->rowCount(), 0);
    }

    void searchesNamesFindersAndComments()
    {
        QTest::keyClicks(&search(), u"GLIDER"_s);
        QVERIFY(names().startsWith("Glider, "_L1));
        search().setText(u"robin rokicki"_s);
        QCOMPARE(names(), u"Sir Robin"_s);
        search().setText(u"prime number"_s);
        QCOMPARE(names(), u"Primer"_s);
    }

    void filtersByCategoryKindPeriodAndSpeed()
    {
        choose(u"Period"_s, u"p30"_s);
        QCOMPARE(names(), u"Gosper glider gun, Queen bee shuttle, Buckaroo"_s);
        choose(u"Kind"_s, u"Gun"_s);
        QCOMPARE(names(), u"Gosper glider gun"_s);
        choose(u"Category"_s, u"Oscillators"_s);
        QCOMPARE(names(), QString());
        choose(u"Category"_s, u"All patterns"_s);
        choose(u"Kind"_s, u"Any kind"_s);
        choose(u"Period"_s, u"Any period"_s);
        choose(u"Speed"_s, u"c/10 orthogonal"_s);
        QCOMPARE(names(), u"Copperhead, Fireship"_s);
    }

    void filtersFilesThatStateNoFacts()
    {
        write(u"golly/mine.cells"_s, "OOO\n");
        write(u"golly/other.cells"_s, "OO\nOO\n");
        start();
        choose(u"Category"_s, u"Golly's collection"_s);
        choose(u"Kind"_s, u"Oscillator"_s);
        QTRY_COMPARE(names(), u"mine.cells"_s);
    }

    void opensOnEnterAndOnADoubleClick()
    {
        QStringList opened;
        connect(m_panel.get(), &LibraryPanel::patternActivated, this,
                [&](const PatternFile& file) { opened.append(QString::fromStdString(file.metadata.name)); });
        search().setText(u"weight spaceship"_s);
        QTest::keyClick(&search(), Qt::Key_Return);
        QTest::keyClick(&search(), Qt::Key_Down);
        QTest::keyClick(&view(), Qt::Key_Return);
        const QPoint third = view().visualRect(model().index(2)).center();
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, third);
        QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, third);
        QCOMPARE(opened.join(u'|'), u"Lightweight spaceship|Middleweight spaceship|Heavyweight spaceship"_s);
    }

    void dragsCarryThePatternAsText()
    {
        search().setText(u"pulsar"_s);
        const std::unique_ptr<QMimeData> drag(model().mimeData({model().index(0)}));
        QVERIFY(drag->hasFormat(patternMimeType));
        QVERIFY(readPattern(drag->text().toStdString())->file == builtInPattern(u"pulsar"_s).value());
    }

    void makesThumbnails()
    {
        const auto picture = [&] { return model().index(0).data(Qt::DecorationRole).value<QPixmap>().toImage(); };
        QTRY_VERIFY(!picture().isNull());
        QVERIFY(picture().convertToFormat(QImage::Format_Indexed8).colorCount() > 1);
    }

    void followsAFolderAndRemembersIt()
    {
        write(u"extra/deep/a.rle"_s, "#N First\n#O Zo\xc3\xab\nx = 1, y = 1\no!");
        m_panel->addFolder(m_home->filePath(u"extra"_s));
        QTRY_COMPARE(names(), u"First"_s);
        write(u"extra/deep/b.rle"_s, "#N Second\nx = 1, y = 1\no!");
        QTRY_COMPARE(names(), u"First, Second"_s);
        write(u"extra/deep/b.rle"_s, "#N Rewritten\nx = 1, y = 1\no!");
        QTRY_COMPARE(names(), u"First, Rewritten"_s);
        QVERIFY(QFile::remove(m_home->filePath(u"extra/deep/b.rle"_s)));
        QTRY_COMPARE(names(), u"First"_s);

        start();
        search().setText(u"zoe"_s);
        QTRY_COMPARE(names(), u"First"_s);
        const QSignalSpy opened(m_panel.get(), &LibraryPanel::fileActivated);
        QTest::keyClick(&search(), Qt::Key_Return);
        QCOMPARE(opened.value(0).value(0).toString(), m_home->filePath(u"extra/deep/a.rle"_s));
        m_panel->removeFolder(m_home->filePath(u"extra"_s));
        QTRY_COMPARE(names(), QString());
    }

    void marksABrokenFileAndKeepsTextPlain()
    {
        write(u"own/broken.rle"_s, "x = 1, y = 1, rule = B9/S23\no!");
        write(u"own/markup.rle"_s, "#N <b>Bold</b>\n#C <img src=x>\nx = 1, y = 1\no!");
        start();
        choose(u"Category"_s, u"My patterns"_s);
        QTRY_COMPARE(names(), u"broken.rle, <b>Bold</b>"_s);
        QTRY_VERIFY(!model().entryAt(model().index(0)).problem.isEmpty());
        QVERIFY(!model().flags(model().index(0)).testFlag(Qt::ItemIsDragEnabled));
        view().setCurrentIndex(model().index(1));
        const auto* details = m_panel->findChild<QLabel*>(u"details"_s);
        QCOMPARE(details->text(), u"<img src=x>"_s);
        QCOMPARE(details->textFormat(), Qt::PlainText);
    }

    void savesWithoutReplacingOrLeavingTheFolder()
    {
        for (const int copies : {1, 2}) {
            m_panel->saveToLibrary(builtInPattern(u"glider"_s).value());
            const QPointer dialog = m_panel->findChild<SaveToLibraryDialog*>();
            auto* name = qobject_cast<QLineEdit*>(dialog->focusWidget());
            QTest::keyClicks(name, u"../My ship"_s);
            QTest::keyClick(name, Qt::Key_Return);
            QTRY_VERIFY(!dialog);
            QTRY_COMPARE(model().rowCount(), copies);
            QTRY_COMPARE(view().currentIndex().data().toString(), u"../My ship"_s);
        }
        QCOMPARE(QDir(m_home->filePath(u"own"_s)).entryList(QDir::Files).join(u' '), u"my-ship-2.rle my-ship.rle"_s);
    }

    void saysWhyItCannotSave()
    {
        write(u"own"_s, "A file is in the folder's way.");
        const auto saved = addToLibrary(builtInPattern(u"glider"_s).value(), m_home->filePath(u"own"_s));
        QVERIFY(saved.error().message.english().contains("cannot be created"));
    }

    void everyControlHasAnAccessibleName()
    {
        for (const QWidget* control : m_panel->findChildren<QWidget*>()) {
            if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && control != view().viewport())
                QVERIFY2(!control->accessibleName().isEmpty(), control->metaObject()->className());
        }
    }
};

VIVARIUM_TEST(LibraryPanelTest)

} // namespace vivarium

#include "library_panel_test.moc"
