#include "core/continuous/field_tools.h"
#include "tests/support/creatures.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/fields/field_view.h"

#include <QClipboard>
#include <QDialog>
#include <QFile>
#include <QImageReader>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeView>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class LeniaTest : public QObject {
    Q_OBJECT

    static QByteArray jsonOf(const char* name) { return QJsonDocument(builtInCreature(name).fields).toJson(); }
    static FieldView& viewOf(const WindowDriver& user) { return *user.window().findChild<FieldView*>(); }
    static const FieldWorld& fieldOf(const WindowDriver& user) { return viewOf(user).document()->world(); }
    static double massOf(const WindowDriver& user) { return measuresOf(fieldOf(user).field).mass; }

    /// From the middle of the view.
    static void dragInField(WindowDriver& user, QPoint from, QPoint to)
    {
        FieldView& view = viewOf(user);
        const QPoint middle = view.rect().center();
        QTest::mousePress(&view, Qt::LeftButton, {}, middle + from);
        QTest::mouseMove(&view, middle + ((from + to) / 2));
        QTest::mouseMove(&view, middle + to);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, middle + to);
        user.settle();
    }

    static void showFieldPage(const WindowDriver& user, int page)
    {
        control<QTabWidget>(user.window(), "Lenia and SmoothLife")->setCurrentIndex(page);
    }

