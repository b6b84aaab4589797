#pragma once

#include "core/formats/creatures/creature_file.h"
#include "core/formats/files/archive.h"
#include "core/formats/files/files.h"
#include "core/formats/formats.h"

#include <QImage>

#include <optional>

namespace vivarium {

/// What has been read of a file, a text or a picture, up to the point where the user has to be asked.
struct Imported {
    std::optional<LoadedFile> loaded;
    std::optional<Archive> archive; ///< Without `loaded`, there is a choice to make.
    QImage photograph;
    ReadOptions options;       ///< To read on with. They have no job.
    QList<Creature> creatures; ///< In place of all the above.
    SharedFieldWorld world;    ///< If that is one creature, and no catalogue.
    QString fileName;          ///< Of the creatures, if they have one.
    FileStamp stamp;

    [[nodiscard]] static Result<Imported> of(const Source& source);
    [[nodiscard]] static Result<Imported> of(const Result<QList<Creature>>& creatures, std::optional<QSize> size = {});
    [[nodiscard]] static Result<Imported> of(const QImage& picture, const ReadOptions& options);
    [[nodiscard]] static Result<Imported> of(Result<LoadedFile> loaded);
};

} // namespace vivarium
