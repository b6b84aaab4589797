// A gun with nothing but its own streams around it is found as streams.cpp says. For all else, the population suggests
// a period: one in which it always grows by the same amount. The cells must bear it out.
//
// A gun among stray ships is what remains when the escaping ships are set aside, if a period later it is all there
// again, together with new ships that escape too.
//
// A puffer is found by what changes. With ships set aside, take the cells that differ between two generations a period
// apart. Its trail repeats in place and so drops out; what is left is its front, which must come back moved.

#include "core/analysis/growth.h"

#include "core/analysis/ships.h"
#include "core/analysis/streams.h"
#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

namespace {

/// Symmetry can make the population repeat up to four times in one period of the cells.
constexpr std::int64_t mostPopulationCycles = 4;
constexpr int checkedPeriods = 4;

std::optional<std::int64_t> growthPeriod(std::span<const std::int64_t> populations)
{
    const std::span<const std::int64_t> recent = populations.last(populations.size() / 2);
    for (std::size_t period = 1; 3 * period <= recent.size(); ++period) {
        const auto gainAt = [&](std::size_t i) { return recent[i] - recent[i - period]; };
        std::size_t i = recent.size() - 1;
        while (i >= 2 * period && gainAt(i) > 0 && gainAt(i) == gainAt(i - period))
            --i;
        if (i < 2 * period)
            return static_cast<std::int64_t>(period);
    }
    return std::nullopt;
}

/// Whether for some periods the whole is just the gun, the ships already out, and `shot` added each period; and none
/// of those ships can then come back or collide.
bool keepsFiring(const Moment& whole, const Moment& gun, const Pattern& shot, std::int64_t period, Laboratory& lab)
{
    Moment actual = whole;
    Moment flying{combined(whole.pattern, gun.pattern, Blend::KeepOutside), whole.generation};
    for (int round = 0; round < checkedPeriods; ++round) {
        actual = lab.plane().after(actual, period);
        flying = lab.plane().after(flying, period);
        flying.pattern = combined(flying.pattern, shot, Blend::Over);
        if (actual.pattern != combined(gun.pattern, flying.pattern, Blend::Over))
            return false;
    }
    const ShipsAndRest out = separateEscapingShips(lab.plane().after(flying, checkedPeriods * period), lab);
    const Flock body = Flock::measured(gun, {{}, period}, lab.plane());
    return out.rest.pattern.isEmpty() && !anyMayMeet(out.ships, lab.reach()) &&
           std::ranges::none_of(out.ships, [&](const Flock& ship) { return ship.mayMeet(body, lab.reach()); });
}

std::optional<Gun> gunAmongShips(const Moment& whole, std::int64_t hint, Laboratory& lab)
{
    const Moment gun = separateEscapingShips(whole, lab).rest;
    Stepper stepper(lab.rule().withoutEdges(), lab.effort());
    stepper.load(gun);
    for (std::int64_t period = 1; period <= mostPopulationCycles * hint && stepper.advance(1); ++period) {
        if (stepper.population() <= populationOf(gun.pattern) || !containsPattern(stepper.pattern(), gun.pattern))
            continue;
        const Moment shot{combined(stepper.pattern(), gun.pattern, Blend::KeepOutside), stepper.generation()};
        const ShipsAndRest fired = separateEscapingShips(shot, lab);
        if (fired.rest.pattern.isEmpty() && keepsFiring(whole, gun, shot.pattern, period, lab))
            return Gun{gun, period, fired.ships};
    }
    return std::nullopt;
}

/// The shortest part of `cycle` after which the cells in `front` are back, moved in proportion.
std::optional<Velocity> shortestCycle(const Moment& moment, const Rect& front, const Velocity& cycle, Laboratory& lab)
{
    const Velocity step = cycle.reduced();
    const Pattern head = cropped(moment.pattern, front);
    lab.plane().load(moment);
    for (Velocity tried = step; tried.period <= cycle.period && lab.plane().advance(step.period);
         tried = {tried.displacement + step.displacement, tried.period + step.period}) {
        if (cycle.period % tried.period == 0 && cropped(lab.plane().pattern(), front.translated(tried.displacement)) ==
                                                    translated(head, tried.displacement))
            return tried;
    }
    return std::nullopt;
}

/// Whether each period only adds cells, which then go on by themselves. The head of a gun's stream does that, and would
/// pass for a puffer's front if its ships are too large or too loose to be recognised.
bool isLedByShips(const Moment& start, std::int64_t period, Laboratory& lab)
{
    const Moment second = lab.plane().after(start, period);
    if (!containsPattern(second.pattern, start.pattern))
        return false;
    const Moment added{combined(second.pattern, start.pattern, Blend::KeepOutside), second.generation};
    const Pattern addedNext = combined(lab.plane().after(second, period).pattern, second.pattern, Blend::KeepOutside);
    return lab.plane().after(added, period).pattern == addedNext;
}

std::optional<Velocity> pufferVelocity(const Moment& start, std::int64_t period, Laboratory& lab)
{
    Moment moment = start;
    ShipsAndRest split = separateShips(moment, lab);
    Pattern change;
    std::optional<Point> displacement;
    for (int round = 0; round < checkedPeriods - 1; ++round) {
        const Pattern before = split.rest.pattern;
        moment = lab.plane().after(moment, period);
        split = separateShips(moment, lab);
        const Pattern nextChange = combined(before, split.rest.pattern, Blend::Difference);
        if (round > 0) {
            const auto shift = shiftBetween(change, nextChange);
            if (!shift || *shift == Point{} || shift != displacement.value_or(*shift))
                return std::nullopt;
            displacement = shift;
        }
        change = nextChange;
    }

    const Velocity cycle{*displacement, period};
    const Rect front = boundsOf(change).grown(lab.reach());
    Flock engine = Flock::standingIn(front);
    engine.velocity = cycle;
    const auto threatens = [&](const Flock& ship) {
        return boundsOf(ship.start.pattern).intersected(front.grown(lab.reach() + 2)).isEmpty() &&
               ship.velocity.reduced() != cycle.reduced() && ship.mayMeet(engine, 0);
    };
    if (std::ranges::any_of(split.ships, threatens) || isLedByShips(start, period, lab))
        return std::nullopt;
    return shortestCycle(moment, front, cycle, lab);
}

} // namespace

