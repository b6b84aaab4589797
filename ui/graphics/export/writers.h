#pragma once

#include "core/formats/files/files.h"
#include "ui/graphics/export/film.h"

// One for each picture format. They hold a frame or two at a time, however long the film is.

namespace vivarium {

[[nodiscard]] Result<void> writePng(Film& film, const ByteSink& sink, const Job& job);
[[nodiscard]] Result<void> writeSvg(Film& film, const ByteSink& sink, const Job& job);
[[nodiscard]] Result<void> writeGif(Film& film, const ByteSink& sink, const Job& job);
[[nodiscard]] Result<void> writeMp4(Film& film, const ByteSink& sink, const Job& job);

/// Fails with advice if ffmpeg is not installed.
[[nodiscard]] Result<QString> findFfmpeg();

/// The shot's title, without the characters that XML and command lines cannot hold.
[[nodiscard]] QString plainTitle(const Shot& shot);

} // namespace vivarium
