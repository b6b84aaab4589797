#include "ui/graphics/import/picture_import.h"

#include "core/pattern/pattern_builder.h"
#include "ui/graphics/import/cell_lattice.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace vivarium {
namespace {

constexpr std::int64_t mostPicturePixels = 50'000'000;
/// Colours that differ by less are one colour, blurred or compressed.
constexpr int colourNoise = 40;

std::unexpected<Error> pictureTooLarge()
{
    return fail(ErrorCode::OverLimit,
                translatable("Formats", "The picture has more than the limit of %1 million pixels.")
                    .arg(mostPicturePixels / 1'000'000));
}

bool isClear(QRgb pixel)
{
    return qAlpha(pixel) < 128;
}

int colourDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

struct ColourShare {
    QRgb colour = 0;
    std::int64_t pixels = 0;
};

/// The commonest opaque colour among those that `counts`, with its near neighbours.
template <typename Counts>
ColourShare commonestColour(std::span<const QRgb> pixels, const Counts& counts)
{
    std::vector<ColourShare> boxes(1 << 12);
    for (const QRgb pixel : pixels) {
        if (isClear(pixel) || !counts(pixel))
            continue;
        ColourShare& box = boxes[((qRed(pixel) >> 4) << 8) | (qGreen(pixel) & 0xF0) | (qBlue(pixel) >> 4)];
        box = {pixel, box.pixels + 1};
    }
    return std::ranges::max(boxes, {}, &ColourShare::pixels);
}

struct Separation {
    Ink ink;
    bool hasTwoColours = false;
};

/// Nothing if the picture has one colour all over.
std::optional<Separation> separateInk(const QImage& picture)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb));
    Separation result{{picture.width(), picture.height(), std::vector<char>(pixels.size())}, true};
    const auto inkWhere = [&](const auto& isInk) {
        std::ranges::transform(pixels, result.ink.pixels.begin(),
                               [&](QRgb pixel) { return !isClear(pixel) && isInk(pixel); });
        return result;
    };
    const std::int64_t clear = std::ranges::count_if(pixels, isClear);
    const std::int64_t opaque = std::ssize(pixels) - clear;
    ColourShare ground = commonestColour(pixels, [](QRgb) { return true; });
    int farthest = 0;
    for (const QRgb pixel : pixels)
        farthest = std::max(farthest, isClear(pixel) ? 0 : colourDistance(pixel, ground.colour));
    // Grid lines are faint, and cells are not.
    ColourShare figure =
        commonestColour(pixels, [&](QRgb pixel) { return 2 * colourDistance(pixel, ground.colour) > farthest; });
    if (opaque == 0 || (farthest == 0 && clear == 0))
        return std::nullopt;
    if (clear > 0 && farthest < colourNoise)
        return inkWhere([](QRgb) { return true; });
    // Cells of several colours on nothing.
    if (clear > ground.pixels && clear > opaque) {
        result.hasTwoColours = 50 * (ground.pixels + figure.pixels) >= 49 * opaque;
        return inkWhere([](QRgb) { return true; });
    }

    // In a small pattern that is cut out closely, as a glider is, most cells may be alive. Paper is light.
    const auto isFigure = [&](QRgb pixel) { return colourDistance(pixel, figure.colour) < colourNoise; };
    const auto runsInRow = [&](int y) {
        int runs = 0;
        for (bool wasFigure = false;
             const QRgb pixel : pixels.subspan(static_cast<std::size_t>(y) * picture.width(), picture.width()))
            runs += !std::exchange(wasFigure, isFigure(pixel)) && isFigure(pixel) ? 1 : 0;
        return runs;
    };
    const int nearTop = runsInRow(picture.height() / 16);
    const int leastFifths = nearTop > 0 && std::max(nearTop, runsInRow(picture.height() / 2)) <= 3 ? 1 : 2;
    if (5 * figure.pixels >= leastFifths * (ground.pixels + figure.pixels) &&
        qGray(figure.colour) > qGray(ground.colour))
        std::swap(ground, figure);
    const int contrast = colourDistance(ground.colour, figure.colour);
    const int noise = std::min(colourNoise, contrast / 4);
    const std::int64_t others = std::ranges::count_if(pixels, [&](QRgb pixel) {
        return !isClear(pixel) &&
               std::min(colourDistance(pixel, ground.colour), colourDistance(pixel, figure.colour)) > noise;
    });
    result.hasTwoColours = 50 * others <= opaque;
    return inkWhere([&](QRgb pixel) { return 2 * colourDistance(pixel, ground.colour) > contrast; });
}

/// Whether one colour covers a quarter of the picture, as it does in any screenshot of a pattern.
bool hasBackground(const QImage& picture)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb));
    return 4 * (commonestColour(pixels, [](QRgb) { return true; }).pixels + std::ranges::count_if(pixels, isClear)) >=
           std::ssize(pixels);
}

template <typename IsAlive>
Pattern cellsWhere(int width, int height, const IsAlive& isAlive)
{
    PatternBuilder builder;
    for (int y = 0; y < height; ++y) {
        for (int left = 0; left < width; left += tileSide) {
            std::uint64_t row = 0;
            for (int x = left; x < std::min(left + tileSide, width); ++x)
                row |= std::uint64_t{isAlive(x, y)} << (x - left);
            if (row != 0)
                setStates(builder.tile({left / tileSide, y / tileSide}), y % tileSide, row, 1);
        }
    }
    return std::move(builder).build();
}

