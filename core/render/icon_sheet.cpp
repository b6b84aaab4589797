#include "core/render/icon_sheet.h"

#include <array>
#include <cmath>
#include <utility>

namespace vivarium {
namespace {

// A drawing says whether it covers a point. x runs from -1 at the left to 1, and y from -1 at the top.

bool vonNeumannCovers(int state, double x, double y)
{
    const double diamond = std::abs(x) + std::abs(y);
    if (state <= 8) {
        // A ring that fills as the cell is built.
        const double radius = std::hypot(x, y);
        return radius < 0.95 && (radius > 0.65 || radius < 0.07 * (state - 1));
    }
    if (state <= 24) {
        for (int turn = 0; turn < (state - 9) % 4; ++turn)
            x = -std::exchange(y, x);
        if (state >= 17)
            return std::abs(y) < 0.5 * (1 - x) && x > -0.5 - (0.6 * std::abs(y));
        return (std::abs(y) < 0.28 && x < 0.2) || (x >= 0.02 && std::abs(y) < 1 - x);
    }
    if (state <= 28)
        return diamond < 1.1 && (diamond > 0.62 || state >= 27 || (state == 26 && diamond < 0.3));
    return std::abs(y) < (state == 30 ? 0.14 : 0.42) || std::abs(x) < (state == 29 ? 0.14 : 0.42);
}

bool superCovers(int state, double x, double y)
{
    const double square = std::max(std::abs(x), std::abs(y));
    if (state == 6)
        return std::fmod(x + y + 4.25, 1.0) < 0.6;
    if (state == 4 || state == 8)
        return square > 0.45;
    if (state == 3 || state == 5 || state == 7)
        return std::abs(x) + std::abs(y) > 0.45;
    if (state % 2 == 0)
        return state < 14 || std::abs(x) + std::abs(y) < 1.1;
    return true;
}

bool drawingCovers(StateIcons::Drawing drawing, int state, double x, double y)
{
    switch (drawing) {
    case StateIcons::Drawing::None:
        break;
    case StateIcons::Drawing::Circles:
        return std::hypot(x, y) < 1;
    case StateIcons::Drawing::Diamonds:
        return std::abs(x) + std::abs(y) < 1.05;
    case StateIcons::Drawing::Hexagons:
        return std::abs(x - y) < 1;
    case StateIcons::Drawing::Triangles:
        // Such rules keep two triangles in a cell: the lower in bit 0, and the upper in bit 1.
        return std::abs(x - y) > 0.1 && (state & (y > x ? 1 : 2)) != 0;
    case StateIcons::Drawing::VonNeumann:
        return vonNeumannCovers(state, x, y);
    case StateIcons::Drawing::Super:
        return superCovers(state, x, y);
    }
    return true;
}

bool isGrey(std::uint32_t colour)
{
    return (colour & 0xFFU) * 0x010101U == colour;
}

/// Averages the colours that `colourAt` has at a few points of a pixel. Black is the background.
template <typename ColourAt>
std::uint32_t iconPixel(int x, int y, int side, bool isTinted, const ColourAt& colourAt)
{
    constexpr int across = 4;
    std::array<std::uint32_t, 3> sums{};
    std::uint32_t covered = 0;
    for (int point = 0; point < across * across; ++point) {
        const int column = (across * x) + (point % across);
        const int row = (across * y) + (point / across);
        const std::uint32_t colour = colourAt((column + 0.5) / (across * side), (row + 0.5) / (across * side));
        covered += colour != 0 ? 1 : 0;
        for (std::size_t channel = 0; channel < sums.size(); ++channel)
            sums[channel] += (colour >> (8 * channel)) & 0xFFU;
    }
    if (isTinted || covered == 0)
        return (sums[0] / (across * across)) << 24;
    return ((255 * covered / (across * across)) << 24) | ((sums[2] / covered) << 16) | ((sums[1] / covered) << 8) |
           (sums[0] / covered);
}

} // namespace

IconSheet::IconSheet(const StateIcons& icons, int states, int iconSide)
    : side(iconSide)
{
    const StateIcons::Strip* strip = nullptr;
    for (const StateIcons::Strip& each : icons.strips) {
        if (!strip || strip->side < side)
            strip = &each;
    }
    if (strip) {
        count = static_cast<int>(std::ssize(strip->pixels) / (strip->side * strip->side));
        isTinted = std::ranges::all_of(strip->pixels, isGrey);
    } else if (icons.drawing >= StateIcons::Drawing::Triangles) {
        count = icons.drawing == StateIcons::Drawing::Triangles ? 3 : states;
    }
    count = std::min(count, states - 1);

    pixels.resize(static_cast<std::size_t>(width()) * height());
    for (int state = 1; state <= count; ++state) {
        const auto colourAt = [&](double x, double y) -> std::uint32_t {
            if (!strip)
                return drawingCovers(icons.drawing, state, (2 * x) - 1, (2 * y) - 1) ? 0xFFFFFFU : 0U;
            const int row = ((state - 1) * strip->side) + static_cast<int>(y * strip->side);
            return strip->pixels[(row * strip->side) + static_cast<int>(x * strip->side)];
        };
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                pixels[indexOf(state, x, y)] = iconPixel(x, y, side, isTinted, colourAt);
        }
    }
}

} // namespace vivarium
