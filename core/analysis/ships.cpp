#include "core/analysis/ships.h"

#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

namespace {

constexpr std::size_t mostShipCells = 2000;
/// What grouping a cell with its neighbours costs, against stepping it.
constexpr std::int64_t clusteringCost = 50;

/// The longer a run has lasted, the longer the periods that are worth looking for.
std::optional<Flock> asShip(const Cells& cluster, std::int64_t generation, Laboratory& lab)
{
    if (cluster.size() > mostShipCells)
        return std::nullopt;
    auto flock = lab.isolate(cluster, generation, std::clamp<std::int64_t>(generation / 16, 24, 400));
    return flock && !flock->velocity.isZero() ? flock : std::nullopt;
}

std::vector<Cells> paidClusters(const Pattern& pattern, std::int64_t reach, const Topology& topology, Laboratory& lab)
{
    lab.effort().spend(populationOf(pattern) * clusteringCost);
    return lab.effort().isOver() ? std::vector<Cells>()
                                 : clustersOf(pattern.cells(), reach, topology, lab.rule().tiling());
}

/// Tries clusters from the outside in, and skips those that others surround: they cannot be escaping yet.
void takeOutlyingShips(ShipsAndRest& split, std::int64_t reach, Laboratory& lab)
{
    const Rect all = boundsOf(split.rest.pattern);
    std::vector<Cells> clusters = paidClusters(split.rest.pattern, reach, {}, lab);
    std::ranges::sort(clusters, {}, [&](const Cells& cluster) {
        const auto [x, y] = cluster.front().position;
        return std::tuple(std::min({x - all.x, all.right() - x, y - all.y, all.bottom() - y}), y, x);
    });
    Rect staying;
    Cells taken;
    for (const Cells& cluster : clusters) {
        const Rect widened = staying.united(boundsOf(cluster));
        if (widened == staying)
            continue;
        if (auto ship = asShip(cluster, split.rest.generation, lab)) {
            split.ships.push_back(std::move(*ship));
            taken.insert(taken.end(), cluster.begin(), cluster.end());
        } else {
            staying = widened;
        }
    }
    split.rest.pattern = combined(split.rest.pattern, Pattern::fromCells(taken), Blend::KeepOutside);
}

} // namespace

ShipsAndRest separateShips(const Moment& moment, Laboratory& lab, const Topology& topology)
{
    ShipsAndRest split;
    Cells staying;
    for (const Cells& cluster : paidClusters(moment.pattern, lab.reach(), topology, lab)) {
        if (auto ship = asShip(unwrapped(cluster, topology), moment.generation, lab))
            split.ships.push_back(std::move(*ship));
        else
            staying.insert(staying.end(), cluster.begin(), cluster.end());
    }
    split.rest = {Pattern::fromCells(staying), moment.generation};
    return split;
}

ShipsAndRest separateEscapingShips(const Moment& moment, Laboratory& lab)
{
    ShipsAndRest split{.rest = moment};
    // Widely first, for large ships whose parts come apart in some phases.
    takeOutlyingShips(split, 3 * lab.reach(), lab);
    takeOutlyingShips(split, lab.reach(), lab);

    // A ship that is put back widens the rest, and so may block another.
    for (bool putBack = !split.rest.pattern.isEmpty(); putBack;) {
        const Flock rest = Flock::standingIn(boundsOf(split.rest.pattern));
        putBack = std::erase_if(split.ships, [&](const Flock& ship) {
                      if (!ship.mayMeet(rest, lab.reach()))
                          return false;
                      split.rest.pattern = combined(split.rest.pattern, ship.start.pattern, Blend::Over);
                      return true;
                  }) > 0;
    }
    return split;
}

} // namespace vivarium
