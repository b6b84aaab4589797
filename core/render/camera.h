#pragma once

#include "core/render/lattice.h"
#include "core/render/raster.h"
#include "core/rules/rule.h"

#include <array>

namespace vivarium {

/// A position in the view, in device pixels from its top left corner.
struct Pixel {
    double x = 0;
    double y = 0;

    friend bool operator==(const Pixel&, const Pixel&) = default;
};

/// `pixels` pixels show 2^shift cells. One of the two is always at its least, so cells stay crisp and even.
struct Zoom {
    int pixels = 8;
    int shift = 0;
    /// Of a pixel, on top of `pixels`. Only `Camera::fill` makes such a zoom, in which cells are a pixel uneven.
    int eighths = 0;

    /// The zoom nearest to that many pixels a cell, which must be above 0.
    [[nodiscard]] static Zoom nearest(double pixelsPerCell);
    [[nodiscard]] double pixelsPerCell() const;

    friend bool operator==(const Zoom&, const Zoom&) = default;
};

/// Which part of the plane a view shows. Its centre is exact at any distance, so zooming out and back in returns to
/// the same cell.
class Camera {
public:
    /// The largest cell, in logical pixels.
    static constexpr int maxCellSize = 64;

    /// The size is in device pixels. Keeps the centre.
    void resize(int width, int height, double pixelRatio = 1);
    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }

    /// Both keep the cell at the centre.
    void setTiling(Tiling tiling, bool isOriginOdd = false);
    void setTiling(const Rule& rule) { setTiling(rule.tiling(), rule.isOriginOdd()); }
    [[nodiscard]] Tiling tiling() const { return m_tiling; }

    [[nodiscard]] Zoom zoom() const { return m_zoom; }
    /// Zooms about the centre.
    void setZoom(Zoom zoom);
    /// Zooms in by that many wheel steps, or out if negative. What is at `pointer` stays there.
    void zoomBySteps(int steps, Pixel pointer);
    /// For a pinch or a smooth wheel. Factors too small to change the zoom add up.
    void zoomByFactor(double factor, Pixel pointer);

    /// Moves the picture right and down by that many pixels, as a drag does.
    void pan(double dx, double dy);
    void centreOn(const BigPoint& cell);
    void centreOn(const BigRect& area);
    /// Centres `area`, as large as fits with `margin` pixels on each side, up to `largestCell` pixels a cell.
    void fit(const BigRect& area, int margin = 0, int largestCell = maxCellSize);
    /// The same, but small square cells also take the zooms in between, of which a whole step would waste the most.
    void fill(const BigRect& area, int margin, int largestCell);

    [[nodiscard]] BigPoint centre() const;
    /// Zoomed out, the top left one of the pixel's cells.
    [[nodiscard]] BigPoint cellAt(Pixel pixel) const;
    /// The middle of a cell. Pixels far outside the view are clamped to what a painter can take.
    [[nodiscard]] Pixel middleOf(const BigPoint& cell) const;
    /// Clockwise from the top left: a rectangle, or on a hexagonal lattice a parallelogram.
    /// On triangles its sides cut through the middle of theirs.
    [[nodiscard]] std::array<Pixel, 4> cornersOf(const BigRect& area) const;
    /// The smallest rectangle that holds every cell in view.
    [[nodiscard]] BigRect visibleCells() const;

    /// The samples that cover the view. Empty while the view is.
    [[nodiscard]] Viewport viewport() const;
    /// Maps the view's pixels to the samples of `viewport()`.
    [[nodiscard]] Lattice lattice() const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    /// A point of the plane in cells, slanted on a hexagonal lattice so that its axes are those of the screen.
    struct Place {
        mpq_class x;
        mpq_class y;

        friend bool operator==(const Place&, const Place&) = default;
    };

    /// A lattice whose first pixel is a given one, and the sample that it calls (0, 0).
    struct Anchor {
        BigPoint sample;
        Lattice lattice;
    };

    [[nodiscard]] Place placeOf(const mpq_class& x, const mpq_class& y) const;
    [[nodiscard]] Place scale() const;
    [[nodiscard]] BigPoint cornerPixel() const;
    [[nodiscard]] Pixel pixelOf(const Place& place) const;
    [[nodiscard]] Anchor anchorAt(Pixel pixel) const;
    void zoomAt(Zoom zoom, Pixel pointer);

    int m_width = 0;
    int m_height = 0;
    int m_maxPixels = maxCellSize;
    Tiling m_tiling = Tiling::Square;
    bool m_isOriginOdd = false;
    Zoom m_zoom;
    double m_unspentFactor = 1;
    Place m_centre;
};

} // namespace vivarium
