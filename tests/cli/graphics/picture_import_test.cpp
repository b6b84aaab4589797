#include "core/pattern/transform.h"
#include "tests/support/cli_process.h"
#include "tests/support/random_worlds.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/zip_files.h"
#include "ui/graphics/import/picture_import.h"

#include <QBuffer>
#include <QPainter>

namespace vivarium::test {

class PictureImportTest : public QObject {
    Q_OBJECT

    struct Style {
        int pitch = 1;
        int gap = 0;
        QRgb ground = 0xFFFFFFFF;
        QRgb ink = 0xFF000000;
        QRgb lines = ground;
    };

    /// With a margin of two cells, less a few pixels that are cropped.
    static QImage drawn(const Pattern& cells, const Style& style)
    {
        const Rect box = toRect(*cells.bounds())->grown(2);
        QImage image(static_cast<int>(box.width) * style.pitch, static_cast<int>(box.height) * style.pitch,
                     QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const bool isLine = std::max(x % style.pitch, y % style.pitch) >= style.pitch - style.gap;
                const bool isAlive = cells.at(box.topLeft() + Point{x / style.pitch, y / style.pitch}) != 0;
                image.setPixel(x, y, isLine ? style.lines : isAlive ? style.ink : style.ground);
            }
        }
        return image.copy(image.rect().adjusted(style.pitch / 2, style.pitch / 3, 0, 0));
    }

    static QByteArray encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format, 85);
        return buffer.data();
    }

    static Pattern atOrigin(const Pattern& cells)
    {
        const BigRect box = cells.bounds().value_or(BigRect{});
        return translated(cells, BigPoint{-box.x, -box.y});
    }

    static Pattern cellsIn(const QImage& image, const char* format = "PNG")
    {
        const Result<LoadedFile> loaded = readPatternOrPicture({encoded(image, format)});
        return loaded && loaded->warnings.empty() ? atOrigin(loaded->file.world.pattern) : Pattern();
    }

    static Pattern glider() { return readPattern("bo$2bo$3o!")->file.world.pattern; }

private slots:
    void aScreenshotIsReadAtItsCellSize()
    {
        Random random(1);
        const std::vector<Style> styles{{},
                                        {1, 0, 0xFF000000, 0xFFFFFFFF},
                                        {1, 0, 0x00000000, 0xFF000000},
                                        {2},
                                        {3, 0, 0xFF203040, 0xFF2040F0},
                                        {4, 1, 0xFF0A0A0F, 0xFFE6A03C},
                                        {8, 1, 0xFF303030, 0xFFFFFFFF, 0xFF505050},
                                        {16, 1, 0xFFFFFFFF, 0xFF000000, 0xFFC6C6C6},
                                        {11, 1, 0xFFFFFFFF, 0xFF000000, 0xFF000000},
                                        {30, 3, 0x00FFFFFF, 0xFFFF0000}};
        for (const Pattern& cells : {glider(), atOrigin(randomSoup(random, {0, 0, 40, 25}, 2, 35))}) {
            for (const Style& style : styles)
                QVERIFY2(cellsIn(drawn(cells, style)) == cells, QByteArray::number(style.pitch));
            const QImage large = drawn(cells, styles[7]);
            QVERIFY(cellsIn(large, "BMP") == cells);
            QImage pointedAt = large;
            QPainter(&pointedAt).drawRect(7, 10, 16, 16);
            QVERIFY(cellsIn(pointedAt) == cells);
            QVERIFY(cellsIn(large, "JPEG") == cells);
            QVERIFY(cellsIn(large.scaledToWidth(large.width() * 73 / 100, Qt::SmoothTransformation)) == cells);
        }
    }

    void aGliderWithNoMarginIsNotInverted() { QVERIFY(cellsIn(drawn(glider(), {}).copy(2, 2, 3, 3)) == glider()); }

    void aBlockIsNotOneLargeCell()
    {
        const Pattern block = Pattern::filled(Rect{0, 0, 2, 2});
        QVERIFY(cellsIn(drawn(block, {}).copy(1, 1, 5, 5)) == block);
        QVERIFY(cellsIn(drawn(block, {9, 1})) == block);
    }

    void cancelEndsTheSearchForCells()
    {
        const std::stop_source stop;
        stop.request_stop();
        const QImage picture = drawn(Pattern::filled(Rect{0, 0, 2, 2}), {9, 1});
        QCOMPARE(readDrawing(picture, {.job = {stop.get_token()}})->error().code, ErrorCode::Cancelled);
    }

    void aPhotographIsDithered()
    {
        QImage ramp(256, 64, QImage::Format_RGB32);
        for (int x = 0; x < 256; ++x) {
            for (int y = 0; y < 64; ++y)
                ramp.setPixel(x, y, qRgb(x, x, x));
        }
        QVERIFY(!readDrawing(ramp, {}));
        const auto cellsBy = [&](const Halftone& halftone) {
            return readPhotograph(ramp, halftone, {})->file.world.pattern;
        };
        QVERIFY(cellsBy({.threshold = 75, .dithers = false}) == Pattern::filled(Rect{192, 0, 64, 64}));
        QVERIFY(cellsBy({.side = 128, .dithers = false, .darkLives = true}) == Pattern::filled(Rect{0, 0, 64, 32}));
        // The darker half is a quarter white, on average.
        QVERIFY(std::abs(std::ssize(cellsBy({}).cells({0, 0, 128, 64})) - (128 * 64 / 4)) < 150);
        QCOMPARE(readPatternOrPicture({encoded(ramp, "PNG")})->warnings.size(), 1);
    }

    void badPicturesAreRefusedByCause()
    {
        const auto refusalOf = [](const QByteArray& bytes) {
            return readPatternOrPicture({bytes}).error().message.english();
        };
        QImage blank(9, 9, QImage::Format_RGB32);
        blank.fill(Qt::blue);
        QVERIFY(refusalOf(encoded(blank, "PNG")).contains("one colour"));
        QVERIFY(refusalOf(encoded(blank, "PNG").left(40)).contains("cannot be read"));
        QVERIFY(refusalOf(encoded(blank, "BMP").replace(18, 8, QByteArray("\0\x30\0\0\0\x30\0\0", 8)))
                    .contains("50 million"));
    }

    void theCommandLineReadsPicturesAndZipFiles()
    {
        const Scratch folder;
        const auto populationIn = [](const QString& file) {
            return runCli({QStringLiteral("run"), file, QStringLiteral("--json")})
                .json()[u"population"]
                .toString()
                .toInt();
        };
        QCOMPARE(populationIn(folder.write(QStringLiteral("g.png"), encoded(drawn(glider(), {8, 1}), "PNG"))), 5);
        const QString two = folder.write(QStringLiteral("two.gar"), zipped({{"a.rle", "3o!"}, {"in/b.rle", "2o$2o!"}}));
        QCOMPARE(populationIn(two + QLatin1String("/in/b.rle")), 4);
        QCOMPARE(runCli({QStringLiteral("run"), two}).exitCode, 1);
    }
};

VIVARIUM_TEST(PictureImportTest)

} // namespace vivarium::test

#include "picture_import_test.moc"
