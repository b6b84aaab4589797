#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"
#include "core/pattern/ages.h"
#include "core/rules/world.h"
#include "ui/graphics/export/reel.h"
#include "ui/graphics/export/shot.h"

#include <filesystem>
#include <span>

// Pictures and films of a pattern. This needs no display, and works on any thread. For a preview, see `Film`.

namespace vivarium {

struct PictureFormat {
    std::string_view extension; ///< With the dot.
    Message name;
    bool isAnimated = false;
    /// Null for SVG, which is made of cells and not of pixels.
    Result<void> (*encode)(const Reel&, const ByteSink&, const Job&) = nullptr;
};

[[nodiscard]] std::span<const PictureFormat> pictureFormats();

/// The format that the file's extension names, if it can hold the shot.
[[nodiscard]] Result<PictureFormat> pictureFormatFor(const std::filesystem::path& path, const Shot& shot);

[[nodiscard]] Result<void> checkPictureSize(QSize size);

/// `shot` as a seamless loop of the still life, oscillator, spaceship or gun that the world is or becomes after the
/// shot's lead. Anything else is an error.
[[nodiscard]] Result<Shot> looped(const World& world, Shot shot, const Job& job = {});

/// A failed or cancelled export leaves any old file as it was, and no new one. `ages` may be null.
[[nodiscard]] Result<void> exportPicture(const World& world, const Ages* ages, const Shot& shot,
                                         const std::filesystem::path& path, const Job& job = {});

} // namespace vivarium
