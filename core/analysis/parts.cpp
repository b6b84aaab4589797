#include "core/analysis/parts.h"

#include "core/analysis/shapes.h"
#include "core/analysis/stepper.h"
#include "core/pattern/combine.h"
#include "core/rules/history_states.h"
#include "core/rules/parity.h"

#include <algorithm>
#include <numeric>

namespace vivarium {
namespace {

/// The cells within `distance`, also across a torus's seam, without the notes of a History rule.
World liveAround(const World& world, Point centre, std::int64_t distance)
{
    const Topology& grid = world.rule.topology();
    const Rect area = Rect::spanning(centre, centre).grown(distance);
    Pattern cells = cropped(world.pattern, area);
    if (grid.wrapsPlainly()) {
        for (const std::int64_t y : {-grid.height, std::int64_t{0}, grid.height}) {
            for (const std::int64_t x : {-grid.width, std::int64_t{0}, grid.width})
                cells = combined(cells, cropped(world.pattern, area.translated({x, y})), Blend::Over);
        }
    }
    return withoutAnnotations({cells, world.rule, world.generation});
}

/// Under the base rule of a History rule.
std::optional<std::pair<World, Velocity>> shipNear(const World& world, Point cell)
{
    const std::optional<Point> live = liveCellNear(world, cell);
    if (!live)
        return std::nullopt;
    FoundObject ship = partAt(world, *live);
    if (ship.cells.isEmpty())
        ship = objectAt(world, *live);
    if (ship.identity.kind != Kind::Spaceship)
        return std::nullopt;
    return std::pair(withoutAnnotations({ship.cells, world.rule.withoutEdges(), world.generation}),
                     *ship.identity.velocity);
}

} // namespace

std::optional<Point> liveCellNear(const World& world, Point cell)
{
    const Cells near = liveAround(world, cell, 2).pattern.cells(Rect::spanning(cell, cell).grown(2));
    if (near.empty())
        return std::nullopt;
    const auto distance = [cell](const Cell& other) {
        const Point way = other.position - cell;
        return (way.x * way.x) + (way.y * way.y);
    };
    return std::ranges::min(near, {}, distance).position;
}

FoundObject partAt(const World& world, Point position)
{
    constexpr std::int64_t largestPart = 48;
    const World around = liveAround(world, position, largestPart);
    const Cells cells = around.pattern.cells();
    // A catalyst at work is within reach of what it works on. Then it is the cells that touch, if they are still.
    for (const std::int64_t reach : {2 * world.rule.range(), 1}) {
        for (const Cells& cluster : clustersOf(cells, reach, world.rule.topology(), world.rule.tiling())) {
            if (std::ranges::find(cluster, position, &Cell::position) == cluster.end())
                continue;
            FoundObject part = objectAt({Pattern::fromCells(cluster), around.rule, around.generation}, position);
            if (reach > 1 ? part.identity.velocity.has_value() : part.identity.kind == Kind::StillLife) {
                part.cells = combined(world.pattern, part.cells, Blend::KeepInside);
                return part;
            }
        }
    }
    return {};
}

std::optional<ShipGap> gapBetweenShips(const World& world, Point first, Point second)
{
    const auto one = shipNear(world, first);
    const auto other = shipNear(world, second);
    if (!one || !other || one->second != other->second || one->first == other->first)
        return std::nullopt;

    const Velocity velocity = one->second;
    const Point lap = velocity.displacement;
    Effort effort(INT32_MAX, {});
    Stepper stepper(one->first.rule, effort);
    std::optional<ShipGap> gap;
    std::int64_t phase = 0;
    stepper.forEachPhase(momentOf(one->first), velocity.period, [&](const Pattern& cells) {
        const std::optional<Point> way = shiftBetween(cells, other->first.pattern);
        if (way && !gap && keepsParity(world.rule, *way) && Rect{}.grown(std::int64_t{1} << 40).contains(*way)) {
            const auto laps = static_cast<double>((way->x * lap.x) + (way->y * lap.y)) /
                              static_cast<double>((lap.x * lap.x) + (lap.y * lap.y));
            gap = {((way->y * lap.x) - (way->x * lap.y)) / std::gcd(lap.x, lap.y),
                   static_cast<double>(phase) + (laps * static_cast<double>(velocity.period))};
        }
        ++phase;
    });
    return gap;
}

} // namespace vivarium
