#include "ui/files/import/imported.h"

#include "core/continuous/field_tools.h"
#include "core/formats/zipped.h"
#include "ui/graphics/import/picture_import.h"

#include <utility>

namespace vivarium {

namespace {

ReadOptions withoutJob(ReadOptions options)
{
    options.job = {};
    return options;
}

} // namespace

Result<Imported> Imported::of(const Source& source)
{
    if (isPicture(viewOf(source.bytes))) {
        const Result<QImage> picture = decodePicture(source.bytes);
        return picture ? of(*picture, source.options) : std::unexpected(picture.error());
    }
    if (looksLikeCreatures(source.bytes))
        return of(readCreatures(source.bytes));
    if (!isZip(viewOf(source.bytes)))
        return of(readPattern(viewOf(source.bytes), source.options));

    const Result<Archive> archive = Archive::open(source.bytes);
    if (!archive)
        return std::unexpected(archive.error());
    const std::size_t patterns = archive->entries(Archive::Kind::Pattern).size();
    const bool hasChoice = patterns > 1 || (patterns == 0 && !archive->entries(Archive::Kind::Script).empty());
    Result<Imported> imported = hasChoice ? Imported() : of(readZippedPattern(*archive, source.options));
    if (imported) {
        imported->archive = *archive;
        imported->options = withoutJob(source.options);
    }
    return imported;
}

Result<Imported> Imported::of(const Result<QList<Creature>>& creatures, std::optional<QSize> size)
{
    if (!creatures)
        return std::unexpected(creatures.error());
    if (creatures->size() > 1)
        return Imported{.creatures = *creatures};
    Result<FieldWorld> world = creatures->first().open();
    if (world && size)
        world = transplanted(*world, world->rule, size->width(), size->height());
    if (const auto fits = world ? weightingsIn(*world) : std::unexpected(world.error()); !fits)
        return std::unexpected(fits.error());
    return Imported{.creatures = *creatures, .world = std::make_shared<FieldWorld>(std::move(*world))};
}

Result<Imported> Imported::of(const QImage& picture, const ReadOptions& options)
{
    if (std::optional<Result<LoadedFile>> drawing = readDrawing(picture, options))
        return of(std::move(*drawing));
    return Imported{.photograph = picture, .options = withoutJob(options)};
}

Result<Imported> Imported::of(Result<LoadedFile> loaded)
{
    if (!loaded)
        return std::unexpected(loaded.error());
    return Imported{std::move(*loaded)};
}

} // namespace vivarium
