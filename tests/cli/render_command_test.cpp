#include "tests/support/cli_process.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>

namespace vivarium::test {
namespace {

CliOutcome renderGlider(const QString& output, const char* options)
{
    const QString start = QStringLiteral("render - ") + QLatin1String(options);
    return runCli(start.split(u' ') << QStringLiteral("-o") << output, "x = 3, y = 3\nbo$2bo$3o!\n");
}

} // namespace

class RenderCommandTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAStill()
    {
        const QTemporaryDir folder;
        const QString name = folder.filePath(QStringLiteral("a.png"));
        QCOMPARE(renderGlider(name, "-g 2^40 --zoom 3 --colours plain").exitCode, 0);
        const QImage image(name);
        QCOMPARE(image.size(), QSize(21, 21));
        QCOMPARE(image.pixel(10, 7), qRgb(0xE8, 0xA0, 0x40));
        QCOMPARE(image.pixel(7, 7), qRgb(10, 10, 15));
    }

    void drawsFramesAndLoops()
    {
        const QTemporaryDir folder;
        const QString name = folder.filePath(QStringLiteral("a.gif"));
        QCOMPARE(renderGlider(name, "--frames 9 --trails").exitCode, 0);
        QCOMPARE(QImageReader(name).imageCount(), 9);
        QCOMPARE(renderGlider(name, "--loop").exitCode, 0);
        QCOMPARE(QImageReader(name).imageCount(), 4);
    }

    void refusesWithoutLeavingAFile()
    {
        const QTemporaryDir folder;
        const QString name = folder.filePath(QStringLiteral("a.gif"));
        for (const char* options : {"--zoom 0", "--zoom 1.5", "--zoom 1/0", "--frames 0", "--colours mauve", "-g x"})
            QCOMPARE(renderGlider(name, options).exitCode, 2);
        const CliOutcome tooLarge = renderGlider(name, "--frames 100000 --zoom 64");
        QCOMPARE(tooLarge.exitCode, 1);
        QVERIFY(tooLarge.errors.contains(u"16384"));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

VIVARIUM_TEST(RenderCommandTest)

} // namespace vivarium::test

#include "render_command_test.moc"