private slots:
    void newOpensOnSomethingAlive()
    {
        WindowDriver user;
        for (const QString& kind : {u"Lenia"_s, u"SmoothLife"_s}) {
            user.trigger("file.new");
            user.answer(kind);
            user.answer(u"Create"_s);
            user.waitForGeneration(5);
            user.press("Space");
            QCOMPARE(user.status("rule"), kind + u", 200 × 150"_s);
            QVERIFY(massOf(user) > 50 && !viewOf(user).document()->isRunning());
        }
    }

    void theUsualKeysDrawStepAndUndo()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        const FieldWorld opened = fieldOf(user);
        user.press("S, S, S, B");
        QCOMPARE(user.status("generation"), u"2"_s);
        user.press("Ctrl+R");
        dragInField(user, {-200, -150}, {-100, -150});
        const double painted = massOf(user);
        QVERIFY(painted > measuresOf(opened.field).mass + 20);
        QCOMPARE(user.tabs(), QStringList{u"orbium.json •"_s});
        user.press("Shift+E");
        dragInField(user, {-200, -150}, {-100, -150});
        QVERIFY(massOf(user) < painted - 10);
        user.press("Ctrl+Z, Ctrl+Z");
        QVERIFY(fieldOf(user) == opened);

        user.press("M");
        dragInField(user, {-90, -90}, {90, 90});
        dragInField(user, {0, 0}, {100, 0});
        QVERIFY(trimmed(fieldOf(user).field) == trimmed(opened.field) && fieldOf(user) != opened);
        user.press("Delete");
        QCOMPARE(massOf(user), 0.0);

        // The tools and the commands of cells come back as they were.
        user.open(u"glider.rle"_s, gliderRle);
        QVERIFY(user.context().actions.action(u"tool.pencil"_s)->isChecked() &&
                !user.context().actions.action(u"field.eraser"_s)->isEnabled());
        user.press("S, S, S, S");
        QCOMPARE(user.cells(), gliderAfter(1));
    }

    void savingAsksBeforeARunReplacesTheFileAndComesBackExactly()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        user.press("S, Ctrl+S");
        user.answer(u"Save Generation 1"_s);
        const FieldWorld saved = fieldOf(user);
        user.restart({user.path(u"orbium.json"_s)});
        QVERIFY(fieldOf(user) == saved && saved.generation == 1);

        user.press("C");
        user.writeFile(u"orbium.json"_s, jsonOf("Shield"));
        user.press("Ctrl+S");
        QVERIFY(WindowDriver::question().startsWith(u"Another program"));
        user.answer(u"Cancel"_s);
        user.takeOffer(u"Reload"_s);
        QVERIFY(fieldOf(user) == *creatureWorld("Shield"));
        user.press("R, Ctrl+W");
        user.answer(u"Save"_s);
        QVERIFY(measuresOf(readCreatures(user.readFile(u"orbium.json"_s))->first().open()->field).mass > 500);
        QVERIFY(viewOf(user).document() == nullptr);
    }

    void aDeletedFileIsSavedAgainWithoutAQuestion()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        dragInField(user, {-200, -150}, {-100, -150});
        QVERIFY(QFile::remove(user.path(u"orbium.json"_s)));
        user.press("Ctrl+S");
        QCOMPARE(WindowDriver::question(), QString());
        QVERIFY(QFile::exists(user.path(u"orbium.json"_s)));
    }

    void unsavedWorkSurvivesACrash()
    {
        WindowDriver user;
        user.open(u"firefly.json"_s, jsonOf("Firefly"));
        dragInField(user, {-200, -150}, {-100, -150});
        const FieldWorld edited = fieldOf(user);
        user.press("S");
        const FieldWorld latest = fieldOf(user);
        user.window().keepWork();
        user.restartWithoutClosing({});
        user.takeOffer(u"Recover"_s);
        QVERIFY(fieldOf(user) == latest && user.tabs().contains(u"firefly.json •"_s));
        user.press("Ctrl+Z");
        QVERIFY(fieldOf(user) == edited);
    }

    void aCatalogueIsSearchedAndItsCreaturesDragInAtTheWorldsScale()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        user.open(u"zoo.json"_s, "\"Birds\"," + jsonOf("Wing") + ",\"Lamps\"," + jsonOf("Lantern"));
        control<QLineEdit>(user.window(), "Search creatures")->setText(u"lamps"_s);
        const QAbstractItemModel* model = control<QTreeView>(user.window(), "Creatures")->model();
        const QModelIndex lantern = model->index(0, 0, model->index(0, 0, model->index(0, 0)));
        QCOMPARE(model->rowCount(), 1);
        QCOMPARE(lantern.data().toString(), u"Lantern"_s);
        QTRY_VERIFY(lantern.data(Qt::DecorationRole).canConvert<QIcon>());

        const double before = massOf(user);
        user.drop(*std::unique_ptr<QMimeData>(model->mimeData({lantern})), {-10, -10});
        const SharedFieldWorld original = creatureWorld("Lantern");
        QVERIFY(std::abs(((massOf(user) - before) / measuresOf(original->field).mass) - (13.0 * 13 / 18 / 18)) < 0.02);
        user.takeOffer(u"Use Its Rule"_s);
        QVERIFY(fieldOf(user).rule == withRadius(original->rule, 13));
    }

    void aCopyPastesHereAndOpensAmongCells()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        const FieldWorld opened = fieldOf(user);
        user.pressQuickly("Ctrl+C, C, Ctrl+V");
        user.settle();
        QVERIFY(trimmed(fieldOf(user).field) == trimmed(opened.field));
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Ctrl+V");
        QCOMPARE(user.tabs().last(), u"Orbium"_s);
        QGuiApplication::clipboard()->setText(QString::fromUtf8(jsonOf("Orbium").replace("\"T\": 10", "\"T\": 0")));
        user.press("Ctrl+V");
        QVERIFY(user.notices().last().contains(u"\"T\""));
    }

    void oneDragOfAParameterIsOneUndoStep()
    {
        WindowDriver user;
        user.open(u"orbium.json"_s, jsonOf("Orbium"));
        const FieldWorld opened = fieldOf(user);
        user.trigger("run.ruleDialog");
        auto* radius = control<QSlider>(user.window(), "Radius R");
        radius->setSliderDown(true);
        for (const int value : {15, 20, 26}) {
            radius->setValue(value);
            user.settle();
        }
        radius->setSliderDown(false);
        QCOMPARE(radiusOf(fieldOf(user).rule), 26.0);
        QVERIFY(std::abs((massOf(user) / measuresOf(opened.field).mass) - 4) < 0.1);
        user.trigger("edit.undo");
        QVERIFY(fieldOf(user) == opened && radius->value() == 13);
    }

    void aHalfTypedNumberGoesToTheWorldThatItWasTypedFor()
    {
        WindowDriver user;
        user.open(u"one.json"_s, jsonOf("Orbium"));
        user.open(u"two.json"_s, jsonOf("Orbium"));
        user.trigger("run.ruleDialog");
        auto* radius = control<QDoubleSpinBox>(user.window(), "Radius R");
        radius->setFocus();
        radius->selectAll();
        user.type(u"20"_s);
        Workspace& workspace = user.context().workspace;
        workspace.setCurrent(*workspace.documentFor(user.path(u"one.json"_s)));
        user.canvas().setFocus();
        user.settle();
        QTRY_COMPARE(user.tabs(), (QStringList{u"one.json"_s, u"two.json •"_s}));
    }

    void aDiscoveryCanBeStoppedFromATabOfCells()
    {
        WindowDriver user;
        user.open(u"shield.json"_s, jsonOf("Shield"));
        auto* discover = control<QListWidget>(user.window(), "Survivors")->parentWidget()->findChild<QPushButton*>();
        discover->click();
        user.open(u"glider.rle"_s, gliderRle);
        QCOMPARE(discover->text(), u"Stop"_s);
        discover->click();
        QCOMPARE(discover->text(), u"Discover"_s);
        QVERIFY(!discover->isEnabled());
    }

    void aSurvivorOpensAndAFilmFollowsIt()
    {
        WindowDriver user;
        user.open(u"shield.json"_s, jsonOf("Shield"));
        const FieldRule parents = fieldOf(user).rule;
        showFieldPage(user, 3);
        auto* gallery = control<QListWidget>(user.window(), "Survivors");
        auto* discover = gallery->parentWidget()->findChild<QPushButton*>();
        discover->click();
        QTRY_VERIFY_WITH_TIMEOUT(gallery->count() > 0, 60'000);
        discover->click();
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, gallery->visualItemRect(gallery->item(0)).center());
        QVERIFY(user.tabs().last().startsWith(u"Find 1-") && fieldOf(user).rule != parents);

        QVERIFY(user.tabs().last().endsWith(u'•'));

        user.trigger("file.exportLoop");
        for (QSpinBox* box : WindowDriver::dialog<QDialog>()->findChildren<QSpinBox*>())
            box->setValue(box->value() == 512 ? 48 : box->value() == 150 ? 80 : box->value());
        user.answer(u"Export"_s);
        user.chooseFile(user.path(u"film.gif"_s));
        QImageReader film(user.path(u"film.gif"_s));
        QCOMPARE(film.imageCount(), 80);
        for (QImage frame; film.read(&frame);)
            QVERIFY(frame.copy(16, 16, 16, 16)
                        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .pixelColor(0, 0)
                        .value() > 60);

        user.trigger("file.exportLoop");
        const QList<QSpinBox*> boxes = WindowDriver::dialog<QDialog>()->findChildren<QSpinBox*>();
        QVERIFY(std::ranges::any_of(boxes, [](const QSpinBox* box) { return box->value() == 80; }));
        user.answer(u"Cancel"_s);
    }
};

VIVARIUM_TEST(LeniaTest)

} // namespace vivarium::test

#include "lenia_test.moc"
