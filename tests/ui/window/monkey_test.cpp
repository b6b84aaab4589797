#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/window/monkey.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QPixmapCache>
#include <QUrl>

#include <algorithm>
#include <array>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace vivarium::test {

using namespace Qt::StringLiterals;

namespace {

/// 0 where the C library does not tell.
qint64 heapKilobytes()
{
    QPixmapCache::clear();
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<qint64>((heap.uordblks + heap.hblkhd) >> 10);
#else
    return 0;
#endif
}

/// Without those that stand for the screens, which Qt keeps.
qsizetype widgetCount()
{
#if QT_VERSION < QT_VERSION_CHECK(6, 11, 0)
    return std::ranges::count_if(QApplication::allWidgets(),
                                 [](const QWidget* widget) { return widget->windowType() != Qt::Desktop; });
#else
    return QApplication::allWidgets().size();
#endif
}

} // namespace

/// VIVARIUM_MONKEY_SEED picks another seed.
class MonkeyTest : public QObject {
    Q_OBJECT

public slots:
    void ignoreUrl(const QUrl& /*url*/) {}

private slots:
    void initTestCase()
    {
        QVERIFY(m_home.isValid());
        for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"}) {
            m_variables.insert(variable, qgetenv(variable));
            qputenv(variable, QFile::encodeName(m_home.path()));
        }
        QVERIFY(QDir::setCurrent(m_home.path()));
        for (const QString& scheme : m_schemes)
            QDesktopServices::setUrlHandler(scheme, this, "ignoreUrl");
    }

    void cleanupTestCase()
    {
        for (const QString& scheme : m_schemes)
            QDesktopServices::unsetUrlHandler(scheme);
        QVERIFY(QDir::setCurrent(m_workingFolder));
        for (const auto& [variable, value] : m_variables.asKeyValueRange())
            QVERIFY(value.isNull() ? qunsetenv(variable.constData()) : qputenv(variable.constData(), value));
    }

    void aFileFromElsewhereIsNeverSavedOver()
    {
        const Scratch elsewhere;
        WindowDriver user;
        const QString own = user.writeFile(u"own.rle"_s, gliderRle);
        const QString other = elsewhere.write(u"other.rle"_s, gliderRle);
        user.window().openFromOutside({own, other});
        user.settle();
        const Workspace& workspace = user.context().workspace;
        QVERIFY(workspace.documentFor(other) != nullptr);
        Monkey(user, 0).act();
        QVERIFY(workspace.documentFor(other) == nullptr && workspace.documentFor(own) != nullptr);
    }

    void tenThousandCommandsLeaveNothingBehind()
    {
        const qsizetype widgetsBefore = widgetCount();
        const qint64 heapBefore = heapKilobytes();
        letLoose();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QGuiApplication::clipboard()->clear();
        QCOMPARE(widgetCount(), widgetsBefore);
        // Qt's caches of fonts and styles keep about 2 MB, and one window takes 15.
        QCOMPARE_LT(heapKilobytes() - heapBefore, 10'000);
    }

private:
    static void letLoose()
    {
        constexpr int commands = 10'000;
        constexpr std::array works{Monkey::Work::Run, Monkey::Work::Load, Monkey::Work::Export};
        constexpr std::array interruptions{"file.close", "edit.undo", "file.quit"};
        constexpr int rounds = works.size() * interruptions.size();

        WindowDriver user;
        Monkey monkey(user, qEnvironmentVariableIntValue("VIVARIUM_MONKEY_SEED"));
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            monkey.startAfresh();
            monkey.interrupt(works.at(round % std::ssize(works)), interruptions.at(round / std::ssize(works)));
            for (int command = 0; command <= commands / rounds; ++command)
                monkey.act();
            monkey.quit();
            for (const QDialog* dialog : user.window().findChildren<QDialog*>())
                QVERIFY2(!dialog->isModal(), dialog->metaObject()->className());
        }
        // The shader needs a display, recovery needs a crash, and a rare state may not have come up.
        QVERIFY2(monkey.untried().size() <= 5, qPrintable(monkey.untried().join(u' ')));
    }

    QTemporaryDir m_home;
    QString m_workingFolder = QDir::currentPath();
    QMap<QByteArray, QByteArray> m_variables;
    QStringList m_schemes{u"file"_s, u"http"_s, u"https"_s};
};

VIVARIUM_TEST(MonkeyTest)

} // namespace vivarium::test

#include "monkey_test.moc"
