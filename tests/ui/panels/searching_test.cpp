#include "core/analysis/identify.h"
#include "core/search/haul_file.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/panels/search/haul_keeper.h"
#include "ui/panels/search/haul_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTreeView>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class SearchingTest : public QObject {
    Q_OBJECT

    /// Soup 0 has one pond.
    static constexpr auto smallHaul =
        "@ROOT k_vivariumA\n@RULE b3s23\n@SYMMETRY C1\n@NUM_SOUPS 50000\n@NUM_OBJECTS 902\n"
        "@CENSUS TABLE\nxs4_33 900\nxs8_6996 2\n@SAMPLE_SOUPIDS\nxs8_6996 0\n";

    static QTreeView& table(const WindowDriver& user) { return *user.window().findChild<QTreeView*>(u"haul"_s); }
    static QPushButton& button(const WindowDriver& user)
    {
        return *user.window().findChild<QPushButton*>(u"startSearch"_s);
    }
    static QString text(const WindowDriver& user, const QString& name)
    {
        return user.window().findChild<QLabel*>(name)->text();
    }

    static QString top(const WindowDriver& user, int role = Qt::DisplayRole)
    {
        return table(user).model()->index(0, 0).data(role).toString();
    }

    static QList<search::Haul> keptHauls()
    {
        QList<search::Haul> hauls;
        for (const QFileInfo& file : QDir(HaulKeeper::folder()).entryInfoList(QDir::Files))
            hauls << search::readHaulFile(toPath(file.filePath())).value();
        return hauls;
    }

    static void openSmallHaul(WindowDriver& user)
    {
        user.trigger("search.openHaul");
        user.chooseFile(user.writeFile(u"small.haul"_s, smallHaul));
        QTRY_COMPARE(top(user), u"Block"_s);
    }

    QTemporaryDir m_home;
    QByteArray m_oldHome = qgetenv("HOME");

private slots:
    void init()
    {
        // Qt's folder for tests lies in there, and would be shared with those that run alongside.
        qputenv("HOME", QFile::encodeName(m_home.path()));
        QStandardPaths::setTestModeEnabled(true);
        QVERIFY(QDir(HaulKeeper::folder()).removeRecursively());
    }

    void cleanup() { qputenv("HOME", m_oldHome); }

    void quittingKeepsTheHaulAndTheSearchGoesOnFromIt()
    {
        WindowDriver user;
        user.chooseMenu({u"Analyse"_s, u"Search Soups"_s});
        QTRY_VERIFY(table(user).model()->rowCount() > 5);
        user.click({0, 0});
        QCOMPARE(user.cells().size(), 1U);
        user.press("Ctrl+Z");

        user.restart({});
        QCOMPARE(keptHauls().size(), 1);
        const search::Haul first = keptHauls().front();
        QVERIFY(first.soupCount() > 0);
        user.trigger("search.toggle");
        QTRY_COMPARE(button(user).text(), u"Stop"_s);
        QTest::qWait(100);
        button(user).click();
        QTRY_COMPARE(button(user).text(), u"Go On"_s);
        QCOMPARE(keptHauls().size(), 1);
        QVERIFY(keptHauls().front().covers(first));
        QCOMPARE_GT(keptHauls().front().soupCount(), first.soupCount());
    }

    void aSaveThatFailsLeavesTheOldHaulToGoOnFrom()
    {
        WindowDriver user;
        const auto searchAndStop = [&user] {
            user.trigger("search.toggle");
            QTRY_VERIFY(button(user).text() == u"Stop"_s && table(user).model()->rowCount() > 0);
            button(user).click();
            QTRY_COMPARE(button(user).text(), u"Go On"_s);
        };
        searchAndStop();
        const QString folder = HaulKeeper::folder();
        QVERIFY(QDir().rename(folder, folder + u"-aside"_s) && QFile(folder).open(QIODevice::WriteOnly));
        searchAndStop();
        QCOMPARE(user.notices().size(), 1);
        QVERIFY(QFile::remove(folder) && QDir().rename(folder + u"-aside"_s, folder));
        QVERIFY(QFileInfo::exists(user.context().settings.value(u"search/haul"_s).toString()));
    }

    void opensTheRarestObjectAndItsSoup()
    {
        WindowDriver user;
        openSmallHaul(user);
        QCOMPARE(top(user, HaulModel::MarkRole), QString());
        control<QCheckBox>(user.window(), "Rarest first")->click();
        QCOMPARE(top(user), u"Pond"_s);
        QCOMPARE(top(user, HaulModel::MarkRole), u"rare"_s);

        const QPoint row = table(user).visualRect(table(user).model()->index(0, 0)).center();
        QTest::mouseClick(table(user).viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(table(user).viewport(), Qt::LeftButton, {}, row);
        user.settle();
        QCOMPARE(identify(user.world()).value().apgcode, "xs8_6996");

        user.trigger("search.openSoup");
        QCOMPARE(user.tabs().last(), u"k_vivariumA0"_s);
        QVERIFY(user.world().generation > 0);
        const Point middle = toPoint(user.canvas().camera().centre()).value();
        const Cells inMiddle = user.world().pattern.cells(Rect{middle.x, middle.y, 0, 0}.grown(3));
        QCOMPARE(identify({Pattern::fromCells(inMiddle)}).value().apgcode, "xs8_6996");
        user.trigger("run.reset");
        QCOMPARE(user.cells().size(), 128U);
    }

    void aHaulFromElsewhereIsAddedToButNeverWritten()
    {
        WindowDriver user;
        openSmallHaul(user);
        button(user).click();
        QTRY_VERIFY(table(user).model()->rowCount() > 2);
        QCOMPARE(
            table(user).model()->index(table(user).model()->rowCount() - 1, 0).data(HaulModel::MarkRole).toString(),
            u"new"_s);
        button(user).click();
        QTRY_COMPARE(button(user).text(), u"Go On"_s);
        QCOMPARE(user.readFile(u"small.haul"_s), smallHaul);

        user.trigger("search.saveHaul");
        user.chooseFile(user.path(u"more"_s));
        const search::Haul saved = search::readHaulFile(toPath(user.path(u"more.haul"_s))).value();
        QVERIFY(saved == keptHauls().value(0));
        QCOMPARE(saved.soups.at("k_vivariumA").count(), 50'000);
        QCOMPARE_GT(saved.soupCount(), 50'000);
    }

    void saysWhyARuleIsNoGood()
    {
        WindowDriver user;
        user.open(u"wars.rle"_s, "x = 1, y = 1, rule = 345/2/4\nA!");
        user.trigger("search.toggle");
        QVERIFY(text(user, u"searchWarning"_s).contains(u"cannot be searched"));
        QCOMPARE(button(user).text(), u"Start"_s);

        user.open(u"seeds.rle"_s, "x = 1, y = 1, rule = B2/S:T40,40\no!");
        control<QComboBox>(*button(user).parentWidget(), "Symmetry")->setCurrentText(u"D8_1"_s);
        button(user).click();
        QTRY_VERIFY_WITH_TIMEOUT(text(user, u"searchWarning"_s).contains(u"explode"), 30'000);
        button(user).click();
        QTRY_COMPARE(button(user).text(), u"Go On"_s);
        QCOMPARE(keptHauls().value(0).symmetry.name, "D8_1");
    }
};

VIVARIUM_TEST(SearchingTest)

} // namespace vivarium::test

#include "searching_test.moc"