Result<LoadedFile> loadPictureCells(const Pattern& cells, const ReadOptions& options)
{
    Result<LoadedFile> loaded = loadCells(cells, pictureFormat(), options);
    if (loaded)
        loaded->omissions.push_back(translatable("Formats", "the picture"));
    return loaded;
}

} // namespace

bool isPicture(std::string_view bytes)
{
    using namespace std::string_view_literals;
    // A text may start with BM, but has no NUL.
    return bytes.starts_with("\x89PNG") || bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a") ||
           bytes.starts_with("\xFF\xD8\xFF") || (bytes.starts_with("BM") && bytes.substr(0, 18).ends_with("\0\0\0"sv));
}

Result<QImage> decodePicture(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > mostPicturePixels)
        return pictureTooLarge();
    QImage picture = reader.read();
    if (picture.isNull()) {
        return fail(ErrorCode::BadInput,
                    translatable("Formats", "The picture cannot be read: %1.").arg(reader.errorString().toStdString()));
    }
    return picture;
}

std::optional<Result<LoadedFile>> readDrawing(const QImage& picture, const ReadOptions& options)
{
    if (std::int64_t{picture.width()} * picture.height() > mostPicturePixels)
        return pictureTooLarge();
    const QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    const std::optional<Separation> separation = separateInk(plain);
    if (!separation)
        return fail(ErrorCode::BadInput,
                    translatable("Formats", "The picture has just one colour, so it shows no cells."));
    const Ink& ink = separation->ink;
    const std::optional<CellLattice> found =
        separation->hasTwoColours || hasBackground(plain) ? findCellLattice(ink, options.job) : std::nullopt;
    if (options.job.isCancelled())
        return cancelled();
    if (!found && !separation->hasTwoColours)
        return std::nullopt;

    const CellLattice lattice = found.value_or(CellLattice());
    const auto countOf = [&](int pixels, double first) {
        return static_cast<int>(std::ceil((pixels - first) / lattice.pitch));
    };
    const Pattern cells =
        cellsWhere(countOf(ink.width, lattice.firstX), countOf(ink.height, lattice.firstY), [&](int x, int y) {
            return ink.at(std::min(static_cast<int>(lattice.firstX + (x * lattice.pitch)), ink.width - 1),
                          std::min(static_cast<int>(lattice.firstY + (y * lattice.pitch)), ink.height - 1));
        });
    Result<LoadedFile> loaded = loadPictureCells(cells, options);
    // A large picture of hexagons, say, would otherwise become thousands of cells without a word.
    if (loaded && !found && std::max(ink.width, ink.height) > 64) {
        loaded->remark = translatable("Formats", "The picture was read at one pixel a cell.");
    } else if (loaded && found) {
        loaded->remark = translatable("Formats", "The picture was read at %1 pixels a cell.")
                             .arg(QString::number(lattice.pitch, 'g', 3).toStdString());
    }
    return loaded;
}

QImage Halftone::applyTo(const QImage& photograph) const
{
    const QSize size = photograph.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage small =
        photograph.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_ARGB32);
    // The threshold becomes the middle grey, at which Qt divides the colours.
    const double middle = 2.55 * threshold;
    QImage levels(size, QImage::Format_Grayscale8);
    for (int y = 0; y < size.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(small.constScanLine(y));
        std::transform(pixels, pixels + size.width(), levels.scanLine(y), [&](QRgb pixel) {
            const double grey = qGray(pixel);
            const double level = grey < middle ? 127 * grey / middle : 128 + (127 * (grey - middle) / (255 - middle));
            return static_cast<uchar>(isClear(pixel) ? 0 : darkLives ? 255 - level : level);
        });
    }
    return levels.convertToFormat(QImage::Format_RGB32)
        .convertToFormat(QImage::Format_Mono, dithers ? Qt::DiffuseDither : Qt::ThresholdDither)
        .convertToFormat(QImage::Format_Grayscale8);
}

Result<LoadedFile> readPhotograph(const QImage& photograph, const Halftone& halftone, const ReadOptions& options)
{
    const QImage dots = halftone.applyTo(photograph);
    return loadPictureCells(
        cellsWhere(dots.width(), dots.height(), [&](int x, int y) { return dots.constScanLine(y)[x] != 0; }), options);
}

Result<LoadedFile> readPatternOrPicture(const Source& source)
{
    if (!isPicture(viewOf(source.bytes)))
        return readPattern(viewOf(source.bytes), source.options);
    const Result<QImage> picture = decodePicture(source.bytes);
    if (!picture)
        return std::unexpected(picture.error());
    if (std::optional<Result<LoadedFile>> drawing = readDrawing(*picture, source.options))
        return std::move(*drawing);
    const Halftone usual{.side = std::min(Halftone().side, std::max(picture->width(), picture->height()))};
    Result<LoadedFile> loaded = readPhotograph(*picture, usual, source.options);
    if (loaded) {
        loaded->warnings.push_back(
            translatable("Formats", "The picture shows no grid of cells, so it was dithered at %1 cells across.")
                .arg(usual.side));
    }
    return loaded;
}

} // namespace vivarium
