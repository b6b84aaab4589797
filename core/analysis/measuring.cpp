#include "core/analysis/measuring.h"

#include "core/analysis/envelope.h"
#include "core/analysis/period_map.h"
#include "core/analysis/rule_usage.h"
#include "core/pattern/combine.h"
#include "core/rules/history_states.h"

#include <algorithm>

namespace vivarium {

namespace {

constexpr std::int64_t mostComparedCells = 2'000'000;

/// What to run, and which of it to measure.
struct Specimen {
    Moment start;
    Velocity velocity;
    bool isOnGrid = false;
    std::optional<Rect> window;     ///< The cells that repeat, if not all do.
    std::int64_t longestPeriod = 0; ///< Of the whole and of any ships in it.
};

std::unique_ptr<RuleUsage> usageUnder(const Rule& rule, const Effort& effort)
{
    using Usage = std::unique_ptr<RuleUsage>;
    return rule.visit([&](const NeighbourRule& table) { return usageOfSquares(table, rule.topology(), effort); },
                      [&](const RangeRule& shape) { return usageOfTotals(shape, rule, effort); },
                      [](const BlockRule&) { return Usage(); }, [](const TreeRule&) { return Usage(); });
}

bool isTurnedCopy(const Pattern& first, const Pattern& phase, const Rule& rule, std::span<const Turn> symmetries)
{
    if (populationOf(first) != populationOf(phase))
        return false;
    const Cells shape = shapeUnder(rule, unwrapped(first.cells(), rule.topology()));
    const Cells cells = unwrapped(phase.cells(), rule.topology());
    return std::ranges::any_of(symmetries, [&](Turn turn) { return shapeUnder(rule, cells, turn) == shape; });
}

void addVolatility(Measures& measures, std::int64_t period)
{
    double all = 0;
    double changing = 0;
    double withFullPeriod = 0;
    for (const PeriodCells& each : measures.periodMap) {
        const auto count = static_cast<double>(populationOf(each.cells));
        all += count;
        changing += each.period > 1 ? count : 0;
        withFullPeriod += each.period > 1 && each.period == period ? count : 0;
    }
    if (all > 0) {
        measures.volatility = changing / all;
        measures.strictVolatility = withFullPeriod / all;
    }
}

std::optional<Measures> measureSpecimen(const Specimen& specimen, Laboratory& lab)
{
    const Rule rule = specimen.isOnGrid ? lab.rule() : lab.rule().withoutEdges();
    const std::int64_t period = specimen.velocity.period;
    const bool travels = !specimen.velocity.isZero();
    const auto measured = [&](const Pattern& whole) {
        return specimen.window ? cropped(whole, *specimen.window) : whole;
    };
    const Pattern first = measured(specimen.start.pattern);
    // Each has a copy of the effort, so that one that runs out leaves the other measures standing.
    const std::unique_ptr<RuleUsage> usage = usageUnder(rule, lab.effort());
    PeriodMapper mapper(first, period, lab.effort());

    Measures measures{.bounds = boundsOf(first), .minPopulation = populationOf(first)};
    std::int64_t elapsed = 0;
    const auto measure = [&](const Pattern& phase) {
        const std::int64_t population = clampToInt64(livePopulationOf(phase, rule), 0, coordinateLimit);
        measures.minPopulation = std::min(measures.minPopulation, population);
        measures.maxPopulation = std::max(measures.maxPopulation, population);
        const Rect bounds = boundsOf(phase);
        if (!bounds.isEmpty())
            measures.bounds = measures.bounds.united(
                travels ? bounds.translated(measures.bounds.topLeft() - bounds.topLeft()) : bounds);
        if (elapsed == 0)
            return;
        if (!travels)
            mapper.add(phase);
        if (!measures.mod && period % elapsed == 0 && (elapsed % 2 == 0 || !rule.alternates()) &&
            populationOf(first) <= mostComparedCells &&
            (elapsed == period || isTurnedCopy(first, phase, rule, lab.symmetries())))
            measures.mod = elapsed;
    };
    Stepper& stepper = specimen.isOnGrid ? lab.grid() : lab.plane();
    stepper.forEachPhase(specimen.start, std::max(period, specimen.longestPeriod) + 1, [&](const Pattern& whole) {
        if (usage)
            usage->add({whole, specimen.start.generation + elapsed});
        if (elapsed <= period)
            measure(measured(whole));
        ++elapsed;
    });
    if (lab.effort().isOver())
        return std::nullopt;

    measures.rules = usage ? usage->range() : RuleRange();
    if (!travels)
        measures.periodMap = mapper.map();
    addVolatility(measures, period);
    return measures;
}

/// All that the ship touches on its way here, from at least `distance` cells back.
Pattern laneOf(const Flock& ship, std::int64_t distance, Stepper& stepper)
{
    Pattern lane = envelopeOf(ship.start, ship.velocity.period, stepper);
    for (Point back = Point{} - ship.velocity.displacement;; back = back + back) {
        lane = combined(lane, translated(lane, back), Blend::Over);
        if (std::max(std::abs(back.x), std::abs(back.y)) >= distance)
            return lane;
    }
}

} // namespace

std::optional<Measures> measureCycle(const Moment& start, const Velocity& velocity, Laboratory& lab)
{
    return measureSpecimen({start, velocity, velocity.isZero()}, lab);
}

std::optional<Measures> measureGun(const Gun& gun, Laboratory& lab)
{
    constexpr std::int64_t longestLane = 1 << 20;
    constexpr std::int64_t mostShotsInBounds = 4096;
    const Pattern envelope = envelopeOf(gun.body, gun.period, lab.plane());
    const Rect all = boundsOf(envelope);
    Pattern machine = envelope;
    std::int64_t longestPeriod = 0;
    for (const Flock& ship : gun.ships) {
        const std::int64_t distance = std::min(std::max(all.width, all.height), longestLane);
        machine = combined(machine, laneOf(ship, distance, lab.plane()), Blend::KeepOutside);
        longestPeriod = std::max(longestPeriod, ship.velocity.period);
    }
    const Rect bounds = machine.isEmpty() ? all : boundsOf(machine);
    const std::optional<Moment> firing = gun.withStreamsPast(bounds, mostShotsInBounds, lab);
    return firing ? measureSpecimen({*firing, {{}, gun.period}, false, bounds, longestPeriod}, lab) : std::nullopt;
}

} // namespace vivarium
