#include "core/render/painter.h"

#include "core/render/layout.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace vivarium {
namespace {

/// Where a row or a column of pixels lies in its square cell. resources/shaders/view.frag does the same sums.
struct PixelTrack {
    PixelTrack(const Lattice& lattice, std::int64_t pixel, int offset)
    {
        const auto position = static_cast<int>((pixel * lattice.grain) + offset);
        const int within = position % lattice.cellWidth;
        sample = position / lattice.cellWidth;
        isGap = lattice.hasGaps() && within + lattice.grain >= lattice.cellWidth;
        fromMiddle = (2 * within) + lattice.grain - sideOf(lattice);
        for (int near = 0; near < 3; ++near) {
            const int distance = std::abs(fromMiddle - (2 * (near - 1) * lattice.cellWidth));
            const int nearness = std::max(256 - (distance * 256 / (3 * lattice.cellWidth)), 0);
            glows[near] = (nearness * nearness) >> 8;
        }
    }

    static int sideOf(const Lattice& lattice) { return lattice.cellWidth - (lattice.hasGaps() ? lattice.grain : 0); }

    int sample;
    bool isGap;
    int fromMiddle;             ///< Doubled, to keep it whole.
    std::array<int, 3> glows{}; ///< How much light comes from the cell before, from its own and from the next, of 256.
};

using Light = std::array<int, 3>;

int channelAt(Colour colour, int channel)
{
    return static_cast<int>((colour >> (8 * channel)) & 0xFFU);
}

class CellPainter {
public:
    CellPainter(const Raster& raster, const Layout& layout, const Palette& palette, std::span<Colour> pixels)
        : m_raster(raster)
        , m_layout(layout)
        , m_palette(palette)
        , m_pixels(pixels)
        , m_columns(raster.samples.empty() ? 0 : raster.viewport.width)
    {
    }

    void paintSquares()
    {
        const Rect view{0, 0, m_layout.width, m_layout.height};
        const Rect inside = m_layout.gridPixels.intersected(view);
        if (inside != view) {
            fill(view, m_palette.outside());
            fill(m_layout.gridPixels.grown(1).intersected(view), m_palette.edge());
        }
        if (inside.isEmpty())
            return;
        const Lattice& lattice = m_layout.lattice;
        if (lattice.grain > 1 || m_layout.isRound || m_layout.glow > 0) {
            paintEachPixel(inside);
            return;
        }
        for (std::int64_t y = inside.y; y < inside.bottom(); ++y) {
            const std::int64_t row = (y + lattice.offsetY) / lattice.cellHeight;
            const std::int64_t within = (y + lattice.offsetY) % lattice.cellHeight;
            const std::span<Colour> line = lineOf(inside, y);
            if (lattice.hasGaps() && within == lattice.cellHeight - 1) {
                const Colour gap = m_layout.isMajorRow(row) ? m_palette.majorGap() : m_palette.gap();
                paintLine(line, inside.x, [&](std::int64_t) { return gap; }, gap);
            } else if (within == 0 || y == inside.y) {
                paintLine(line, inside.x, [&](std::int64_t x) { return colourOf({x, row}); }, m_palette.gap());
            } else {
                std::ranges::copy(lineOf(inside, y - 1), line.begin());
            }
        }
        if (const auto icons = m_palette.icons(lattice.cellWidth))
            paintIcons(*icons, inside);
    }

    void paintHexagonsOrTriangles()
    {
        // The lattice repeats every two cells across and down, so one patch of it serves for all.
        const Lattice& lattice = m_layout.lattice;
        const int patchWidth = 2 * lattice.cellWidth;
        const int patchHeight = 2 * lattice.cellHeight;
        struct Spot {
            Point sample;
            bool isGap;
        };
        std::vector<Spot> patch;
        for (int y = 0; y < patchHeight; ++y) {
            for (int x = 0; x < patchWidth; ++x)
                patch.push_back({lattice.sampleAt(x, y), lattice.isGap(x, y)});
        }
        auto pixel = m_pixels.begin();
        for (int y = 0; y < m_layout.height; ++y) {
            const auto spots = std::span(patch).subspan((y % patchHeight) * patchWidth, patchWidth);
            Point start{lattice.tiling == Tiling::Hexagonal ? y / patchHeight : 0, 2 * (y / patchHeight)};
            for (int x = 0; x < m_layout.width; start.x += 2) {
                for (const Spot& spot : spots.first(std::min(patchWidth, m_layout.width - x))) {
                    const Point sample = start + spot.sample;
                    if (!m_layout.grid.contains(sample))
                        *pixel++ = m_palette.outside();
                    else
                        *pixel++ = spot.isGap ? m_palette.gap() : colourOf(sample);
                }
                x += patchWidth;
            }
        }
    }

private:
    /// Null where the raster has none.
    [[nodiscard]] const Sample* find(Point sample) const
    {
        const std::int64_t x = m_layout.rasterColumn(sample.x);
        const std::int64_t y = m_layout.rasterRow(sample.y);
        if (x < 0 || x >= m_columns || y < 0 || y >= m_raster.viewport.height)
            return nullptr;
        return &m_raster.samples[(y * m_columns) + x];
    }

    [[nodiscard]] Colour colourOf(Point sample) const
    {
        const Sample* found = find(sample);
        return found ? m_palette.colour(*found, m_raster.hasAges) : m_palette.background();
    }

