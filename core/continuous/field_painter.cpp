// Values are interpolated before they are coloured, with Catmull-Rom's cubic: first down the columns of cells, once for
// each row of pixels, and then along that row.

#include "core/continuous/field_painter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace vivarium {

namespace {

/// The four cells about a position, and their shares.
struct CubicTaps {
    CubicTaps(double position, bool isSmooth)
        : first(static_cast<int>(std::floor(position + (isSmooth ? 0 : 0.5))) - 1)
    {
        const float t = isSmooth ? static_cast<float>(position - first - 1) : 0;
        shares = {t * (((2 - t) * t) - 1) / 2, ((t * t * ((3 * t) - 5)) + 2) / 2, t * (((4 - (3 * t)) * t) + 1) / 2,
                  t * t * (t - 1) / 2};
    }

    [[nodiscard]] float of(float a, float b, float c, float d) const
    {
        return (shares[0] * a) + (shares[1] * b) + (shares[2] * c) + (shares[3] * d);
    }

    int first;
    std::array<float, 4> shares{};
};

} // namespace

Colour channelColour(int channel, int channels)
{
    const double hue = (25 + (320.0 * channel / channels)) / 60;
    Colour colour = 0xFF;
    for (const int offset : {5, 3, 1}) {
        const double sector = std::fmod(hue + offset, 6);
        colour = (colour << 8) | static_cast<Colour>(255 - (230 * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0)));
    }
    return colour;
}

void paintField(const Field& field, const FieldLook& look, const FieldCamera& camera, int width,
                std::span<Colour> pixels)
{
    const auto height = static_cast<int>(pixels.size()) / width;
    const auto tapsAt = [&](int pixel, int count, double middle) {
        return CubicTaps(middle + ((pixel - ((count - 1) / 2.0)) / camera.pixelsPerCell), look.isSmooth);
    };
    std::vector<CubicTaps> columns;
    columns.reserve(width);
    for (int x = 0; x < width; ++x)
        columns.push_back(tapsAt(x, width, camera.middle.x));
    const int left = columns.front().first;
    std::vector<float> line(columns.back().first + 4 - left);
    // As coloured lights add up, each leaving less dark for the next.
    std::vector<std::array<float, 3>> darks;

    for (int y = 0; y < height; ++y) {
        const CubicTaps row = tapsAt(y, height, camera.middle.y);
        const std::span<Colour> out = pixels.subspan(static_cast<std::size_t>(y) * width, width);
        darks.assign(field.channels > 1 ? width : 0, {245, 245, 240});
        for (int channel = 0; channel < field.channels; ++channel) {
            std::array<const float*, 4> cells{};
            for (int tap = 0; tap < 4; ++tap)
                cells[tap] = &field.cells[field.indexOf(0, onTorus(row.first + tap, field.height), channel)];
            int x = onTorus(left, field.width);
            for (float& value : line) {
                value = row.of(cells[0][x], cells[1][x], cells[2][x], cells[3][x]);
                x = x + 1 == field.width ? 0 : x + 1;
            }
            const auto valueAt = [&](int pixel) {
                const float* near = &line[columns[pixel].first - left];
                return std::min(std::max(columns[pixel].of(near[0], near[1], near[2], near[3]), 0.0F), 1.0F);
            };
            if (darks.empty()) {
                for (int pixel = 0; pixel < width; ++pixel)
                    out[pixel] = look.map->colours[static_cast<int>(255.99F * valueAt(pixel))];
                continue;
            }
            const Colour colour = channelColour(channel, field.channels);
            const auto inkOf = [colour](int shift) { return static_cast<float>((colour >> shift) & 0xFF) / 255; };
            const std::array ink{inkOf(16), inkOf(8), inkOf(0)};
            for (int pixel = 0; pixel < width; ++pixel) {
                const float value = valueAt(pixel);
                auto& [red, green, blue] = darks[pixel];
                red *= 1 - (value * ink[0]);
                green *= 1 - (value * ink[1]);
                blue *= 1 - (value * ink[2]);
            }
        }
        std::ranges::transform(darks, out.begin(), [](const std::array<float, 3>& dark) {
            return ~((static_cast<Colour>(dark[0]) << 16) | (static_cast<Colour>(dark[1]) << 8) |
                     static_cast<Colour>(dark[2]));
        });
    }
}

} // namespace vivarium
