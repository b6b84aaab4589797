#include "core/analysis/identify.h"

#include "core/analysis/growth.h"
#include "core/analysis/settling.h"
#include "core/rules/history_states.h"
#include "core/rules/parity.h"

namespace vivarium {

namespace {

constexpr std::int64_t mostListedCells = 2'000'000;

/// On a plain torus, moves the pattern away from the seams.
Pattern centredOnGrid(const Pattern& pattern, const Rule& rule)
{
    const Topology& topology = rule.topology();
    if (!topology.wrapsPlainly() || populationOf(pattern) > mostListedCells)
        return pattern;
    const Cells cells = unwrapped(pattern.cells(), topology);
    const Rect bounds = boundsOf(cells);
    const Point shift = Point{-(bounds.width / 2), -(bounds.height / 2)} - bounds.topLeft();
    // A torus with an odd side has a seam at which triangles do not fit together.
    if (mindsPosition(rule) && (topology.width | topology.height) % 2 != 0)
        return pattern;
    Cells centred = shifted(cells, shiftKeepingParity(rule, shift));
    for (Cell& cell : centred)
        cell.position = *topology.cellSeenAt(cell.position);
    return Pattern::fromCells(centred);
}

/// On a bounded grid a spaceship comes round or crashes in the end. It is a spaceship all the same, if it has room.
std::optional<Identity> asShipOnGrid(const Moment& start, Laboratory& lab)
{
    constexpr std::int64_t mostCells = 5000;
    constexpr std::int64_t longestPeriod = 256;
    const Topology& topology = lab.rule().topology();
    if (topology.isUnbounded() || populationOf(start.pattern) > mostCells)
        return std::nullopt;
    // Some rules cannot run on the plane, which must not fail the whole search.
    Effort trial(mostCells * longestPeriod, {lab.effort().job().stop});
    Stepper plane(lab.rule().withoutEdges(), trial);
    const auto velocity = plane.findRepeat(start, longestPeriod);
    if (!velocity || velocity->isZero() ||
        lab.grid().after(start, velocity->period).pattern != translated(start.pattern, velocity->displacement))
        return std::nullopt;
    return lab.describe(start, *velocity, lab.plane());
}

std::optional<Identity> search(const Moment& start, std::int64_t generations, Laboratory& lab)
{
    if (auto ship = asShipOnGrid(start, lab))
        return ship;
    Course course(start, lab);
    while (course.elapsed() < generations && !lab.effort().isOver()) {
        if (const auto velocity = course.runStretch()) {
            const Moment onset = course.onsetOf(std::array{Flock{course.now(), *velocity}});
            Identity identity =
                onset.pattern.isEmpty() ? Identity{.kind = Kind::Dies} : lab.describe(onset, *velocity, lab.grid());
            identity.onset = onset.generation - start.generation;
            return identity;
        }
        if (auto growth = identifyGrowth(course, lab))
            return growth;
        // Objects that fly apart are of no one kind, however long they run.
        if (const auto flocks = settledFlocks(course, lab); flocks && flocks->size() > 1)
            break;
    }
    return std::nullopt;
}

} // namespace

Result<Identity> identify(const World& world, const Catalogue& catalogue, const Job& job, SearchLimits limits)
{
    const World plain = withoutAnnotations(world);
    if (plain.pattern.isEmpty())
        return Identity{.kind = Kind::Dies, .onset = 0};
    if (boundsOf(plain.pattern).isEmpty())
        return Identity{};

    Effort effort(limits.cellGenerations, job);
    Laboratory lab(plain.rule, catalogue, effort);
    const Moment start{centredOnGrid(plain.pattern, plain.rule), momentOf(plain).generation};
    const auto found = search(start, limits.generations, lab);
    if (const auto error = effort.error(); error && error->code != ErrorCode::OverLimit)
        return std::unexpected(*error);

    Identity identity = found && !effort.isOver() ? *found : Identity{};
    if (identity.name.empty() && populationOf(start.pattern) <= mostListedCells)
        identity.name = lab.nameOf(start.pattern.cells());
    return identity;
}

} // namespace vivarium