std::optional<Growth> identifyGrowth(const Course& course, Laboratory& lab)
{
    const Moment& now = course.now();
    // The proofs run on the plane, so they hold only for a pattern that has yet to meet the grid's edge.
    const Rect bounds = boundsOf(now.pattern).grown(lab.reach());
    if (bounds.intersected(lab.rule().topology().area()) != bounds)
        return std::nullopt;

    const std::int64_t longestShipPeriod = std::max<std::int64_t>(course.elapsed() / 4, 24);
    std::optional<Gun> gun =
        course.regrowth() ? gunOfStreams(*course.regrowth(), longestShipPeriod, lab) : std::nullopt;
    const auto hint = gun ? std::nullopt : growthPeriod(course.populations());
    if (hint)
        gun = gunAmongShips(now, *hint, lab);
    if (gun)
        return Growth{gun->identity(lab), gun};
    // A signal that is still crossing a large pattern may yet change its trail. A glider takes four generations a cell.
    const Rect first = boundsOf(course.start().pattern);
    if (!hint || course.elapsed() / 4 < std::max(first.width, first.height))
        return std::nullopt;
    for (std::int64_t cycles = 1; cycles <= mostPopulationCycles; ++cycles) {
        if (const auto velocity = pufferVelocity(now, cycles * *hint, lab))
            return Growth{{.kind = Kind::Puffer, .velocity = velocity, .tiling = lab.rule().tiling()}};
    }
    return std::nullopt;
}

} // namespace vivarium
