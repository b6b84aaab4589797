#include "ui/graphics/export/field_export.h"

#include "core/continuous/field_engine.h"
#include "ui/graphics/export/picture_export.h"

#include <algorithm>
#include <cmath>

namespace vivarium {

QImage fieldImage(const Field& field, const FieldLook& look, QSize size, const FieldCamera& camera)
{
    QImage image(size, QImage::Format_RGB32);
    if (!image.isNull())
        paintField(field, look, camera, size.width(),
                   {reinterpret_cast<Colour*>(image.bits()), image.sizeInBytes() / sizeof(Colour)});
    return image;
}

QImage fieldThumbnail(const Field& field, int side)
{
    const FieldArea area = occupiedArea(field);
    return fieldImage(field, {}, {side, side},
                      {area.middle(), side / ((1.125 * std::max(area.width, area.height)) + 2)});
}

Result<void> exportFieldPicture(const FieldWorld& world, const FieldLook& look, const Shot& shot,
                                const std::filesystem::path& path, const Job& job,
                                const std::optional<FieldCamera>& camera)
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
            FieldCamera view =
                camera.value_or(FieldCamera{FieldArea{0, 0, world.field.width, world.field.height}.middle(), zoom});
            if (look.follows) {
                const FieldMeasures centre = measuresRoundTorus(engine->world().field);
                view.middle = {centre.x, centre.y};
            }
            if (Result<void> taken = playing.isCancelled()
                                         ? cancelled()
                                         : take(fieldImage(engine->survey(look.quantity), look, size, view));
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
