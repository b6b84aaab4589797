#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#include <csignal>

namespace vivarium::test {

using namespace Qt::StringLiterals;

/// Works the real program from outside, with a real pointer on a screen of its own.
class KillTest : public QObject {
    Q_OBJECT

private slots:
    void workSurvivesAnEnding_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("kill") << SIGKILL;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("hang-up") << SIGHUP;
        QTest::newRow("no more display") << 0;
    }

    void workSurvivesAnEnding()
    {
        QFETCH(int, signal);
        if (QStandardPaths::findExecutable(u"Xvfb"_s).isEmpty() ||
            QStandardPaths::findExecutable(u"xdotool"_s).isEmpty())
            QSKIP("This needs Xvfb and xdotool.");
        QProcess screen;
        screen.start(u"Xvfb"_s, QProcess::splitCommand(u"-displayfd 1 -nolisten tcp -noreset -screen 0 1280x800x24"));
        const auto endScreen = qScopeGuard([&screen] {
            screen.terminate();
            screen.waitForFinished();
        });
        while (!screen.canReadLine())
            QVERIFY(screen.waitForReadyRead(60'000));

        WindowDriver user;
        const QString fileName = user.writeFile(u"glider.rle"_s, gliderRle);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& variable : {u"XDG_DATA_HOME"_s, u"XDG_CONFIG_HOME"_s, u"XDG_CACHE_HOME"_s})
            environment.insert(variable, user.path({}));
        environment.insert(u"DISPLAY"_s, u':' + QString::fromLatin1(screen.readLine().trimmed()));
        environment.insert(u"QT_QPA_PLATFORM"_s, u"xcb"_s);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + u"/vivarium"_s, {fileName});
        QVERIFY(program.waitForStarted());

        // A cell of the canvas that is clear of the fitted glider and of any notice.
        QProcess pointer;
        pointer.setProcessEnvironment(environment);
        pointer.start(u"xdotool"_s,
                      QProcess::splitCommand(u"search --sync --all --onlyvisible --pid %1 --name glider.rle "
                                             "mousemove --window %@ 100 300 click 1"_s.arg(program.processId())));
        QVERIFY(pointer.waitForFinished(60'000));
        QCOMPARE(pointer.exitCode(), 0);
        if (signal == SIGKILL) {
            QTRY_COMPARE_WITH_TIMEOUT(user.recoveryFiles().size(), 1, 60'000);
            user.restart({});
            QTest::qWait(500);
            QVERIFY2(!user.notices().join(u' ').contains(u"unsaved work"_s), "It took the work of a copy that runs");
        } else {
            // The title shows the edit long before its recovery file is due.
            pointer.start(u"xdotool"_s, {u"search"_s, u"--sync"_s, u"--name"_s, uR"(glider.rle\*)"_s});
            QVERIFY(pointer.waitForFinished(60'000));
        }

        if (signal == 0)
            screen.terminate();
        else
            QCOMPARE(kill(static_cast<pid_t>(program.processId()), signal), 0);
        QVERIFY(program.waitForFinished());
        QVERIFY(signal == 0 || program.exitStatus() == QProcess::CrashExit);
        user.restart({});
        user.takeOffer(u"Recover"_s);
        QCOMPARE(user.tabs(), QStringList{u"glider.rle •"_s});
        QCOMPARE(user.cells().size(), 6U);
        for (const Point cell : gliderAfter(0))
            QCOMPARE(user.world().pattern.at(cell), 1);
    }
};

VIVARIUM_TEST(KillTest)

} // namespace vivarium::test

#include "kill_test.moc"
