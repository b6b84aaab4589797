#pragma once

#include "core/formats/formats.h"

#include <QImage>

#include <optional>

namespace vivarium {

/// Whether the bytes start as a PNG, BMP, GIF or JPEG does.
[[nodiscard]] bool isPicture(std::string_view bytes);
/// The first frame, the right way up.
[[nodiscard]] Result<QImage> decodePicture(const QByteArray& bytes);

/// The cells of a picture of two colours, or of a screenshot of a pattern. Nothing for a photograph.
[[nodiscard]] std::optional<Result<LoadedFile>> readDrawing(const QImage& picture, const ReadOptions& options);

/// How a photograph becomes cells.
struct Halftone {
    static constexpr int maxSide = 4096;

    int side = 256;     ///< The longer one, in cells.
    int threshold = 50; ///< The lightness, in percent, from which a cell lives.
    bool dithers = true;
    bool darkLives = false;

    /// White for a live cell, and black for a dead one.
    [[nodiscard]] QImage applyTo(const QImage& photograph) const;
};

[[nodiscard]] Result<LoadedFile> readPhotograph(const QImage& photograph, const Halftone& halftone,
                                                const ReadOptions& options);

/// For a caller that cannot ask: any pattern or picture. A photograph gets the usual Halftone, and a warning.
[[nodiscard]] Result<LoadedFile> readPatternOrPicture(const Source& source);

} // namespace vivarium