    void paintEachPixel(const Rect& inside)
    {
        const Lattice& lattice = m_layout.lattice;
        std::vector<PixelTrack> columns;
        for (std::int64_t x = inside.x; x < inside.right(); ++x)
            columns.emplace_back(lattice, x, lattice.offsetX);
        const int side = PixelTrack::sideOf(lattice);
        const int rim = side * lattice.grain;

        std::vector<Light> lights(columns.back().sample + 3); // From the column of samples before the first.
        for (std::int64_t y = inside.y; y < inside.bottom(); ++y) {
            const PixelTrack row(lattice, y, lattice.offsetY);
            for (int x = 0; m_layout.glow > 0 && x < std::ssize(lights); ++x)
                lights[x] = lightOfColumn(x - 1, row);
            auto pixel = lineOf(inside, y).begin();
            for (const PixelTrack& column : columns) {
                const Point sample{column.sample, row.sample};
                Colour colour = colourOf(sample);
                int cover = 256;
                if (column.isGap || row.isGap) {
                    const bool isMajor = (column.isGap && m_layout.isMajorColumn(sample.x)) ||
                                         (row.isGap && m_layout.isMajorRow(sample.y));
                    colour = isMajor ? m_palette.majorGap() : m_palette.gap();
                    cover = 0;
                } else if (m_layout.isRound) {
                    const int depth =
                        (side * side) - (column.fromMiddle * column.fromMiddle) - (row.fromMiddle * row.fromMiddle);
                    cover = std::clamp(depth + (2 * rim), 0, 4 * rim) * 64 / rim;
                    colour = mixed(m_palette.background(), colour, cover);
                }
                if (m_layout.glow > 0) {
                    const Sample* own = find(sample);
                    colour = lit(colour, std::span(lights).subspan(column.sample, 3), column,
                                 own && own->state != 0 ? 256 - cover : 256);
                }
                *pixel++ = colour;
            }
        }
    }

    [[nodiscard]] Light lightOfColumn(int x, const PixelTrack& row) const
    {
        Light light{};
        for (int near = 0; near < 3; ++near) {
            const Colour colour = colourOf({x, row.sample + near - 1});
            for (int channel = 0; channel < 3; ++channel)
                light[channel] +=
                    row.glows[near] * (channelAt(colour, channel) - channelAt(m_palette.background(), channel));
        }
        return light;
    }

    /// `openness` is how much of the pixel no live cell covers, of 256.
    [[nodiscard]] Colour lit(Colour colour, std::span<const Light> lights, const PixelTrack& column, int openness) const
    {
        Colour result = 0xFF000000;
        for (int channel = 0; channel < 3; ++channel) {
            int sum = 0;
            for (int near = 0; near < 3; ++near)
                sum += column.glows[near] * lights[near][channel];
            const int level = channelAt(colour, channel) + (((sum >> 12) * m_layout.glow * openness) >> 20);
            result |= static_cast<Colour>(std::clamp(level, 0, 255)) << (8 * channel);
        }
        return result;
    }

    /// Over squares that are painted already.
    void paintIcons(const IconSheet& icons, const Rect& inside)
    {
        const Lattice& lattice = m_layout.lattice;
        const int size = lattice.cellWidth;
        for (int top = -lattice.offsetY, row = 0; top < m_layout.height; top += size, ++row) {
            for (int left = -lattice.offsetX, column = 0; left < m_layout.width; left += size, ++column) {
                const Sample* sample = find({column, row});
                if (!sample || sample->state == 0)
                    continue;
                const Rect part = inside.intersected({left, top, icons.side, icons.side});
                for (auto y = static_cast<int>(part.y); !part.isEmpty() && y < part.bottom(); ++y) {
                    for (auto x = static_cast<int>(part.x); Colour & pixel : lineOf(part, y))
                        pixel = m_palette.iconColour(icons, sample->state, pixel, x++ - left, y - top);
                }
            }
        }
    }

    /// `line` starts at pixel `left`.
    template <typename ColourOfColumn>
    void paintLine(std::span<Colour> line, std::int64_t left, const ColourOfColumn& colourOfColumn, Colour gap) const
    {
        const Lattice& lattice = m_layout.lattice;
        const int size = lattice.cellWidth;
        std::int64_t column = (left + lattice.offsetX) / size;
        if (size == 1) {
            for (Colour& pixel : line)
                pixel = colourOfColumn(column++);
            return;
        }
        const std::int64_t length = std::ssize(line);
        for (std::int64_t x = -((left + lattice.offsetX) % size); x < length; x += size, ++column) {
            std::fill(line.begin() + std::max<std::int64_t>(x, 0), line.begin() + std::min(x + size, length),
                      colourOfColumn(column));
            if (lattice.hasGaps() && x + size <= length)
                line[x + size - 1] = m_layout.isMajorColumn(column) ? m_palette.majorGap() : gap;
        }
    }

    [[nodiscard]] std::span<Colour> lineOf(const Rect& area, std::int64_t y) const
    {
        return m_pixels.subspan((y * m_layout.width) + area.x, area.width);
    }

    void fill(const Rect& area, Colour colour)
    {
        for (std::int64_t y = area.y; !area.isEmpty() && y < area.bottom(); ++y)
            std::ranges::fill(lineOf(area, y), colour);
    }

    const Raster& m_raster;
    const Layout& m_layout;
    const Palette& m_palette;
    std::span<Colour> m_pixels;
    int m_columns;
};

} // namespace

void paintCells(const Raster& raster, const Camera& camera, const Topology& topology, const Palette& palette,
                std::span<Colour> pixels)
{
    assert(std::ssize(pixels) == std::int64_t{camera.width()} * camera.height());
    const Layout layout(camera, topology, raster, palette);
    CellPainter painter(raster, layout, palette, pixels);
    if (layout.lattice.tiling == Tiling::Square)
        painter.paintSquares();
    else
        painter.paintHexagonsOrTriangles();
}

} // namespace vivarium
