#include "core/render/camera.h"

#include <algorithm>
#include <cmath>

namespace vivarium {
namespace {

constexpr double farthestPixel = 1 << 24;
constexpr int largestPixels = 1024;
/// From here on cells have icons, which need whole pixels.
constexpr int leastEvenCell = 8;

BigInt floorOf(const mpq_class& value)
{
    BigInt result;
    mpz_fdiv_q(result.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return result;
}

BigInt floorQuotient(const BigInt& value, int divisor)
{
    return floorOf(mpq_class(value) / divisor);
}

/// The wheel stops at 1, 2, 3, 4, 6, 8, 12, 16... pixels a cell, and at each power of two further out.
bool isWheelStop(int pixels)
{
    while (pixels % 2 == 0)
        pixels /= 2;
    return pixels <= 3;
}

Zoom steppedIn(Zoom zoom)
{
    if (zoom.shift > 0)
        return {1, zoom.shift - 1};
    do {
        ++zoom.pixels;
    } while (!isWheelStop(zoom.pixels));
    return {std::min(zoom.pixels, largestPixels), 0};
}

Zoom steppedOut(Zoom zoom)
{
    if (zoom.eighths > 0)
        return {zoom.pixels, zoom.shift};
    if (zoom.pixels == 1)
        return {1, zoom.shift + 1};
    do {
        --zoom.pixels;
    } while (!isWheelStop(zoom.pixels));
    return zoom;
}

} // namespace

Zoom Zoom::nearest(double pixelsPerCell)
{
    if (pixelsPerCell >= 1)
        return {static_cast<int>(std::lround(std::min<double>(pixelsPerCell, largestPixels))), 0};
    return {1, static_cast<int>(std::lround(std::min<double>(-std::log2(pixelsPerCell), Pattern::maxLevel)))};
}

double Zoom::pixelsPerCell() const
{
    return std::ldexp(pixels + (eighths / 8.0), -shift);
}

void Camera::resize(int width, int height, double pixelRatio)
{
    m_width = std::max(width, 0);
    m_height = std::max(height, 0);
    m_maxPixels = std::clamp(static_cast<int>(std::lround(maxCellSize * pixelRatio)), 1, largestPixels);
    m_zoom.pixels = std::min(m_zoom.pixels, m_maxPixels);
}

void Camera::setTiling(Tiling tiling, bool isOriginOdd)
{
    m_isOriginOdd = isOriginOdd;
    if (tiling == m_tiling)
        return;
    const BigPoint cell = centre();
    m_tiling = tiling;
    m_zoom.eighths = 0;
    centreOn(cell);
}

void Camera::setZoom(Zoom zoom)
{
    m_zoom.shift = std::clamp(zoom.shift, 0, Pattern::maxLevel);
    m_zoom.pixels = m_zoom.shift > 0 ? 1 : std::clamp(zoom.pixels, 1, m_maxPixels);
    m_zoom.eighths = m_tiling == Tiling::Square && m_zoom.pixels < leastEvenCell ? std::clamp(zoom.eighths, 0, 7) : 0;
    m_unspentFactor = 1;
}

void Camera::zoomBySteps(int steps, Pixel pointer)
{
    Zoom zoom = m_zoom;
    for (int step = 0; step < std::abs(steps); ++step)
        zoom = steps > 0 ? steppedIn(zoom) : steppedOut(zoom);
    zoomAt(zoom, pointer);
}

void Camera::zoomByFactor(double factor, Pixel pointer)
{
    if (!std::isfinite(factor) || factor <= 0)
        return;
    const double wanted = std::clamp(m_zoom.pixelsPerCell() * m_unspentFactor * factor,
                                     Zoom{1, Pattern::maxLevel}.pixelsPerCell(), static_cast<double>(m_maxPixels));
    zoomAt(Zoom::nearest(wanted), pointer);
    m_unspentFactor = wanted / m_zoom.pixelsPerCell();
}

void Camera::zoomAt(Zoom zoom, Pixel pointer)
{
    const int middleX = m_width / 2;
    const int middleY = m_height / 2;
    const double dx = std::floor(pointer.x) - middleX;
    const double dy = std::floor(pointer.y) - middleY;
    pan(-dx, -dy);
    setZoom(zoom);
    pan(dx, dy);
}

void Camera::pan(double dx, double dy)
{
    if (!std::isfinite(dx) || !std::isfinite(dy))
        return;
    const Place pixelsPerCell = scale();
    m_centre.x -= mpq_class(dx) / pixelsPerCell.x;
    m_centre.y -= mpq_class(dy) / pixelsPerCell.y;
}

void Camera::centreOn(const BigPoint& cell)
{
    centreOn(BigRect{cell.x, cell.y, 1, 1});
}

void Camera::centreOn(const BigRect& area)
{
    m_centre = placeOf(area.x + (mpq_class(area.width) / 2), area.y + (mpq_class(area.height) / 2));
}

void Camera::fit(const BigRect& area, int margin, int largestCell)
{
    centreOn(area);
    if (m_width < 2 || m_height < 2)
        return;
    margin = std::min(margin, std::min(m_width, m_height) / 4);
    const auto isInside = [&](Pixel corner) {
        return corner.x >= margin && corner.x <= m_width - margin && corner.y >= margin &&
               corner.y <= m_height - margin;
    };
    const int tooNear = bitWidth(std::max(area.width, area.height)) - bitWidth(std::max(m_width, m_height)) - 1;
    setZoom({largestCell, tooNear});
    while (m_zoom.shift < Pattern::maxLevel && !std::ranges::all_of(cornersOf(area), isInside))
        setZoom(m_zoom.pixels > 1 ? Zoom{m_zoom.pixels - 1, 0} : steppedOut(m_zoom));
}

void Camera::fill(const BigRect& area, int margin, int largestCell)
{
    fit(area, margin, largestCell);
    if (m_zoom.pixels >= largestCell || area.width <= 0 || area.height <= 0)
        return;
    const auto eighthsIn = [&](int room, const BigInt& cells) {
        return BigInt((BigInt(8 * (room - (2 * margin))) << m_zoom.shift) / cells);
    };
    const std::int64_t eighths =
        clampToInt64(std::min(eighthsIn(m_width, area.width), eighthsIn(m_height, area.height)), 0, INT32_MAX);
    setZoom({m_zoom.pixels, m_zoom.shift, static_cast<int>(eighths) - (8 * m_zoom.pixels)});
}

BigPoint Camera::centre() const
{
    return cellAt({std::floor(m_width / 2.0), std::floor(m_height / 2.0)});
}

BigPoint Camera::cellAt(Pixel pixel) const
{
    const Anchor anchor = anchorAt(pixel);
    const BigPoint sample = toBig(anchor.lattice.sampleAt(0, 0));
    return {(anchor.sample.x + sample.x) << m_zoom.shift, (anchor.sample.y + sample.y) << m_zoom.shift};
}

Pixel Camera::middleOf(const BigPoint& cell) const
{
    return pixelOf(placeOf(cell.x + mpq_class(1, 2), cell.y + mpq_class(1, 2)));
}

std::array<Pixel, 4> Camera::cornersOf(const BigRect& area) const
{
    const BigInt right = area.x + area.width;
    const BigInt bottom = area.y + area.height;
    return {pixelOf(placeOf(area.x, area.y)), pixelOf(placeOf(right, area.y)), pixelOf(placeOf(right, bottom)),
            pixelOf(placeOf(area.x, bottom))};
}

BigRect Camera::visibleCells() const
{
    const Viewport samples = viewport();
    return {samples.origin.x << samples.shift, samples.origin.y << samples.shift,
            BigInt(samples.width) << samples.shift, BigInt(samples.height) << samples.shift};
}

Viewport Camera::viewport() const
{
    const auto [origin, lattice] = anchorAt({});
    if (m_width == 0 || m_height == 0)
        return {origin, m_zoom.shift, 0, 0};
    const int lastRow = (lattice.offsetY + ((m_height - 1) * lattice.grain)) / lattice.cellHeight;
    const int slant = m_tiling == Tiling::Hexagonal ? lastRow * lattice.cellWidth / 2 : 0;
    const int overhang = m_tiling == Tiling::Triangular ? 1 : 0;
    const int lastColumn = ((lattice.offsetX + ((m_width - 1) * lattice.grain) + slant) / lattice.cellWidth) + overhang;
    return {origin, m_zoom.shift, lastColumn + 1, lastRow + 1};
}

Lattice Camera::lattice() const
{
    return anchorAt({}).lattice;
}

Camera::Place Camera::placeOf(const mpq_class& x, const mpq_class& y) const
{
    if (m_tiling != Tiling::Hexagonal)
        return {x, y};
    // The fractions move the middle of a cell's square onto the middle of its hexagon.
    return {x - (y / 2) + mpq_class(1, 4), y + mpq_class(1, 6)};
}

Camera::Place Camera::scale() const
{
    const mpq_class part = mpq_class(m_zoom.eighths) / 8;
    return {mpq_class(m_zoom.pixels + part) >> m_zoom.shift,
            mpq_class(Lattice::cellHeightFor(m_zoom.pixels, m_tiling) + part) >> m_zoom.shift};
}

BigPoint Camera::cornerPixel() const
{
    const Place pixelsPerCell = scale();
    return {floorOf(m_centre.x * pixelsPerCell.x) - (m_width / 2),
            floorOf(m_centre.y * pixelsPerCell.y) - (m_height / 2)};
}

Pixel Camera::pixelOf(const Place& place) const
{
    const auto clamped = [](const mpq_class& value) {
        return std::clamp<mpq_class>(value, -farthestPixel, farthestPixel).get_d();
    };
    const Place pixelsPerCell = scale();
    const BigPoint corner = cornerPixel();
    return {clamped((place.x * pixelsPerCell.x) - corner.x), clamped((place.y * pixelsPerCell.y) - corner.y)};
}

Camera::Anchor Camera::anchorAt(Pixel pixel) const
{
    const int grain = m_zoom.eighths > 0 ? 8 : 1;
    const int cellWidth = (m_zoom.pixels * grain) + m_zoom.eighths;
    const int cellHeight = Lattice::cellHeightFor(cellWidth, m_tiling);
    BigPoint corner = cornerPixel();
    corner.x += std::floor(pixel.x);
    corner.y += std::floor(pixel.y);
    corner = {corner.x * grain, corner.y * grain};

    BigInt row = floorQuotient(corner.y, cellHeight);
    if (m_tiling == Tiling::Hexagonal) {
        // An even row, so that the slant so far is whole cells; and a higher one, since hexagons reach down.
        const BigInt pairs = floorQuotient(row - 1, 2);
        row = pairs * 2;
        corner.x += pairs * cellWidth;
    }
    BigInt column = floorQuotient(corner.x, cellWidth);
    // An even triangle; and one further left, since triangles reach sideways.
    if (m_tiling == Tiling::Triangular)
        column -= ((column + row) % 2 != 0) == m_isOriginOdd ? 2 : 1;
    const BigInt offsetX = corner.x - (column * cellWidth);
    const BigInt offsetY = corner.y - (row * cellHeight);
    return {{column, row},
            {cellWidth, cellHeight, m_tiling, static_cast<int>(offsetX.get_si()), static_cast<int>(offsetY.get_si()),
             grain}};
}

} // namespace vivarium
