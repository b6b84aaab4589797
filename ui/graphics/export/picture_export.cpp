#include "ui/graphics/export/picture_export.h"

#include "core/analysis/identify.h"
#include "core/engines/engines.h"
#include "core/formats/files/files.h"
#include "ui/graphics/export/film.h"
#include "ui/graphics/export/svg_writer.h"

#include <QBuffer>

#include <algorithm>
#include <array>

namespace vivarium {

QString plainTitle(const std::string& title)
{
    return QString::fromStdString(title).left(200).removeIf(
        [](QChar character) { return character.category() == QChar::Other_Control || character.isNonCharacter(); });
}

Result<void> encodePng(const Reel& reel, const ByteSink& sink, const Job& job)
{
    const auto encode = [&](QImage image) -> Result<void> {
        if (!reel.title.isEmpty())
            image.setText(QStringLiteral("Title"), reel.title);
        QBuffer buffer;
        if (!image.save(&buffer, "PNG"))
            return fail(ErrorCode::OutOfMemory, translatable("Export", "There is not enough memory for this picture."));
        return sink(viewOf(buffer.data()));
    };
    return reel.play(encode, job);
}

std::span<const PictureFormat> pictureFormats()
{
    static const std::array<PictureFormat, 4> formats{{
        {".png", translatable("Export", "PNG image"), false, encodePng},
        {".svg", translatable("Export", "SVG drawing"), false},
        {".gif", translatable("Export", "Animated GIF"), true, encodeGif},
        {".mp4", translatable("Export", "MP4 video"), true, encodeMp4},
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

Result<void> checkPictureSize(QSize size)
{
    if (std::max(size.width(), size.height()) <= Shot::maxSide &&
        std::int64_t{size.width()} * size.height() <= Shot::maxPixels)
        return {};
    return fail(ErrorCode::OverLimit,
                translatable("Export", "The picture would pass the limit of %1 pixels a side and %2 million in "
                                       "all. Choose a smaller zoom.")
                    .arg(Shot::maxSide)
                    .arg(Shot::maxPixels / 1'000'000));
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
    if (const Result<QString> ffmpeg = format->encode == encodeMp4 ? findFfmpeg() : QString(); !ffmpeg)
        return std::unexpected(ffmpeg.error());
    return saveFile(path, [&](const ByteSink& sink) -> Result<void> {
        Result<Film> film = Film::open(world, ages, shot, job);
        if (!film)
            return std::unexpected(film.error());
        const auto play = [&film](const Reel::Take& take, const Job& playing) {
            return film->play([&] { return take(film->image()); }, playing);
        };
        const Reel reel{film->size(), film->shot().rate(), film->palette().background(), plainTitle(shot.title), play};
        const Result<void> written =
            format->encode != nullptr ? format->encode(reel, sink, job) : writeSvg(*film, sink, job);
        return job.isCancelled() ? cancelled() : written;
    });
}

} // namespace vivarium
