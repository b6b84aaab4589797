#include "core/analysis/gun.h"

#include "core/analysis/objects.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <set>

namespace vivarium {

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
    for (std::int64_t shot = 0; shot < 2 || !hasLeftAfter(shot - 1); ++shot) {
        for (const Flock& ship : ships)
            streams = combined(streams, ship.at(ship.start.generation + (shot * period), lab.plane()), Blend::Over);
    }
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
        counter.add(ship.start, ship.velocity);
        directions.insert(ship.velocity.reduced());
    }
    return {.kind = Kind::Gun,
            .velocity = Velocity{{}, period},
            .name = lab.nameOfGun(firing, period),
            .fires = std::move(counter).tallies(),
            .directions = {directions.begin(), directions.end()},
            .tiling = lab.rule().tiling()};
}

} // namespace vivarium
