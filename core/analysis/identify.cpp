#include "core/analysis/identify.h"

#include "core/analysis/growth.h"
#include "core/analysis/measuring.h"
#include "core/analysis/settling.h"
#include "core/rules/history_states.h"
#include "core/rules/parity.h"

namespace vivarium {

namespace {

constexpr std::int64_t mostListedCells = 2'000'000;

struct ShiftedPattern {
    Pattern pattern;
    Point shift;
};

/// What a search found, with what it takes to measure that.
struct Verdict {
    Identity identity;
    std::optional<Moment> cycle; ///< Where it begins to repeat.
    std::optional<Gun> gun;
    Point shift; ///< From the world to these.
};

/// On a plain torus, moves the pattern away from the seams.
ShiftedPattern centredOnGrid(const Pattern& pattern, const Rule& rule)
{
    const Topology& topology = rule.topology();
    if (!topology.wrapsPlainly() || populationOf(pattern) > mostListedCells)
        return {pattern};
    // A torus with an odd side has a seam at which triangles do not fit together.
    if (mindsPosition(rule) && (topology.width | topology.height) % 2 != 0)
        return {pattern};
    const Cells cells = unwrapped(pattern.cells(), topology);
    const Rect bounds = boundsOf(cells);
    const Point shift = shiftKeepingParity(rule, Point{-(bounds.width / 2), -(bounds.height / 2)} - bounds.topLeft());
    Cells centred = shifted(cells, shift);
    for (Cell& cell : centred)
        cell.position = *topology.cellSeenAt(cell.position);
    return {Pattern::fromCells(centred), shift};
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

Verdict search(const Moment& start, std::int64_t generations, Laboratory& lab)
{
    if (auto ship = asShipOnGrid(start, lab); ship && !lab.effort().isOver())
        return {*ship, start};
    Course course(start, lab);
    while (course.elapsed() < generations && !lab.effort().isOver()) {
        std::optional<Verdict> verdict;
        if (const auto velocity = course.runStretch()) {
            const Moment onset = course.onsetOf(std::array{Flock{course.now(), *velocity}});
            verdict = onset.pattern.isEmpty() ? Verdict{{.kind = Kind::Dies}}
                                              : Verdict{lab.describe(onset, *velocity, lab.grid()), onset};
            verdict->identity.onset = onset.generation - start.generation;
        } else if (const auto growth = identifyGrowth(course, lab)) {
            verdict = {.identity = growth->identity, .gun = growth->gun};
        } else if (const auto flocks = settledFlocks(course, lab); flocks && flocks->size() > 1) {
            // Objects that fly apart are of no one kind, however long they run.
            verdict.emplace();
        }
        if (verdict && !lab.effort().isOver())
            return *verdict;
    }
    return {{.limitMetAfter = course.elapsed()}};
}

/// `plain` has no annotations that can be left out.
Result<Verdict> verdictOn(const World& plain, const Catalogue& catalogue, const Job& job, SearchLimits limits)
{
    if (plain.pattern.isEmpty())
        return Verdict{{.kind = Kind::Dies, .onset = 0}};
    if (boundsOf(plain.pattern).isEmpty())
        return Verdict{};

    Effort effort(limits.cellGenerations, job);
    Laboratory lab(plain.rule, catalogue, effort);
    const auto [pattern, shift] = centredOnGrid(plain.pattern, plain.rule);
    Verdict verdict = search({pattern, momentOf(plain).generation}, limits.generations, lab);
    verdict.shift = shift;
    if (const auto error = effort.error()) {
        if (error->code != ErrorCode::OverLimit)
            return std::unexpected(*error);
        // That limit is the engine's, and more effort would not lift it.
        verdict.identity.limitMetAfter.reset();
    }
    if (verdict.identity.name.empty() && populationOf(pattern) <= mostListedCells)
        verdict.identity.name = lab.nameOf(pattern.cells());
    return verdict;
}

} // namespace

Result<Identity> identify(const World& world, const Catalogue& catalogue, const Job& job, SearchLimits limits)
{
    Result<Verdict> verdict = verdictOn(withoutAnnotations(world), catalogue, job, limits);
    if (!verdict)
        return std::unexpected(verdict.error());
    return std::move(verdict->identity);
}

Result<MeasuredIdentity> identifyAndMeasure(const World& world, const Catalogue& catalogue, const Job& job,
                                            SearchLimits limits)
{
    const World plain = withoutAnnotations(world);
    const Result<Verdict> verdict = verdictOn(plain, catalogue, job, limits);
    if (!verdict)
        return std::unexpected(verdict.error());
    if (!verdict->cycle && !verdict->gun)
        return MeasuredIdentity{verdict->identity};

    Effort effort(limits.cellGenerations, {job.stop});
    Laboratory lab(plain.rule, catalogue, effort);
    std::optional<Measures> measures =
        verdict->gun ? measureGun(*verdict->gun, lab) : measureCycle(*verdict->cycle, *verdict->identity.velocity, lab);
    if (job.isCancelled())
        return cancelled();
    if (measures)
        measures = measures->movedBy(Point{} - verdict->shift, plain.rule.topology());
    return MeasuredIdentity{verdict->identity, std::move(measures)};
}

} // namespace vivarium
