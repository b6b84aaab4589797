#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("forbidden");
        QTest::newRow("core") << "core" << "ui/|app/|tests/";
        QTest::newRow("ui") << "ui" << "app/|tests/";
        QTest::newRow("app") << "app" << "tests/";
    }

    void includesRunOneWay()
    {
        QFETCH(QString, folder);
        QFETCH(QString, forbidden);
        const QRegularExpression badInclude("# *include *.([.][.]/|" + forbidden + ").*");
        int files = 0;
        for (QDirIterator it(VIVARIUM_SOURCE_DIR "/" + folder, {"*.h", "*.cpp"}, QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext(); ++files) {
            QFile file(it.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QRegularExpressionMatch match = badInclude.match(QString::fromUtf8(file.readAll()));
            QVERIFY2(!match.hasMatch(), qPrintable(file.fileName() + ": " + match.captured()));
        }
        QVERIFY(files > 0);
    }
};

VIVARIUM_TEST(LayeringTest)
#include "layering_test.moc"
