#pragma once

#include "core/pattern/ages.h"

#include <memory>
#include <vector>

namespace vivarium {

/// A rectangle of samples. Each covers 2^shift by 2^shift cells, and sample (i, j) starts at cell
/// (origin + (i, j)) * 2^shift.
struct Viewport {
    BigPoint origin;
    int shift = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// What one sample shows. Where it covers many cells, the state and age are those of one of the cells that are set.
struct Sample {
    State state = 0;
    std::uint8_t age = maxAge;
    std::uint8_t density = 0; ///< The share of cells that are set, of 255. At least 1 if any is.
    std::uint8_t unused = 0;  ///< Makes a sample one RGBA texel.

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// Cells that stay on the graphics device. Only the interface knows what is in one.
class DevicePicture {
public:
    virtual ~DevicePicture() = default;
};

/// A viewport's cells, not yet coloured.
struct Raster {
    Viewport viewport;
    bool hasAges = false;
    std::vector<Sample> samples;                 ///< Row by row; empty when `device` is set.
    std::shared_ptr<const DevicePicture> device; ///< Set by the shader engine alone.
    bool isOddGeneration = false;                ///< Says where Margolus blocks lie. Engines leave it to their caller.

    /// Every sample dead.
    [[nodiscard]] static Raster blank(const Viewport& viewport, bool hasAges);

    [[nodiscard]] Sample& at(int x, int y) { return samples[(static_cast<std::size_t>(y) * viewport.width) + x]; }
    [[nodiscard]] Sample at(int x, int y) const { return samples[(static_cast<std::size_t>(y) * viewport.width) + x]; }
};

/// Costs in line with the viewport's samples, however large the pattern is. `ages` may be null.
[[nodiscard]] Raster rasterise(const Pattern& pattern, const Ages* ages, const Viewport& viewport);

/// Draws the tile whose top left cell is `corner` into a blank raster whose shift is at most `tileLevel`, for engines
/// that keep tiles of their own. `freshness` is the same square of `Ages::freshness`, and may be empty.
void drawTile(Raster& raster, Point corner, std::span<const Plane> cells, std::span<const Plane> freshness);

/// The cells that a viewport covers, as far as 64-bit coordinates reach.
[[nodiscard]] Rect cellsIn(const Viewport& viewport);

} // namespace vivarium
