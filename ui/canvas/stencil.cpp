#include "ui/canvas/stencil.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/view/cell_view.h"

#include <QPainter>

#include <algorithm>

namespace vivarium {

namespace {

/// Calls `add(start, end)` for each unbroken run of positions from 0 to `count` that `isIn` accepts.
template <typename IsIn, typename Add>
void forEachRun(int count, const IsIn& isIn, const Add& add)
{
    for (int end = 0; end < count; ++end) {
        const int start = end;
        while (end < count && isIn(end))
            ++end;
        if (end > start)
            add(start, end);
    }
}

} // namespace

QColor selectionColour(const Canvas& canvas)
{
    return canvas.look().isOnLight() ? QColor(11, 110, 190) : QColor(110, 190, 255);
}

QColor ghostColour(const Canvas& canvas)
{
    return canvas.look().isOnLight() ? QColor(130, 60, 210) : QColor(205, 155, 255);
}

Stencil::Stencil(const Canvas& canvas)
    : m_canvas(canvas)
{
}

void Stencil::setPattern(const Pattern& pattern, Point offset)
{
    m_offset = offset;
    if (pattern.root() == m_pattern.root())
        return;
    m_pattern = pattern;
    m_bounds = pattern.bounds();
    m_raster = {};
}

void Stencil::paintFill(QPainter& painter, const QColor& colour)
{
    const std::optional<QTransform> transform = prepare();
    if (!transform)
        return;
    if (m_fill.isNull() || colour != m_fillColour) {
        m_fillColour = colour;
        m_fill = QImage(m_raster.viewport.width, m_raster.viewport.height, QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(
            m_raster.samples, reinterpret_cast<QRgb*>(m_fill.bits()),
            [ink = qPremultiply(colour.rgba())](Sample sample) { return sample.state != 0 ? ink : 0; });
    }
    painter.save();
    painter.setTransform(*transform, true);
    painter.drawImage(0, 0, m_fill);
    painter.restore();
}

void Stencil::paintMarks(QPainter& painter, const QColor& colour, bool showsStates)
{
    const double cellSize = m_canvas.camera().zoom().pixelsPerCell() / m_canvas.devicePixelRatioF();
    if (cellSize < 6) {
        // Where a pixel holds many cells, a soup's marks are solid, and would hide what is under them.
        const int alpha = m_canvas.camera().zoom().shift > 0 ? 100 : 190;
        paintFill(painter, QColor(colour.red(), colour.green(), colour.blue(), alpha));
        return;
    }
    const std::optional<QTransform> transform = prepare();
    if (!transform)
        return;
    const double side = std::round(cellSize / 2);
    const QColor faint(colour.red(), colour.green(), colour.blue(), 110);
    painter.setPen(colour);
    for (int y = 0; y < m_raster.viewport.height; ++y) {
        for (int x = 0; x < m_raster.viewport.width; ++x) {
            const State state = m_raster.at(x, y).state;
            if (state == 0)
                continue;
            const QPointF middle = transform->map(QPointF(x + 0.5, y + 0.5));
            painter.setBrush(showsStates ? QColor(m_canvas.view().colours().colour(state)) : faint);
            const QRectF mark(middle.x() - (side / 2) - 1, middle.y() - (side / 2) - 1, side, side);
            if (m_canvas.camera().tiling() == Tiling::Square)
                painter.drawRect(mark);
            else
                painter.drawEllipse(mark);
        }
    }
}

void Stencil::paintDiscs(QPainter& painter, double diameter)
{
    const std::optional<QTransform> transform = prepare();
    if (!transform)
        return;
    const double radius = diameter / 2 * m_canvas.camera().zoom().pixelsPerCell() / m_canvas.devicePixelRatioF();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int y = 0; y < m_raster.viewport.height; ++y) {
        for (int x = 0; x < m_raster.viewport.width; ++x) {
            if (isSet(x, y))
                painter.drawEllipse(transform->map(QPointF(x + 0.5, y + 0.5)), radius, radius);
        }
    }
    painter.restore();
}

void Stencil::paintOutline(QPainter& painter, const QPen& pen)
{
    const std::optional<QTransform> transform = prepare();
    if (!transform)
        return;
    if (m_edges.isEmpty())
        findEdges();
    painter.setPen(pen);
    for (const QLineF& edge : std::as_const(m_edges))
        painter.drawLine(transform->map(edge).translated(-0.5, -0.5));
}

std::optional<QTransform> Stencil::prepare()
{
    if (!m_bounds)
        return std::nullopt;
    // Only the samples that the pattern touches, and one more around the view so that no outline shows at its edge.
    const Viewport view = m_canvas.camera().viewport();
    const int shift = view.shift;
    const BigPoint offset{toBig(m_offset.x) >> shift, toBig(m_offset.y) >> shift};
    const BigPoint origin{view.origin.x - offset.x, view.origin.y - offset.y};
    const auto sampleOf = [shift](const BigInt& cell, const BigInt& first, int count) {
        return static_cast<int>(clampToInt64((cell >> shift) - first, -2, count + 1));
    };
    const int left = sampleOf(m_bounds->x, origin.x, view.width);
    const int top = sampleOf(m_bounds->y, origin.y, view.height);
    const Viewport part{{origin.x + left, origin.y + top},
                        shift,
                        sampleOf(m_bounds->x + m_bounds->width - 1, origin.x, view.width) + 1 - left,
                        sampleOf(m_bounds->y + m_bounds->height - 1, origin.y, view.height) + 1 - top};
    if (left > view.width || top > view.height || left + part.width < 0 || top + part.height < 0)
        return std::nullopt;
    if (part != m_raster.viewport) {
        m_raster = rasterise(m_pattern, nullptr, part);
        m_fill = {};
        m_edges.clear();
    }
    const QPolygonF corners =
        m_canvas.outlineOf({(part.origin.x + offset.x) << shift, (part.origin.y + offset.y) << shift,
                            BigInt(part.width) << shift, BigInt(part.height) << shift});
    const QPointF across = (corners[1] - corners[0]) / part.width;
    const QPointF down = (corners[3] - corners[0]) / part.height;
    return QTransform(across.x(), across.y(), down.x(), down.y(), corners[0].x(), corners[0].y());
}

bool Stencil::isSet(int x, int y) const
{
    return x >= 0 && y >= 0 && x < m_raster.viewport.width && y < m_raster.viewport.height &&
           m_raster.at(x, y).state != 0;
}

void Stencil::findEdges()
{
    const int width = m_raster.viewport.width;
    const int height = m_raster.viewport.height;
    for (int y = 0; y <= height; ++y) {
        forEachRun(
            width, [&](int x) { return isSet(x, y - 1) != isSet(x, y); },
            [&](int start, int end) { m_edges.append(QLineF(start, y, end, y)); });
    }
    for (int x = 0; x <= width; ++x) {
        forEachRun(
            height, [&](int y) { return isSet(x - 1, y) != isSet(x, y); },
            [&](int start, int end) { m_edges.append(QLineF(x, start, x, end)); });
    }
}

} // namespace vivarium
