#pragma once

#include <array>
#include <chrono>

namespace vivarium::tiles {

/// Finds out whether light generations are faster on one thread or shared. That depends on how far apart the cores
/// are, which in a virtual machine even changes during a run, so both ways are timed every so often.
class SharingTrial {
public:
    using Clock = std::chrono::steady_clock;

    /// Call at the same point of each such generation: the time until the next call counts for this answer.
    [[nodiscard]] bool shouldShare(Clock::time_point now);

private:
    static constexpr int samplesEachWay = 16;
    static constexpr int generationsInCycle = 512;

    /// When each generation of the trial began, and the one after: first those alone, then those shared.
    std::array<Clock::time_point, (2 * samplesEachWay) + 1> m_starts{};
    int m_generation = 0;
    bool m_isSharingFaster = false;

    [[nodiscard]] Clock::duration medianFrom(int first) const;
};

} // namespace vivarium::tiles
