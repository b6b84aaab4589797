#pragma once

#include "core/base/result.h"
#include "core/formats/format_limits.h"
#include "core/pattern/pattern_builder.h"

namespace vivarium {

/// Takes the cells that a reader finds, up to `maxPlanes`; past that it drops them and is full.
/// It is fastest when they come row by row.
class CellCollector {
public:
    /// Sets the cells whose bit is set in `columns`, in the row of a tile that begins at x = 64 * `tileX`.
    void addWord(std::int64_t tileX, std::int64_t y, std::uint64_t columns, State state = 1)
    {
        const Point index{tileX, y >> tileLevel};
        const Recent& recent = m_recent[tileX & m_recentMask];
        if (state == 1 && recent.index == index && recent.tile && recent.tile->size() == 1)
            recent.tile->front()[y & (tileSide - 1)] |= columns;
        else
            addWordSlowly(index, static_cast<int>(y & (tileSide - 1)), columns, state);
    }

    void addCell(Point cell) { addWord(cell.x >> tileLevel, cell.y, std::uint64_t{1} << (cell.x & (tileSide - 1))); }
    void addRun(Point start, std::int64_t length, State state);

    [[nodiscard]] bool isFull() const { return m_planes > maxPlanes; }
    [[nodiscard]] Result<Pattern> build() &&;

private:
    struct Recent {
        Point index;
        Tile* tile = nullptr;
    };

    void addWordSlowly(Point index, int row, std::uint64_t columns, State state);

    PatternBuilder m_builder;
    /// The last tile used in each column. It grows with the pattern, so that the widest row fits.
    std::int64_t m_recentMask = 63;
    std::vector<Recent> m_recent = std::vector<Recent>(m_recentMask + 1);
    std::size_t m_planes = 0;
};

[[nodiscard]] std::unexpected<Error> tooManyCells();

} // namespace vivarium
