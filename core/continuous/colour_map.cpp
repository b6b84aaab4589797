#include "core/continuous/colour_map.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vivarium {

namespace {

/// From Björn Ottosson's colour space Oklab, by its published matrices.
Colour fromOklab(double lightness, double a, double b)
{
    const double l = std::pow(lightness + (0.3963377774 * a) + (0.2158037573 * b), 3);
    const double m = std::pow(lightness - (0.1055613458 * a) - (0.0638541728 * b), 3);
    const double s = std::pow(lightness - (0.0894841775 * a) - (1.2914855480 * b), 3);
    Colour colour = 0xFF;
    for (const double linear : {(4.0767416621 * l) - (3.3077115913 * m) + (0.2309699292 * s),
                                (2.6097574011 * m) - (1.2684380046 * l) - (0.3413193965 * s),
                                (1.7076147010 * s) - (0.0041960863 * l) - (0.7034186147 * m)}) {
        const double level = linear <= 0.0031308 ? 12.92 * linear : (1.055 * std::pow(linear, 1 / 2.4)) - 0.055;
        colour = (colour << 8) | static_cast<Colour>(std::lround(255 * std::clamp(level, 0.0, 1.0)));
    }
    return colour;
}

/// Hues are in degrees.
ColourMap mapThroughHues(std::string_view id, double firstHue, double lastHue, double chroma)
{
    ColourMap map{id};
    for (std::size_t index = 0; index < map.colours.size(); ++index) {
        const double value = static_cast<double>(index) / 255;
        const double hue = std::lerp(firstHue, lastHue, value) * std::numbers::pi / 180;
        const double vividness = chroma * std::sin(std::numbers::pi * std::lerp(0.05, 0.8, value));
        map.colours[index] =
            fromOklab(std::lerp(0.15, 0.96, value), vividness * std::cos(hue), vividness * std::sin(hue));
    }
    return map;
}

} // namespace

std::span<const ColourMap> colourMaps()
{
    static const std::array maps{mapThroughHues("tide", 300, 105, 0.12), mapThroughHues("ember", -70, 100, 0.17),
                                 mapThroughHues("grey", 0, 0, 0)};
    return maps;
}

} // namespace vivarium
