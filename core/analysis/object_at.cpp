// The parts of an object can lie far apart in one phase, as a gun's do. So the surroundings are run for a while, and
// cells belong together if the ground that they cover in that time is joined. If that group turns out to be an object,
// it is the answer; if not, the answer is the nearest cluster, which may be an object of its own.

#include "core/analysis/object_at.h"

#include "core/analysis/envelope.h"
#include "core/analysis/pseudo_objects.h"
#include "core/analysis/ships.h"
#include "core/pattern/combine.h"
#include "core/rules/history_states.h"

#include <algorithm>

namespace vivarium {

namespace {

constexpr std::int64_t nearRadius = 96;
constexpr std::int64_t farRadius = 2048;
constexpr std::int64_t mostSurroundingCells = 200'000;
constexpr std::int64_t mostStudiedCells = 1500;
constexpr std::int64_t generationsWatched = 150;

/// The cells around `centre`, laid out flat where they lie across a plain torus's seam.
Pattern surroundings(const World& world, Point centre, std::int64_t radius)
{
    const Topology& topology = world.rule.topology();
    const Point wrap = topology.wrapsPlainly() ? Point{topology.width, topology.height} : Point{};
    const auto side = [&](std::int64_t around) { return around > 0 ? std::min(around, 2 * radius) : 2 * radius; };
    const Rect window{centre.x - (side(wrap.x) / 2), centre.y - (side(wrap.y) / 2), side(wrap.x), side(wrap.y)};
    Pattern flat;
    for (const std::int64_t y : {-wrap.y, std::int64_t{0}, wrap.y}) {
        for (const std::int64_t x : {-wrap.x, std::int64_t{0}, wrap.x}) {
            const Pattern piece = cropped(world.pattern, window.translated({-x, -y}));
            flat = combined(flat, translated(piece, Point{x, y}), Blend::Over);
        }
    }
    return flat;
}

Cells groupWith(Point position, std::vector<Cells> groups)
{
    const auto found = std::ranges::find_if(
        groups, [&](const Cells& group) { return std::ranges::find(group, position, &Cell::position) != group.end(); });
    return found == groups.end() ? Cells() : std::move(*found);
}

/// Looks further out for as long as the cluster reaches the edge of what has been seen.
Cells clusterAround(const World& world, Point position, std::int64_t reach)
{
    Cells cluster{{position, world.pattern.at(position)}};
    for (std::int64_t radius = 16; radius <= farRadius; radius *= 2) {
        const Pattern around = surroundings(world, position, radius);
        if (populationOf(around) * reach > mostSurroundingCells)
            break;
        cluster = groupWith(position, clustersOf(around.cells(), reach, {}, world.rule.tiling()));
        const Rect needed = boundsOf(cluster).grown(reach + 1);
        if (needed.intersected(Rect{position.x, position.y, 0, 0}.grown(radius)) == needed)
            break;
    }
    return cluster;
}

Cells interactingGroup(const Moment& around, Point position, Laboratory& lab)
{
    const Pattern envelope = envelopeOf(around, generationsWatched, lab.plane());
    const Pattern ground =
        Pattern::fromCells(groupWith(position, clustersOf(envelope.cells(), lab.reach(), {}, lab.rule().tiling())));
    return combined(around.pattern, ground, Blend::KeepInside).cells();
}

/// The object at `position`, if `cells` repeat or are a gun.
std::optional<FoundObject> objectAmong(const Cells& cells, const World& world, Point position,
                                       const Catalogue& catalogue)
{
    if (cells.empty() || std::ssize(cells) > mostStudiedCells)
        return std::nullopt;
    const World alone{Pattern::fromCells(cells), world.rule.withoutEdges(), world.generation};
    const Identity identity = identify(alone, catalogue, {}, SearchLimits::glance()).value_or(Identity{});
    const Moment start = momentOf(alone);
    Effort effort(SearchLimits::glance().cellGenerations, {});
    Laboratory lab(alone.rule, catalogue, effort);

    if (identity.kind == Kind::Gun) {
        const Pattern gun = separateEscapingShips(start, lab).rest.pattern;
        // What its ships destroy leaves a gun behind too, but is no part of it.
        const std::int64_t period = identity.velocity->period;
        const Moment later = lab.plane().after(start, ((2 * generationsWatched / period) + 1) * period);
        return gun.at(position) != 0 && containsPattern(later.pattern, gun) ? std::optional(FoundObject{gun, identity})
                                                                            : std::nullopt;
    }
    if (!identity.velocity || identity.onset != 0)
        return std::nullopt;
    const Cells part = groupWith(position, splitPseudoObject({start, *identity.velocity}, lab));
    const auto flock = lab.isolate(part, start.generation, identity.velocity->period);
    if (part.size() == cells.size() || !flock)
        return FoundObject{alone.pattern, identity};
    return FoundObject{flock->start.pattern, lab.describe(flock->start, flock->velocity, lab.plane())};
}

FoundObject flatObjectAt(const World& world, Point position, const Catalogue& catalogue)
{
    Effort effort(SearchLimits::glance().cellGenerations, {});
    Laboratory lab(world.rule, catalogue, effort);
    const Cells cluster = clusterAround(world, position, lab.reach());
    if (std::ssize(cluster) <= mostStudiedCells) {
        const Moment around{surroundings(world, position, nearRadius), momentOf(world).generation};
        for (const Cells& candidate : {interactingGroup(around, position, lab), cluster}) {
            if (auto object = objectAmong(candidate, world, position, catalogue))
                return *object;
        }
    }
    return {Pattern::fromCells(cluster), {.name = lab.nameOf(cluster)}};
}

} // namespace

FoundObject objectAt(const World& world, Point position, const Catalogue& catalogue)
{
    const Topology& topology = world.rule.topology();
    const Rect within = topology.isUnbounded() ? Rect{position.x, position.y, 0, 0}.grown(farRadius) : topology.area();
    const World near = withoutAnnotations({cropped(world.pattern, within), world.rule, world.generation});
    if (near.pattern.at(position) == 0)
        return {};

    FoundObject object = flatObjectAt(near, position, catalogue);
    Cells cells = object.cells.cells();
    for (Cell& cell : cells) {
        cell.position = topology.cellSeenAt(cell.position).value_or(cell.position);
        cell.state = world.pattern.at(cell.position);
    }
    object.cells = Pattern::fromCells(cells);
    return object;
}

} // namespace vivarium
