#include "app/instance/running_copy.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QtConcurrentRun>

namespace vivarium::test {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class RunningCopyTest : public QObject {
    Q_OBJECT

private slots:
    void passesAbsoluteNames()
    {
        const QTemporaryDir folder;
        const QString address = folder.filePath(u"socket"_s);
        RunningCopy first(address);
        QVERIFY(!first.handOver({u"a.rle"_s}, 60s));
        const QSignalSpy received(&first, &RunningCopy::filesReceived);

        const QString longName = QDir::rootPath() + QString(300'000, u'é'); // It arrives in pieces.
        const QFuture<bool> isTaken = QtConcurrent::run(
            [address, longName] { return RunningCopy(address).handOver({u"two\nlines.rle"_s, longName}, 60s); });
        QTRY_VERIFY_WITH_TIMEOUT(isTaken.isFinished(), 60'000);
        QVERIFY(isTaken.result());
        QCOMPARE(received.size(), 1);
        QCOMPARE(received[0][0].toStringList(), (QStringList{QDir::current().filePath(u"two\nlines.rle"_s), longName}));
    }

    void givesUpOnACopyThatHangsAndFollowsOneThatQuits()
    {
        const QTemporaryDir folder;
        auto first = std::make_unique<RunningCopy>(folder.filePath(u"socket"_s));
        RunningCopy second(folder.filePath(u"socket"_s));
        QVERIFY(first->listen());
        QVERIFY(!second.handOver({u"a.rle"_s}, 100ms)); // No events are handled meanwhile.
        QVERIFY(!second.listen());
        first.reset();
        QVERIFY(second.listen());
    }

    void theProgramHandsOverEvenAfterACrash()
    {
        const WindowDriver user;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(QString::fromLatin1(name), user.path({}));
        environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        const QString fileName = user.writeFile(u"glider.rle"_s, gliderRle);

        // The second round finds the first one's lock and socket.
        for (int round = 0; round < 2; ++round) {
            std::array<QProcess, 2> copies;
            for (QProcess& copy : copies) {
                copy.setProcessEnvironment(environment);
                copy.start(QCoreApplication::applicationDirPath() + u"/vivarium"_s, {fileName});
                QVERIFY(copy.waitForStarted());
            }
            QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(copies, QProcess::Running, &QProcess::state), 1, 60'000);
            const bool firstRuns = copies[0].state() == QProcess::Running;
            QCOMPARE(copies.at(firstRuns ? 1 : 0).exitStatus(), QProcess::NormalExit);
            QCOMPARE(copies.at(firstRuns ? 1 : 0).exitCode(), 0);
            copies.at(firstRuns ? 0 : 1).kill();
            QVERIFY(copies.at(firstRuns ? 0 : 1).waitForFinished());
        }
    }

    void filesWaitForAnOpenDialog()
    {
        WindowDriver user;
        const QStringList before = user.tabs();
        user.press("Ctrl+G");
        user.window().openFromOutside({user.writeFile(u"glider.rle"_s, gliderRle)});
        user.settle();
        QCOMPARE(user.tabs(), before);
        user.answer(u"Cancel"_s);
        QTRY_VERIFY(user.tabs().contains(u"glider.rle"_s));
    }
};

VIVARIUM_TEST(RunningCopyTest)

} // namespace vivarium::test

#include "running_copy_test.moc"
