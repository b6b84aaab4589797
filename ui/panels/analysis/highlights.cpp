#include "ui/panels/analysis/highlights.h"

#include "ui/canvas/canvas.h"

#include <QPainter>

#include <algorithm>

namespace vivarium {

namespace {

std::vector<Rect> partsOnGrid(std::span<const Rect> places, const Topology& grid)
{
    const Rect area = grid.area();
    std::vector<Rect> parts;
    for (const Rect& place : places) {
        const std::int64_t backX = place.right() > area.right() ? grid.width : 0;
        const std::int64_t backY = place.bottom() > area.bottom() ? grid.height : 0;
        for (std::int64_t y = 0; y <= backY; y += std::max<std::int64_t>(backY, 1)) {
            for (std::int64_t x = 0; x <= backX; x += std::max<std::int64_t>(backX, 1)) {
                if (const Rect part = place.translated({-x, -y}).intersected(area); !part.isEmpty())
                    parts.push_back(part);
            }
        }
    }
    return parts;
}

} // namespace

void paintHighlights(QPainter& painter, const Canvas& canvas, std::span<const Rect> places, const Topology& grid)
{
    // The camera's exact arithmetic is too slow for thousands of places, and within the view doubles are enough.
    const std::optional<Rect> view = toRect(canvas.camera().visibleCells());
    if (!view)
        return;
    const QPolygonF corners = canvas.outlineOf(toBigRect(*view));
    const QPointF right = (corners[1] - corners[0]) / static_cast<double>(view->width);
    const QPointF down = (corners[3] - corners[0]) / static_cast<double>(view->height);
    const QTransform toCanvas(right.x(), right.y(), down.x(), down.y(), corners[0].x(), corners[0].y());

    QList<QRectF> rings;
    for (const Rect& part : partsOnGrid(places, grid)) {
        const Rect seen = part.intersected(view->grown(1)).translated(Point{} - view->topLeft());
        if (seen.isEmpty())
            continue;
        const QRectF cells(static_cast<double>(seen.x), static_cast<double>(seen.y), static_cast<double>(seen.width),
                           static_cast<double>(seen.height));
        rings << toCanvas.mapRect(cells).adjusted(-5, -5, 5, 5);
    }

    // Any hue would be lost among the cells of some scheme.
    QColor colour = canvas.look().isOnLight() ? Qt::black : Qt::white;
    constexpr qsizetype mostDrawnSmoothly = 1000;
    if (rings.size() > mostDrawnSmoothly) {
        painter.setPen(QPen(colour, 0));
        painter.drawRects(rings);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    colour.setAlpha(24);
    painter.setBrush(colour);
    for (const QRectF& ring : std::as_const(rings))
        painter.drawRoundedRect(ring, 5, 5);
}

void bringIntoView(Canvas& canvas, std::span<const Rect> places, const Topology& grid)
{
    const std::vector<Rect> parts = partsOnGrid(places, grid);
    if (parts.empty())
        return;
    Rect hull = parts.front();
    for (const Rect& part : parts)
        hull = hull.united(part);
    if (QRectF(canvas.rect()).contains(canvas.outlineOf(toBigRect(hull)).boundingRect()))
        return;
    const auto devicePixels = [&](int logical) { return qRound(logical * canvas.devicePixelRatioF()); };
    Camera camera = canvas.camera();
    camera.fit(toBigRect(hull), devicePixels(24), devicePixels(8));
    canvas.setCamera(camera);
}

} // namespace vivarium
