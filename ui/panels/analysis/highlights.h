#pragma once

#include "core/base/geometry.h"
#include "core/rules/topology.h"

#include <span>

class QPainter;

namespace vivarium {

class Canvas;

/// Rings each place, large enough to be seen at any zoom. A place across a torus's seam is ringed on both sides.
void paintHighlights(QPainter& painter, const Canvas& canvas, std::span<const Rect> places, const Topology& grid);

/// Moves the camera, unless every place is in view already.
void bringIntoView(Canvas& canvas, std::span<const Rect> places, const Topology& grid);

} // namespace vivarium
