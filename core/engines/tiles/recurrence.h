#pragma once

// Finds that a whole world has come back, in place or moved, so that its periods can be skipped.
//
// At even strides the world is folded onto one tile, about its own corner. That print is held against one from earlier,
// which is renewed after ever longer waits (Brent, 1980). Equal prints only suggest a period: it counts once the cells
// themselves have come back after another. The period found is a multiple of the stride.

#include "core/engines/tiles/tile_view.h"
#include "core/rules/rule.h"

#include <optional>

namespace vivarium::tiles {

struct Recurrence {
    std::int64_t period = 0;
    Point shift;
};

class RecurrenceWatch {
public:
    /// Generations until the next look.
    [[nodiscard]] std::int64_t wait() const { return m_wait; }
    /// `sleepiness` is the number of tiles for each one that is busy. It sets how seldom the looks come.
    void noteSteps(std::int64_t generations, const TileView& view, const Rule& rule, std::size_t sleepiness);
    /// It holds until the world is edited.
    [[nodiscard]] const std::optional<Recurrence>& found() const { return m_found; }

private:
    struct Sight {
        Rect bounds;
        Plane print{};
    };

    /// Many periods divide it, and it is even, as rules that alternate need.
    static constexpr std::int64_t shortestStride = 48;

    std::int64_t m_wait = shortestStride;
    std::int64_t m_stride = shortestStride;
    std::optional<Sight> m_earlier;
    std::int64_t m_sinceEarlier = 0;
    std::int64_t m_patience = 4 * shortestStride;
    std::optional<Recurrence> m_suspected;
    Pattern m_expected;
    std::optional<Recurrence> m_found;
};

/// The pattern after so many periods.
[[nodiscard]] Pattern recurred(const Pattern& pattern, const Topology& grid, Point shift, const BigInt& periods);

} // namespace vivarium::tiles
