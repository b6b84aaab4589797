#include "ui/graphics/export/picture_export.h"

#include "core/analysis/identify.h"
#include "core/engines/engines.h"
#include "core/formats/files/files.h"
#include "ui/graphics/export/writers.h"

#include <QBuffer>

#include <algorithm>
#include <array>

namespace vivarium {

QString plainTitle(const Shot& shot)
{
    return QString::fromStdString(shot.title).left(200).removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
}

Result<void> writePng(Film& film, const ByteSink& sink, const Job& /*job*/)
{
    QImage image = film.image();
    if (const QString title = plainTitle(film.shot()); !title.isEmpty())
        image.setText(QStringLiteral("Title"), title);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        return fail(ErrorCode::OutOfMemory, translatable("Export", "There is not enough memory for this picture."));
    return sink({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

std::span<const PictureFormat> pictureFormats()
{
    static const std::array<PictureFormat, 4> formats{{
        {".png", translatable("Export", "PNG image"), false, writePng},
        {".svg", translatable("Export", "SVG drawing"), false, writeSvg},
        {".gif", translatable("Export", "Animated GIF"), true, writeGif},
        {".mp4", translatable("Export", "MP4 video"), true, writeMp4},
    }};
    return formats;
}

Result<PictureFormat> pictureFormatFor(const std::filesystem::path& path, const Shot& shot)
{
    const std::string extension = toFileName(path.extension()).toLower().toStdString();
    const std::span<const PictureFormat> formats = pictureFormats();
    const auto format = std::ranges::find(formats, extension, &PictureFormat::extension);
    if (format == formats.end())
        return fail(ErrorCode::Unsupported, translatable("Export", "The name must end in .png, .svg, .gif or .mp4."));
    if (!format->isAnimated && shot.frameCount() > 1) {
        return fail(ErrorCode::Unsupported,
                    translatable("Export", "A %1 file holds one frame. Use .gif or .mp4 for more.").arg(extension));
    }
    return *format;
}

Result<Shot> looped(const World& world, Shot shot, const Job& job)
{
    const Result<World> start = advanced(world, shot.lead, job.stop);
    if (!start)
        return std::unexpected(start.error());
    const Result<MeasuredIdentity> found = identifyAndMeasure(*start, {}, {job.stop});
    if (!found)
        return std::unexpected(found.error());
    const Identity* identity = &found->identity;
    if (identity->kind == Kind::Gun && found->measures) {
        shot.loop = {static_cast<int>(identity->velocity->period), {}, found->measures->bounds};
        return shot;
    }
    if (!identity->velocity || !identity->onset) {
        return fail(ErrorCode::BadInput,
                    translatable("Export", "A loop needs an oscillator, a spaceship or a gun, and none was found."));
    }
    shot.lead += toBig(*identity->onset);
    shot.loop = {static_cast<int>(identity->velocity->period), identity->velocity->displacement};
    return shot;
}

Result<void> exportPicture(const World& world, const Ages* ages, const Shot& shot, const std::filesystem::path& path,
                           const Job& job)
{
    const Result<PictureFormat> format = pictureFormatFor(path, shot);
    if (!format)
        return std::unexpected(format.error());
    if (const Result<QString> ffmpeg = format->write == writeMp4 ? findFfmpeg() : QString(); !ffmpeg)
        return std::unexpected(ffmpeg.error());
    return saveFile(path, [&](const ByteSink& sink) -> Result<void> {
        Result<Film> film = Film::open(world, ages, shot, job);
        if (!film)
            return std::unexpected(film.error());
        const Result<void> written = format->write(*film, sink, job);
        return job.isCancelled() ? cancelled() : written;
    });
}

} // namespace vivarium
