#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"

#include <QImage>
#include <QString>

#include <functional>

namespace vivarium {

/// Frames of one size, whatever they show.
struct Reel {
    using Take = std::function<Result<void>(QImage)>;

    QSize size;
    int framesPerSecond = 1;
    QRgb background = 0; ///< For padding.
    QString title;
    /// Gives each frame in turn, in the format RGB32. It is called once.
    std::function<Result<void>(const Take&, const Job&)> play;
};

// They hold a frame or two at a time, however long the reel is.
[[nodiscard]] Result<void> encodePng(const Reel& reel, const ByteSink& sink, const Job& job);
[[nodiscard]] Result<void> encodeGif(const Reel& reel, const ByteSink& sink, const Job& job);
[[nodiscard]] Result<void> encodeMp4(const Reel& reel, const ByteSink& sink, const Job& job);

/// Without the characters that XML and command lines cannot hold.
[[nodiscard]] QString plainTitle(const std::string& title);

/// Fails with advice if ffmpeg is not installed.
[[nodiscard]] Result<QString> findFfmpeg();

} // namespace vivarium
