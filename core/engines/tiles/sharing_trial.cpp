#include "core/engines/tiles/sharing_trial.h"

#include <algorithm>
#include <utility>

namespace vivarium::tiles {

bool SharingTrial::shouldShare(Clock::time_point now)
{
    const int generation = std::exchange(m_generation, (m_generation + 1) % generationsInCycle);
    if (generation <= 2 * samplesEachWay)
        m_starts[generation] = now;
    if (generation < 2 * samplesEachWay)
        return generation >= samplesEachWay;
    if (generation == 2 * samplesEachWay)
        m_isSharingFaster = medianFrom(samplesEachWay) < medianFrom(0);
    return m_isSharingFaster;
}

// The median ignores a pause in the run, and the first generations after a switch, when caches are cold.
SharingTrial::Clock::duration SharingTrial::medianFrom(int first) const
{
    std::array<Clock::duration, samplesEachWay> times{};
    for (int i = 0; i < samplesEachWay; ++i)
        times[i] = m_starts[first + i + 1] - m_starts[first + i];
    std::ranges::sort(times);
    return times[samplesEachWay / 2];
}

} // namespace vivarium::tiles
