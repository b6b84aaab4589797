#include "ui/graphics/export/field_export.h"

#include "core/continuous/field_engine.h"
#include "ui/graphics/export/picture_export.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace vivarium {

namespace {

/// The mean of the masses round a circle, since a creature may lie across the seam.
double middleRoundTorus(const std::vector<double>& masses)
{
    const double turn = 2 * std::numbers::pi / static_cast<double>(masses.size());
    std::complex<double> sum;
    for (std::size_t at = 0; at < masses.size(); ++at)
        sum += std::polar(masses[at], turn * static_cast<double>(at));
    return std::arg(sum) / turn;
}

QPointF middleOfView(const Field& field, bool follows)
{
    if (!follows)
        return QPointF(field.width - 1, field.height - 1) / 2;
    std::vector<double> columns(field.width);
    std::vector<double> rows(field.height);
    for (std::size_t index = 0; index < field.cells.size(); ++index) {
        columns[index % field.width] += field.cells[index];
        rows[index / field.width % field.height] += field.cells[index];
    }
    return {middleRoundTorus(columns), middleRoundTorus(rows)};
}

/// The two cells that a row or a column of pixels lies between.
struct CellPair {
    CellPair(double position, int side)
        : first(static_cast<int>(position - (side * std::floor(position / side))) % side)
        , second((first + 1) % side)
        , share(static_cast<float>(position - std::floor(position)))
    {
    }

    int first;
    int second;
    float share; ///< Of the second.
};

} // namespace

QImage fieldImage(const Field& field, const FieldLook& look, QSize size, double pixelsPerCell)
{
    QImage image(size, QImage::Format_RGB32);
    const QPointF corner =
        middleOfView(field, look.follows) - (QPointF(size.width() - 1, size.height() - 1) / (2 * pixelsPerCell));
    std::vector<CellPair> columns;
    columns.reserve(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns.emplace_back(corner.x() + (x / pixelsPerCell), field.width);
    std::vector<QColor> inks;
    inks.reserve(field.channels);
    for (int channel = 0; channel < field.channels; ++channel)
        inks.push_back(QColor::fromHsv(25 + (320 * channel / field.channels), 230, 255).toRgb());

    for (int y = 0; y < image.height(); ++y) {
        const CellPair row(corner.y() + (y / pixelsPerCell), field.height);
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const CellPair& column : columns) {
            const auto valueOf = [&](int channel) {
                const auto along = [&](int line) {
                    return std::lerp(field.cells[field.indexOf(column.first, line, channel)],
                                     field.cells[field.indexOf(column.second, line, channel)], column.share);
                };
                return std::lerp(along(row.first), along(row.second), row.share);
            };
            if (field.channels == 1) {
                *pixel++ = look.map->colours[std::lround(255 * valueOf(0))];
                continue;
            }
            // As coloured lights add up, each leaving less dark for the next.
            std::array<float, 3> dark{0.96F, 0.96F, 0.94F};
            for (int channel = 0; channel < field.channels; ++channel) {
                const float value = valueOf(channel);
                dark = {dark[0] * (1 - (value * inks[channel].redF())),
                        dark[1] * (1 - (value * inks[channel].greenF())),
                        dark[2] * (1 - (value * inks[channel].blueF()))};
            }
            *pixel++ = qRgb(qRound(255 * (1 - dark[0])), qRound(255 * (1 - dark[1])), qRound(255 * (1 - dark[2])));
        }
    }
    return image;
}

Result<void> exportFieldPicture(const FieldWorld& world, const FieldLook& look, const Shot& shot,
                                const std::filesystem::path& path, const Job& job)
{
    const Result<PictureFormat> format = pictureFormatFor(path, shot);
    if (!format)
        return std::unexpected(format.error());
    if (format->encode == nullptr)
        return fail(ErrorCode::Unsupported,
                    translatable("Export", "A continuous world has no shapes for SVG. Use .png, .gif or .mp4."));

    constexpr double usualSide = 512;
    const QSizeF cells(world.field.width, world.field.height);
    const double covering = shot.size
                                ? std::max(shot.size->width() / cells.width(), shot.size->height() / cells.height())
                                : std::max(std::floor(usualSide / std::max(cells.width(), cells.height())), 1.0);
    const double zoom = shot.zoom ? shot.zoom->pixelsPerCell() : covering;
    const QSize size =
        shot.size.value_or((cells * zoom).boundedTo(QSizeF(1, 1) * (Shot::maxSide + 1)).toSize().expandedTo({1, 1}));
    if (const Result<void> fits = checkPictureSize(size); !fits)
        return fits;
    Result<FieldEngine> engine = FieldEngine::start(world);
    if (!engine)
        return std::unexpected(engine.error());

    const auto play = [&](const Reel::Take& take, const Job& playing) -> Result<void> {
        for (int frame = 0; frame < shot.frames; ++frame) {
            engine->advance(clampToInt64(frame == 0 ? shot.lead : shot.generationsPerFrame, 0, INT64_MAX),
                            {playing.stop});
            if (Result<void> taken =
                    playing.isCancelled() ? cancelled() : take(fieldImage(engine->world().field, look, size, zoom));
                !taken)
                return taken;
            playing.report((frame + 1.0) / shot.frames);
        }
        return {};
    };
    return saveFile(path, [&](const ByteSink& sink) {
        return format->encode({size, shot.rate(), look.map->colours.front(), plainTitle(shot.title), play}, sink, job);
    });
}

} // namespace vivarium
