// After one period of a gun, each ship stands where the one before it stood. So the whole pattern is there again, and
// all that is new is the first ship of each stream. That picks the ships out without having to recognise them among
// the rest.
//
// It is a gun for ever if those ships repeat on their own, if their paths cross neither each other nor anything else
// that the pattern ever touches, and if the streams are seen to lengthen, and nothing more, until all that holds.

#include "core/analysis/streams.h"

#include "core/analysis/envelope.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <numeric>

namespace vivarium {

namespace {

/// A stream whose head needs longer to get clear is tried again later, when it is further out.
constexpr std::int64_t mostPeriodsToGetClear = 12;

/// Widely first, since the parts of one ship may lie far apart, and then more narrowly to tell streams apart.
std::optional<std::vector<Flock>> headsOfStreams(const Moment& gained, std::int64_t longestPeriod, Laboratory& lab)
{
    for (const std::int64_t width : {64, 16, 3}) {
        const std::int64_t reach = width * lab.reach();
        lab.effort().spend(populationOf(gained.pattern) * reach);
        if (lab.effort().isOver())
            break;
        const std::vector<Cells> clusters = clustersOf(gained.pattern.cells(), reach, {}, lab.rule().tiling());
        std::vector<Flock> ships;
        for (const Cells& cluster : clusters) {
            auto ship = lab.isolate(cluster, gained.generation, longestPeriod);
            if (!ship || ship->velocity.isZero())
                break;
            ships.push_back(std::move(*ship));
        }
        if (ships.size() == clusters.size())
            return ships;
    }
    return std::nullopt;
}

bool anyPathsMayCross(std::span<const Flock> ships, std::int64_t reach)
{
    for (std::size_t i = 0; i < ships.size(); ++i) {
        for (const Flock& other : ships.first(i)) {
            if (ships[i].velocity.reduced() != other.velocity.reduced() && ships[i].mayCrossPathOf(other, reach))
                return true;
        }
    }
    return false;
}

/// After how many periods the gun's ships can come near none of these cells any more.
std::optional<std::int64_t> periodsToGetClear(const Gun& gun, const Pattern& obstacles, std::int64_t reach)
{
    std::int64_t periods = 0;
    const bool getsClear = obstacles.forEachLeaf(Rect::everything(), [&](Point corner, const Node&) {
        const Rect square{corner.x, corner.y, tileSide, tileSide};
        const auto isNear = [&](const Rect& area) {
            return std::ranges::any_of(gun.ships, [&](const Flock& ship) {
                return ship.mayMeet(Flock::standingIn(area), reach, periods * gun.period);
            });
        };
        if (isNear(square)) {
            const Rect used = boundsOf(obstacles.cells(square));
            while (periods <= mostPeriodsToGetClear && isNear(used))
                ++periods;
        }
        return periods <= mostPeriodsToGetClear;
    });
    return getsClear ? std::optional(periods) : std::nullopt;
}

} // namespace

std::optional<Gun> gunOfStreams(const Course::Regrowth& regrowth, std::int64_t longestShipPeriod, Laboratory& lab)
{
    const auto& [earlier, later] = regrowth;
    const Moment heads{combined(later.pattern, earlier.pattern, Blend::KeepOutside), later.generation};
    auto ships = headsOfStreams(heads, longestShipPeriod, lab);
    if (!ships || anyPathsMayCross(*ships, lab.reach()))
        return std::nullopt;
    Gun gun{earlier, later.generation - earlier.generation, std::move(*ships)};
    // One phase is enough to rule most out, and far cheaper than all of them.
    if (!periodsToGetClear(gun, earlier.pattern, lab.reach()))
        return std::nullopt;
    const auto untilClear = periodsToGetClear(gun, envelopeOf(earlier, gun.period + 1, lab.plane()), lab.reach());
    if (!untilClear)
        return std::nullopt;

    // Ships that follow or flank each other must be seen together in every phase.
    std::int64_t commonPeriod = 1;
    for (const Flock& ship : gun.ships) {
        commonPeriod = std::lcm(commonPeriod, ship.velocity.period);
        if (commonPeriod > longestShipPeriod)
            return std::nullopt;
    }
    Moment whole = later;
    for (std::int64_t round = 0; round <= *untilClear + (commonPeriod / gun.period); ++round) {
        Pattern expected = whole.pattern;
        whole = lab.plane().after(whole, gun.period);
        for (const Flock& ship : gun.ships)
            expected = combined(expected, ship.at(whole.generation, lab.plane()), Blend::Xor);
        if (whole.pattern != expected || lab.effort().isOver())
            return std::nullopt;
    }
    return gun;
}

} // namespace vivarium
