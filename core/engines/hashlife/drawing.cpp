#include "core/engines/hashlife/drawing.h"

#include "core/engines/hashlife/conversion.h"

#include <algorithm>
#include <bit>

namespace vivarium::hashlife {
namespace {

/// Positions are in samples from the viewport's corner, which is where the raster has its origin.
class Drawing {
public:
    Drawing(const NodeStore& store, Populations& populations, Raster& raster)
        : m_store(store)
        , m_populations(populations)
        , m_raster(raster)
        , m_shift(raster.viewport.shift)
    {
    }

    /// Big integers are needed only for the few nodes that are far larger than the viewport.
    void drawFar(Square square, const BigPoint& corner)
    {
        const int sideBits = std::max(0, square.level - m_shift);
        const BigInt side = powerOfTwo(sideBits);
        if (square.id == 0 || misses(corner.x, corner.y, side))
            return;
        if (sideBits < 32) {
            drawNear(square, *toPoint(corner));
            return;
        }
        const Quad children = m_store.children(square);
        for (int i = 0; i < 4; ++i)
            drawFar({square.level - 1, children[i]}, {corner.x + (i % 2 * side / 2), corner.y + (i / 2 * side / 2)});
    }

private:
    template <typename Number>
    [[nodiscard]] bool misses(const Number& x, const Number& y, const Number& side) const
    {
        return x >= m_raster.viewport.width || y >= m_raster.viewport.height || x + side <= 0 || y + side <= 0;
    }

    void drawNear(Square square, Point corner)
    {
        if (square.level <= m_shift) {
            m_raster.at(static_cast<int>(corner.x), static_cast<int>(corner.y)) = {anyState(square), maxAge,
                                                                                   density(square)};
        } else if (square.level == tileLevel && m_shift < m_store.leafLevel()) {
            drawTile(m_raster, {corner.x << m_shift, corner.y << m_shift}, exportTile(m_store, square.id), {});
        } else {
            const Quad children = m_store.children(square);
            const std::int64_t half = std::int64_t{1} << (square.level - 1 - m_shift);
            for (int i = 0; i < 4; ++i) {
                const Point place = corner + Point{i % 2 * half, i / 2 * half};
                if (children[i] != 0 && !misses(place.x, place.y, half))
                    drawNear({square.level - 1, children[i]}, place);
            }
        }
    }

    std::uint8_t density(Square square)
    {
        const std::uint64_t count = m_populations.small(square);
        if (count == Populations::many) {
            const BigInt share = (m_populations.exact(square) * 255) >> (2 * m_shift);
            return static_cast<std::uint8_t>(clampToInt64(share, 1, 255));
        }
        return static_cast<std::uint8_t>(std::max<std::uint64_t>(1, (count * 255) >> std::min(2 * m_shift, 63)));
    }

    [[nodiscard]] State anyState(Square square) const
    {
        const LeafFormat& format = m_store.format();
        if (format.planes() == 1)
            return 1;
        while (square.level > format.level())
            square = {square.level - 1, std::ranges::max(m_store.children(square))};
        const LeafFormat::Rows rows = format.occupied(m_store.leaf(square.id));
        const auto row = std::ranges::max_element(rows);
        return format.stateAt(m_store.leaf(square.id), std::countr_zero(*row), static_cast<int>(row - rows.begin()));
    }

    const NodeStore& m_store;
    Populations& m_populations;
    Raster& m_raster;
    int m_shift;
};

} // namespace

Raster draw(const NodeStore& store, Populations& populations, Square root, const Viewport& viewport)
{
    Raster raster = Raster::blank({{}, viewport.shift, viewport.width, viewport.height}, false);
    Drawing drawing(store, populations, raster);
    const Quad quarters = store.children(root);
    const BigInt start = -powerOfTwo(root.level - 1) >> viewport.shift;
    for (int i = 0; i < 4; ++i) {
        drawing.drawFar({root.level - 1, quarters[i]},
                        {((1 - (i % 2)) * start) - viewport.origin.x, ((1 - (i / 2)) * start) - viewport.origin.y});
    }
    raster.viewport = viewport;
    return raster;
}

} // namespace vivarium::hashlife
