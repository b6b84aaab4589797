#include "core/formats/builtin/builtin_patterns.h"
#include "core/rules/parse_rule.h"
#include "core/session/wording.h"
#include "tests/support/environment.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"
#include "ui/graphics/export/film.h"
#include "ui/graphics/export/indexed_image.h"
#include "ui/graphics/export/picture_export.h"
#include "ui/graphics/export/reel.h"
#include "ui/graphics/pictures.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <numbers>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace vivarium::test {
namespace {

using namespace Qt::StringLiterals;

const std::string awkwardTitle = "</title><script>&%1 -y $(x) \"a\"";

World gliderWorld()
{
    return {Pattern::fromCells(std::vector<Cell>{{{1, 0}}, {{2, 1}}, {{0, 2}}, {{1, 2}}, {{2, 2}}})};
}

World torusSoup()
{
    Random random(11);
    return randomWorld(random, parseRule("B3/S23:T31,21").value());
}

/// A frame of `torusSoup`, by way of the naive stepper.
QImage soupFrame(int generation, const Look& look, int zoom)
{
    const World start = torusSoup();
    const auto [world, ages] = naiveAdvance(start, Ages::newborn(start.pattern), generation);
    Camera camera;
    camera.resize(31 * zoom, 21 * zoom);
    camera.fit(toBigRect(world.rule.topology().area()));
    return paintedImage(rasterise(world.pattern, &ages, camera.viewport()), camera, world.rule.topology(),
                        Palette(look, world.rule));
}

QList<QImage> decodedFrames(const QString& fileName)
{
    QList<QImage> frames;
    QImageReader reader(fileName);
    for (QImage frame; reader.canRead() && reader.read(&frame);)
        frames << frame.convertToFormat(QImage::Format_RGB32);
    return frames;
}

int channelDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

} // namespace

class PictureExportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void pngShowsEachCellInItsAgeColour()
    {
        const World block{Pattern::filled(Rect{5, -9, 2, 2})};
        QVERIFY(save(block, {.zoom = Zoom{5, 0}, .lead = 39, .title = awkwardTitle}, u"a.png"_s));
        const QImage image(path(u"a.png"_s));
        QCOMPARE(image.size(), QSize(30, 30));
        QCOMPARE(image.text(u"Title"_s).toStdString(), awkwardTitle);
        for (int y = 0; y < 30; ++y) {
            for (int x = 0; x < 30; ++x) {
                const bool isCell = x / 10 == 1 && y / 10 == 1 && x % 5 != 4 && y % 5 != 4;
                QCOMPARE(image.pixel(x, y), isCell ? qRgb(145, 170, 130) : qRgb(10, 10, 15));
            }
        }
    }

    void agesAreExactAfterALeap()
    {
        const Look look{.trail = Look::maxTrail};
        QVERIFY(save(torusSoup(), {.look = look, .zoom = Zoom{2, 0}, .lead = 1100}, u"a.png"_s));
        QCOMPARE(decodedFrames(path(u"a.png"_s)).front(), soupFrame(1100, look, 2));
    }

    void gifHoldsEveryFrame()
    {
        const Shot shot{.look = {.trail = 9}, .zoom = Zoom{4, 0}, .lead = 2, .frames = 12, .generationsPerFrame = 3};
        QVERIFY(save(torusSoup(), shot, u"a.GIF"_s));
        const QList<QImage> frames = decodedFrames(path(u"a.GIF"_s));
        QCOMPARE(frames.size(), 12);
        for (int i = 0; i < 12; ++i)
            QCOMPARE(frames[i], soupFrame(2 + (3 * i), shot.look, 4));

        QImageReader reader(path(u"a.GIF"_s));
        QVERIFY(!reader.read().isNull());
        QCOMPARE(reader.nextImageDelay(), 50);
        QCOMPARE(reader.loopCount(), -1);
    }

    void tooManyColoursAreMerged()
    {
        QImage image(600, 2, QImage::Format_RGB32);
        image.fill(qRgb(10, 10, 15));
        for (int x = 0; x < 600; ++x)
            image.setPixel(x, 0, qRgb(x / 3, (x + 1) / 3, (x + 2) / 3));
        const IndexedImage result = indexed(image, image.rect());
        QVERIFY(result.colours.size() <= 256);
        QCOMPARE(result.colours[result.indices.back()], qRgb(10, 10, 15));
        for (int x = 0; x < 600; ++x)
            QVERIFY(channelDistance(result.colours[result.indices[x]], image.pixel(x, 0)) <= 4);
    }

    void aLoopFollowsItsShipWithoutASeam()
    {
        Shot shot = looped(gliderWorld(), {.look = {.trail = 12, .hasGridLines = true}, .zoom = Zoom{8, 0}}).value();
        QVERIFY(save(gliderWorld(), shot, u"once.gif"_s));
        const QList<QImage> once = decodedFrames(path(u"once.gif"_s));
        QCOMPARE(once.size(), 4);
        QVERIFY(once[0] != once[1]);

        // What would follow the last frame is the first again.
        shot.lead = 4;
        QVERIFY(save(gliderWorld(), shot, u"later.gif"_s));
        QCOMPARE(decodedFrames(path(u"later.gif"_s)), once);
        shot.loop = {8, {2, 2}};
        QVERIFY(save(gliderWorld(), shot, u"twice.gif"_s));
        const QList<QImage> twice = decodedFrames(path(u"twice.gif"_s));
        QCOMPARE(twice.first(4), twice.last(4));
    }

    void aGunLoopsInOnePeriodWithItsStreamRunningOffTheEdge()
    {
        const World gun = builtInPattern(u"gosper-glider-gun"_s).value().world;
        Shot shot = looped(gun, {.look = {.trail = 20}, .zoom = Zoom{2, 0}, .size = QSize(301, 200)}).value();
        QCOMPARE(shot.frameCount(), 30);
        shot.loop->period = 60;
        QVERIFY(save(gun, shot, u"gun.gif"_s));
        const QList<QImage> frames = decodedFrames(path(u"gun.gif"_s));
        QCOMPARE(frames.first().size(), QSize(301, 200));
        QCOMPARE(frames.first(30), frames.last(30));
        QVERIFY(std::ranges::any_of(frames,
                                    [](const QImage& frame) { return frame.pixel(252, 199) != frame.pixel(0, 0); }));
    }

    void aShortLoopIsSlowAndLarge()
    {
        const World blinker{Pattern::filled(Rect{0, 0, 3, 1})};
        const Shot shot = looped(blinker, {}).value();
        QCOMPARE(shot.rate(), 3);
        QCOMPARE(Film::open(blinker, nullptr, shot)->size(), QSize(336, 336));
        QCOMPARE(looped(blinker, {.framesPerSecond = 20})->rate(), 20);
    }

    void aTorusCoversAPictureOfAnExactSize()
    {
        const Rule torus = Rule().withTopology({Topology::Shape::Torus, 100, 100});
        const Look look{.scheme = Scheme::Own, .young = 0xFF102030, .old = 0xFF102030, .shape = CellShape::Gapless};
        const QImage image = Film::open({Pattern::filled(torus.topology().area()), torus}, nullptr,
                                        {.look = look, .size = QSize(1920, 1080)})
                                 ->image();
        QImage expected(1920, 1080, QImage::Format_RGB32);
        expected.fill(0xFF102030);
        QCOMPARE(image, expected);
        QCOMPARE(save({}, {.size = QSize(16'000, 16'000)}, u"a.png"_s).error().code, ErrorCode::OverLimit);
    }

    void roundCellsAreDiscsAndAGlowFadesWithDistance()
    {
        const auto picture = [](int glow) {
            const Look look{.scheme = Scheme::Own,
                            .background = 0xFF000000,
                            .old = 0xFFFFFFFF,
                            .shape = CellShape::Round,
                            .glow = glow};
            return Film::open({Pattern::filled(Rect{0, 0, 1, 1})}, nullptr, {.look = look, .zoom = Zoom{41, 0}})
                ->image();
        };
        const QImage plain = picture(0);
        double area = 0;
        for (int pixel = 0; pixel < plain.width() * plain.height(); ++pixel)
            area += qRed(plain.pixel(pixel % plain.width(), pixel / plain.width())) / 255.0;
        QVERIFY(std::abs(area - (std::numbers::pi * 20 * 20)) < 6);
        const QImage lit = picture(100);
        QVERIFY(qRed(lit.pixel(125, 102)) > qRed(lit.pixel(140, 102)) && qRed(lit.pixel(140, 102)) > 0);
        QCOMPARE(qRed(lit.pixel(170, 102)), 0);
    }

    void onlyWhatRepeatsMakesALoop()
    {
        QCOMPARE(save(gliderWorld(), {.loop = Loop{4, {}}}, u"a.gif"_s).error().code, ErrorCode::BadInput);
        QVERIFY(!looped({Pattern::filled(Rect{0, 0, 1, 1})}, {}));
    }

    void svgDrawsThePixelsOfThePng()
    {
#ifdef QT_SVG_LIB
        for (const bool hasGridLines : {false, true}) {
            const Shot shot{.look = {.trail = 5, .hasGridLines = hasGridLines},
                            .area = BigRect{-20, -8, 30, 25},
                            .zoom = Zoom{6, 0},
                            .lead = 20};
            QVERIFY(save(torusSoup(), shot, u"a.svg"_s) && save(torusSoup(), shot, u"a.png"_s));
            QSvgRenderer renderer(path(u"a.svg"_s));
            QImage drawn(renderer.defaultSize(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            renderer.render(&painter);
            painter.end();
            QCOMPARE(drawn, decodedFrames(path(u"a.png"_s)).front());
        }
#else
        QSKIP("This needs Qt SVG.");
#endif
    }

    void aTitleStaysTextInSvg()
    {
        QVERIFY(save(gliderWorld(), {.title = awkwardTitle + "\x01"}, u"a.svg"_s));
        QFile file(path(u"a.svg"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
        QCOMPARE(xml.readElementText().toStdString(), awkwardTitle);
    }

    void mp4HoldsEveryFrame()
    {
        if (!findFfmpeg())
            QSKIP("ffmpeg is not installed");
        const QString name = u"-i concat:a b%d.mp4"_s;
        QVERIFY(save(torusSoup(), {.zoom = Zoom{9, 0}, .frames = 7, .title = awkwardTitle}, name));
        QProcess decoder;
        decoder.start(*findFfmpeg(),
                      QStringList{u"-i"_s, u"file:"_s + path(name)} << u"-f rawvideo -pix_fmt rgb24 -"_s.split(u' '));
        QVERIFY(decoder.waitForFinished());
        const QByteArray description = decoder.readAllStandardError();
        QVERIFY(description.contains(awkwardTitle.c_str()));
        QVERIFY2(description.contains("Video: h264") && description.contains("yuv420p(tv, bt709,"), description);
        const QByteArray bytes = decoder.readAllStandardOutput();
        QCOMPARE(bytes.size(), 7 * 280 * 190 * 3);
        const QImage last(reinterpret_cast<const uchar*>(bytes.constData()) + (6 * 280 * 190 * 3), 280, 190,
                          QImage::Format_RGB888);
        const QImage expected = soupFrame(6, {}, 9);
        for (int cell = 0; cell < 31 * 21; ++cell) {
            const QPoint middle((cell % 31 * 9) + 4, (cell / 31 * 9) + 4);
            QVERIFY(channelDistance(last.pixel(middle), expected.pixel(middle)) < 40);
        }
    }

    void mp4WithoutH264SaysWhatIsMissing()
    {
#ifdef Q_OS_WIN
        QSKIP("A shell script stands in for ffmpeg.");
#endif
        QFile program(path(u"ffmpeg"_s));
        QVERIFY(program.open(QIODevice::WriteOnly));
        program.write("#!/bin/sh\necho ' V.S... mpeg4   MPEG-4 part 2'\n");
        program.close();
        QVERIFY(program.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        const auto programs = withVariable("PATH", m_folder->path().toLocal8Bit());
        QVERIFY(toText(save(gliderWorld(), {}, u"a.mp4"_s).error()).contains(u"no H.264 encoder"));
        QVERIFY(!QFile::exists(path(u"a.mp4"_s)));
    }

    void mp4WithoutFfmpegGivesAdvice()
    {
        const auto programs = withVariable("PATH", m_folder->path().toLocal8Bit());
        QVERIFY(toText(save(gliderWorld(), {}, u"a.mp4"_s).error()).contains(u"install ffmpeg"));
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void refusalsAndCancelLeaveNoFile()
    {
        const World wide{Pattern::filled(Rect{0, 0, 1'000'000, 2})};
        QCOMPARE(save(wide, {.zoom = Zoom{1, 0}}, u"a.png"_s).error().code, ErrorCode::OverLimit);
        QCOMPARE(save(wide, {.frames = Shot::maxFrames + 1}, u"a.gif"_s).error().code, ErrorCode::OverLimit);
        QCOMPARE(save(wide, {.frames = 2}, u"a.png"_s).error().code, ErrorCode::Unsupported);
        QCOMPARE(save(wide, {}, u"a.bmp"_s).error().code, ErrorCode::Unsupported);
        QCOMPARE(save(wide, {}, u"missing/a.png"_s).error().code, ErrorCode::FileSystem);
        for (const QString& name : {u"a.gif"_s, findFfmpeg() ? u"a.mp4"_s : u"b.gif"_s}) {
            std::stop_source stop;
            const Job job{stop.get_token(), [&](double) { stop.request_stop(); }};
            QCOMPARE(save(torusSoup(), {.frames = 1000}, name, job).error().code, ErrorCode::Cancelled);
        }
        QVERIFY(QDir(m_folder->path()).isEmpty(QDir::Files | QDir::Hidden));
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    [[nodiscard]] Result<void> save(const World& world, const Shot& shot, const QString& name,
                                    const Job& job = {}) const
    {
        return exportPicture(world, nullptr, shot, toPath(path(name)), job);
    }

    std::optional<QTemporaryDir> m_folder;
};

VIVARIUM_TEST(PictureExportTest)

} // namespace vivarium::test

#include "picture_export_test.moc"
