#pragma once

#include "core/render/look.h"

#include <array>
#include <span>
#include <string_view>

namespace vivarium {

/// Colours for the values from 0 to 1, whose lightness rises evenly to the eye.
struct ColourMap {
    std::string_view id;
    std::array<Colour, 256> colours{};
};

/// The first is the default.
[[nodiscard]] std::span<const ColourMap> colourMaps();

} // namespace vivarium
