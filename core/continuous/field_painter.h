#pragma once

#include "core/continuous/colour_map.h"
#include "core/continuous/field_engine.h"
#include "core/continuous/field_tools.h"

#include <span>

namespace vivarium {

struct FieldLook {
    const ColourMap* map = colourMaps().data(); ///< For one channel. Several have a colour each.
    bool follows = false;                       ///< Keeps the centre of mass in the middle.
    bool isSmooth = true;
    FieldQuantity quantity = FieldQuantity::Cells;
};

struct FieldCamera {
    FieldPoint middle;
    double pixelsPerCell = 1;
};

[[nodiscard]] Colour channelColour(int channel, int channels);

/// Fills rows of `width` pixels with the torus, repeated if there is room.
void paintField(const Field& field, const FieldLook& look, const FieldCamera& camera, int width,
                std::span<Colour> pixels);

} // namespace vivarium
