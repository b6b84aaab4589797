#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QSaveFile>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class DiskChangesTest : public QObject {
    Q_OBJECT

    static QByteArray rowOf(int cells) { return "x = 0, y = 0\n" + QByteArray::number(cells) + "o!\n"; }

private slots:
    void eachKindOfChangeOffersAReload()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.writeFile(u"a.rle"_s, rowOf(7));
        user.takeOffer(u"Reload"_s);
        QCOMPARE(user.cells().size(), 7U);

        // Twice, since renaming over a file ends the system's watch on it.
        for (const int cells : {8, 9}) {
            QSaveFile file(user.path(u"a.rle"_s));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(rowOf(cells));
            QVERIFY(file.commit());
            user.takeOffer(u"Reload"_s);
            QCOMPARE(std::ssize(user.cells()), cells);
        }
        QCOMPARE(user.tabs(), QStringList{u"a.rle"_s});
        user.press("Ctrl+Z");
        QCOMPARE(user.cells().size(), 8U);
    }

    void ourOwnSavesAndOtherFilesOfferNothing()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        user.click({0, 0});
        user.press("Ctrl+S");
        user.press("Ctrl+Shift+S");
        user.chooseFile(user.path(u"b.rle"_s));
        user.writeFile(u"a.rle"_s, rowOf(7));
        QTest::qWait(700);
        QCOMPARE(user.notices(), QStringList());

        user.writeFile(u"b.rle"_s, rowOf(7));
        user.takeOffer(u"Keep Mine"_s);
        QCOMPARE(user.cells().size(), 6U);
        QCOMPARE(user.tabs(), QStringList{u"b.rle •"_s});
    }

    void aRemovedFileLeavesUnsavedWork()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, gliderRle);
        QVERIFY(QFile::remove(user.path(u"a.rle"_s)));
        QTRY_COMPARE(user.tabs(), QStringList{u"a.rle •"_s});
        QVERIFY(user.notices().first().contains(u"gone"_s));
        user.writeFile(u"a.rle"_s, rowOf(7));
        user.takeOffer(u"Reload"_s);
        QCOMPARE(user.cells().size(), 7U);
        QCOMPARE(user.notices(), QStringList());
    }
};

VIVARIUM_TEST(DiskChangesTest)

} // namespace vivarium::test

#include "disk_changes_test.moc"
