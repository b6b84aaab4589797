#pragma once

#include "core/pattern/annotations.h"
#include "core/render/camera.h"
#include "core/render/look.h"

#include <QSize>
#include <algorithm>
#include <optional>
#include <string>

namespace vivarium {

/// A pattern that comes back after `period` generations, moved by `displacement`.
struct Loop {
    int period = 1;
    Point displacement;
    std::optional<Rect> gun; ///< For a gun, its bounds. The picture repeats although its streams go on.
};

/// What to export.
struct Shot {
    static constexpr int maxSide = 16'384;
    static constexpr std::int64_t maxPixels = std::int64_t{1} << 25;
    static constexpr int maxFrames = 100'000;
    static constexpr int maxFramesPerSecond = 50;
    static constexpr int usualFramesPerSecond = 20;

    Look look;
    /// Nothing means the whole of a finite grid, or else all that the pattern covers in any frame.
    std::optional<BigRect> area;
    /// Nothing means as large as fits `size`, or else 800 pixels: up to 16 a cell, and more for a loop.
    std::optional<Zoom> zoom;
    /// With one, the area lies in the middle. A finite grid covers it, and is cut where it overhangs.
    std::optional<QSize> size;

    BigInt lead; ///< Generations to run before the first frame.
    int frames = 1;
    BigInt generationsPerFrame = 1;
    /// In place of the two above: one frame for each generation of the period, following the pattern, with ages and
    /// trails that repeat too.
    std::optional<Loop> loop;
    int framesPerSecond = 0; ///< 0 leaves it to `rate`.

    std::string title; ///< UTF-8.
    /// They keep their place in the picture. Labels need a QGuiApplication.
    std::vector<Mark> marks;

    /// A short loop would strobe at the usual rate.
    [[nodiscard]] int rate() const
    {
        if (framesPerSecond > 0)
            return std::min(framesPerSecond, maxFramesPerSecond);
        return loop ? std::clamp(loop->period * 3 / 2, 2, usualFramesPerSecond) : usualFramesPerSecond;
    }
    [[nodiscard]] int frameCount() const { return loop ? loop->period : frames; }
};

} // namespace vivarium
