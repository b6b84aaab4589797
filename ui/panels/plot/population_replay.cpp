#include "ui/panels/plot/population_replay.h"

#include "core/analysis/stepper.h"

namespace vivarium {

std::vector<PopulationSample> replayedPopulations(const World& start, const BigInt& end, const std::stop_token& stop)
{
    constexpr std::int64_t mostSamples = PopulationLog::maxSamples / 2;
    constexpr std::int64_t mostGenerations = 1'000'000;
    constexpr std::int64_t mostCellGenerations = 1'000'000'000;
    const std::int64_t span = clampToInt64(end - start.generation, 0, mostGenerations);
    const std::int64_t stride = (span / mostSamples) + 1;

    Effort effort(mostCellGenerations, {stop});
    Stepper stepper(start.rule, effort);
    stepper.load(momentOf(start));
    std::vector<PopulationSample> samples;
    for (std::int64_t elapsed = stride; elapsed <= span && stepper.advance(stride); elapsed += stride)
        samples.push_back({start.generation + toBig(elapsed), stepper.livePopulation()});
    return samples;
}

} // namespace vivarium
