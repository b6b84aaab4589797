// A pattern has settled when it is made of flocks that each repeat alone and can never meet. After each stretch of the
// run the escaping ships are set aside, and what remains is tried for a repeat. The flocks that come of this can be run
// backwards, and the lifespan is the first generation at which they are the whole pattern.

#include "core/analysis/census.h"

#include "core/analysis/growth.h"
#include "core/analysis/objects.h"
#include "core/analysis/ships.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <numeric>

namespace vivarium {

namespace {

/// Whether the population has been repeating lately. It must, if the pattern has settled, and this is cheap to see.
bool populationRepeats(std::span<const std::int64_t> populations)
{
    const std::span<const std::int64_t> recent = populations.last(std::max(populations.size() / 8, std::size_t{24}));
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

/// A grid on which ships go round for ever repeats as a whole, but its objects are the ships and the rest.
std::vector<Flock> withCirclingShipsApart(const Flock& whole, Laboratory& lab)
{
    const Topology& topology = lab.rule().topology();
    const std::int64_t wayRound = std::min(topology.area().width, topology.area().height);
    const auto circles = [&](const Flock& ship) {
        const Velocity speed = ship.velocity.speed();
        return speed.displacement.x * whole.velocity.period / speed.period >= wayRound;
    };
    if (whole.velocity.period * lab.rule().range() < wayRound)
        return {whole};
    auto [flocks, rest] = separateShips(whole.start, lab, topology);
    const auto velocity = lab.grid().findRepeat(rest, whole.velocity.period);
    if (!velocity || !std::ranges::all_of(flocks, circles))
        return {whole};
    flocks.push_back({rest, *velocity});
    return flocks;
}

Census censusOf(Course& course, std::span<const Flock> flocks, Laboratory& lab)
{
    const Moment onset = course.onsetOf(flocks);
    ObjectCounter counter(lab);
    for (const Flock& flock : flocks) {
        Stepper& stepper = flock.velocity.isZero() ? lab.grid() : lab.plane();
        const Flock atOnset{{flock.at(onset.generation, stepper), onset.generation}, flock.velocity};
        for (const Flock& part : withCirclingShipsApart(atOnset, lab))
            counter.add(part.start, part.velocity);
    }
    return {course.elapsed() - (course.now().generation - onset.generation), onset.pattern,
            std::move(counter).tallies()};
}

} // namespace

Result<Census> takeCensus(const World& world, const Catalogue& catalogue, const Job& job, SearchLimits limits)
{
    const World plain = withoutAnnotations(world);
    if (plain.pattern.isEmpty())
        return Census{};
    if (boundsOf(plain.pattern).isEmpty())
        return fail(ErrorCode::OverLimit, translatable("Analysis", "The pattern is too large for a census."));

    Effort effort(limits.cellGenerations, job);
    Laboratory lab(plain.rule, catalogue, effort);
    Course course(momentOf(plain), lab);
    while (course.elapsed() < limits.generations) {
        const auto repeat = course.runStretch();
        if (effort.isOver())
            break;
        if (const auto flocks = repeat ? std::vector{Flock{course.now(), *repeat}} : settledFlocks(course, lab)) {
            Census census = censusOf(course, *flocks, lab);
            if (!effort.isOver())
                return census;
        } else if (plain.rule.topology().isUnbounded() && identifyGrowth(course, lab) && !effort.isOver()) {
            return fail(ErrorCode::OverLimit,
                        translatable("Analysis", "The pattern never settles: it has a gun or a puffer in it."));
        }
    }
    if (const auto error = effort.error())
        return std::unexpected(*error);
    return fail(ErrorCode::OverLimit,
                translatable("Analysis", "The pattern had not settled by generation %1, where the search ends.")
                    .arg(course.elapsed()));
}

} // namespace vivarium
