#pragma once

// Steps a burst several generations in one pass, so that each row of tiles is fetched once for them all, and threads
// meet twice in that time and not at each generation.
//
// A row can go on a generation once the rows on both sides have caught up with it. So a wave runs down each thread's
// part: the row at its front takes its first step, the one behind its second, and so on. Rows near the ends of a part
// fall short by their distance from the end. A second phase closes those gaps.

#include "core/engines/tiles/live_tile.h"

#include <functional>
#include <span>
#include <vector>

namespace vivarium::tiles {

class Wave {
public:
    /// Steps one row of tiles on from so many generations after the wave's start.
    using StepBand = std::function<void(std::span<Visit>, int ahead)>;

    /// The visits are in the order of their rows. The last row may be next to the first.
    Wave(std::span<Visit> visits, int threads, int mostGenerations);

    [[nodiscard]] int generations() const { return m_generations; }
    [[nodiscard]] std::size_t partCount() const { return m_partCount; }

    /// Parts can run side by side, but all must have been swept before any gap is closed.
    void sweepPart(std::size_t part, const StepBand& step) const;
    void closeGap(std::size_t part, const StepBand& step) const;

private:
    [[nodiscard]] int startOf(std::size_t part) const { return static_cast<int>(part * m_bands.size() / m_partCount); }

    std::vector<std::span<Visit>> m_bands;
    std::size_t m_partCount = 1;
    int m_generations = 0;
};

} // namespace vivarium::tiles
