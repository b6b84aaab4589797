#pragma once

#include "core/render/raster.h"

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QList>
#include <QTransform>

#include <functional>

class QPainter;

namespace vivarium {

class Canvas;

/// The colour of outlines and tints over the cells, and that of what is foreseen.
[[nodiscard]] QColor selectionColour(const Canvas& canvas);
[[nodiscard]] QColor ghostColour(const Canvas& canvas);

/// Draws a pattern over a canvas. It costs in line with the view, however large the pattern is.
class Stencil {
public:
    explicit Stencil(const Canvas& canvas);

    /// The pattern shows moved by `offset`, which costs nothing.
    void setPattern(const Pattern& pattern, Point offset = {});
    [[nodiscard]] const Pattern& pattern() const { return m_pattern; }

    void paintFill(QPainter& painter, const QColor& colour);
    /// A mark in each cell, small enough to leave the cell visible. In a multi-state rule it has its state's colour.
    void paintMarks(QPainter& painter, const QColor& colour, bool showsStates);
    /// With the painter's pen and brush. `diameter` is a part of a cell's width.
    void paintDiscs(QPainter& painter, double diameter);
    void paintOutline(QPainter& painter, const QPen& pen);

private:
    /// Maps the raster's samples to the canvas. Nothing if no cell is in view.
    std::optional<QTransform> prepare();
    [[nodiscard]] bool isSet(int x, int y) const;
    void findEdges();

    const Canvas& m_canvas;
    Pattern m_pattern;
    std::optional<BigRect> m_bounds;
    Point m_offset;

    Raster m_raster;
    QImage m_fill;
    QColor m_fillColour;
    QList<QLineF> m_edges;
};

} // namespace vivarium
