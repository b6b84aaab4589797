#include "core/analysis/gun.h"

#include "core/analysis/objects.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <set>
#include <span>

namespace vivarium {

namespace {

Pattern shipsAfter(std::span<const Flock> ships, std::int64_t generations, Laboratory& lab)
{
    Pattern cells;
    for (const Flock& ship : ships)
        cells = combined(cells, ship.at(ship.start.generation + generations, lab.plane()), Blend::Over);
    return cells;
}

/// After how few generations the streams look the same, when these ships are fired once in each `period`.
std::int64_t periodOfStreams(std::span<const Flock> ships, std::int64_t period, Laboratory& lab)
{
    Pattern streams;
    for (std::int64_t shot = -1; shot <= 2; ++shot)
        streams = combined(streams, shipsAfter(ships, shot * period, lab), Blend::Over);
    const std::int64_t stride = lab.rule().alternates() ? 2 : 1;
    for (std::int64_t part = stride; part < period; part += stride) {
        if (period % part == 0 && containsPattern(streams, shipsAfter(ships, part, lab)))
            return part;
    }
    return period;
}

/// Large ships may follow each other so closely that only their timing tells them apart.
void countShips(const Flock& flock, std::int64_t period, ObjectCounter& counter, Laboratory& lab)
{
    const std::int64_t spacing = periodOfStreams({&flock, 1}, period, lab);
    const Pattern leader = combined(flock.start.pattern, shipsAfter({&flock, 1}, -spacing, lab), Blend::KeepOutside);
    if (spacing < period && populationOf(leader) > 0) {
        if (const auto ship = lab.isolate(leader.cells(), flock.start.generation, flock.velocity.period)) {
            for (std::int64_t shot = 0; shot < period / spacing; ++shot)
                counter.add(ship->start, ship->velocity);
            return;
        }
    }
    counter.add(flock.start, flock.velocity);
}

} // namespace

std::optional<Moment> Gun::withStreamsPast(const Rect& area, std::int64_t mostShots, Laboratory& lab) const
{
    const auto hasLeftAfter = [&](std::int64_t shots) {
        return std::ranges::none_of(ships, [&](const Flock& ship) {
            return ship.mayMeet(Flock::standingIn(area), lab.reach(), shots * period);
        });
    };
    if (!hasLeftAfter(mostShots))
        return std::nullopt;
    Pattern streams;
    // At least two, so that each ship has a neighbour.
    for (std::int64_t shot = 0; shot < 2 || !hasLeftAfter(shot - 1); ++shot)
        streams = combined(streams, shipsAfter(ships, shot * period, lab), Blend::Over);
    return Moment{combined(body.pattern, streams, Blend::Over), body.generation};
}

Identity Gun::identity(Laboratory& lab) const
{
    // The guns that have names are small.
    constexpr std::int64_t mostShotsInNamedGun = 16;
    const Moment firing = withStreamsPast(boundsOf(body.pattern), mostShotsInNamedGun, lab).value_or(body);
    ObjectCounter counter(lab);
    std::set<Velocity> directions;
    for (const Flock& ship : ships) {
        countShips(ship, period, counter, lab);
        directions.insert(ship.velocity.reduced());
    }
    return {.kind = Kind::Gun,
            .velocity = Velocity{{}, period},
            .name = lab.nameOfGun(firing, period),
            .fires = std::move(counter).tallies(),
            .directions = {directions.begin(), directions.end()},
            .firingPeriod = periodOfStreams(ships, period, lab),
            .tiling = lab.rule().tiling()};
}

} // namespace vivarium
