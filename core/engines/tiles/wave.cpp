#include "core/engines/tiles/wave.h"

#include <algorithm>

namespace vivarium::tiles {

Wave::Wave(std::span<Visit> visits, int threads, int mostGenerations)
    : m_partCount(threads)
{
    constexpr int longestWave = 8;
    const auto rowOf = [](const Visit& visit) { return visit.tile->index.y; };
    while (!visits.empty()) {
        const auto count = std::ranges::upper_bound(visits, rowOf(visits.front()), {}, rowOf) - visits.begin();
        m_bands.push_back(visits.first(count));
        visits = visits.subspan(count);
    }
    m_generations = std::min({mostGenerations, longestWave, static_cast<int>(m_bands.size()) / threads / 2});
}

void Wave::sweepPart(std::size_t part, const StepBand& step) const
{
    const int first = startOf(part);
    for (int front = first; front < startOf(part + 1); ++front) {
        for (int ahead = 0; ahead < m_generations && front - ahead >= first + ahead; ++ahead)
            step(m_bands[front - ahead], ahead);
    }
}

void Wave::closeGap(std::size_t part, const StepBand& step) const
{
    for (int ahead = 1; ahead < m_generations; ++ahead) {
        for (int band = startOf(part) - ahead; band < startOf(part) + ahead; ++band)
            step(m_bands[(band + std::ssize(m_bands)) % std::ssize(m_bands)], ahead);
    }
}

} // namespace vivarium::tiles
