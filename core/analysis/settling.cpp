#include "core/analysis/settling.h"

#include "core/analysis/ships.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <numeric>

namespace vivarium {

namespace {

/// Whether the population has been repeating lately. It must, if the pattern has settled, and this is cheap to see.
bool populationRepeats(std::span<const std::int64_t> populations)
{
    constexpr std::size_t fewest = 24;
    if (populations.size() < fewest)
        return false;
    const std::span<const std::int64_t> recent = populations.last(std::max(populations.size() / 8, fewest));
    for (std::size_t period = 1; 2 * period <= recent.size(); ++period) {
        if (std::ranges::equal(recent.subspan(period), recent.first(recent.size() - period)))
            return true;
    }
    return false;
}

/// Ships with one velocity keep their distance, but may be close enough to disturb each other.
std::optional<std::vector<Flock>> flotillasOf(std::span<const Flock> ships, Laboratory& lab)
{
    std::map<Velocity, Flock> byVelocity;
    for (const Flock& ship : ships) {
        Flock& flotilla = byVelocity.try_emplace(ship.velocity.reduced(), ship).first->second;
        flotilla.start.pattern = combined(flotilla.start.pattern, ship.start.pattern, Blend::Over);
        flotilla.velocity.period = std::lcm(flotilla.velocity.period, ship.velocity.period);
    }
    std::vector<Flock> flotillas;
    for (const auto& [speed, flotilla] : byVelocity) {
        const auto velocity = lab.plane().findRepeat(flotilla.start, flotilla.velocity.period);
        if (!velocity || velocity->reduced() != speed)
            return std::nullopt;
        flotillas.push_back({flotilla.start, *velocity});
    }
    return flotillas;
}

} // namespace

std::optional<std::vector<Flock>> settledFlocks(const Course& course, Laboratory& lab)
{
    if (!lab.rule().topology().isUnbounded() || !populationRepeats(course.populations()))
        return std::nullopt;
    auto [movers, rest] = separateEscapingShips(course.now(), lab);
    if (!rest.pattern.isEmpty()) {
        const auto velocity = lab.plane().findRepeat(rest, (course.elapsed() / 4) + 32);
        if (!velocity)
            return std::nullopt;
        movers.push_back(Flock::measured(rest, *velocity, lab.plane()));
    }
    return anyMayMeet(movers, lab.reach()) ? std::nullopt : flotillasOf(movers, lab);
}

} // namespace vivarium
