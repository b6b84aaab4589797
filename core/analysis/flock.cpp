#include "core/analysis/flock.h"

#include "core/analysis/shapes.h"

#include <limits>

namespace vivarium {

namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

double perGeneration(std::int64_t distance, const Velocity& velocity)
{
    return static_cast<double>(distance) / static_cast<double>(velocity.period);
}

Flock::Extent extentOf(std::int64_t first, std::int64_t size, double flown)
{
    return {static_cast<double>(first) - flown, static_cast<double>(first + size - 1) - flown};
}

Flock::Extent unitedExtent(Flock::Extent a, Flock::Extent b)
{
    return {std::min(a.lowest, b.lowest), std::max(a.highest, b.highest)};
}

/// The times at which `moving`, at that speed, is within `reach` of `fixed`.
Flock::Extent timesNear(Flock::Extent moving, double speed, Flock::Extent fixed, double reach)
{
    const double least = fixed.lowest - reach - moving.highest;
    const double most = fixed.highest + reach - moving.lowest;
    if (speed == 0)
        return least <= 0 && most >= 0 ? Flock::Extent{-forever, forever} : Flock::Extent{forever, -forever};
    return {std::min(least / speed, most / speed), std::max(least / speed, most / speed)};
}

} // namespace

Flock Flock::measured(const Moment& start, const Velocity& velocity, Stepper& stepper)
{
    Flock flock{start, velocity, {forever, -forever}, {forever, -forever}};
    double age = 0;
    stepper.forEachPhase(start, velocity.period, [&](const Pattern& phase) {
        const Rect bounds = boundsOf(phase);
        const auto flown = [&](std::int64_t distance) { return age * perGeneration(distance, velocity); };
        flock.across = unitedExtent(flock.across, extentOf(bounds.x, bounds.width, flown(velocity.displacement.x)));
        flock.down = unitedExtent(flock.down, extentOf(bounds.y, bounds.height, flown(velocity.displacement.y)));
        ++age;
    });
    return flock;
}

Flock Flock::standingIn(const Rect& bounds)
{
    return {{}, {}, extentOf(bounds.x, bounds.width, 0), extentOf(bounds.y, bounds.height, 0)};
}

Pattern Flock::at(std::int64_t generation, Stepper& stepper) const
{
    const std::int64_t elapsed = generation - start.generation;
    const std::int64_t phase = ((elapsed % velocity.period) + velocity.period) % velocity.period;
    const std::int64_t periods = (elapsed - phase) / velocity.period;
    return translated(stepper.after(start, phase).pattern,
                      Point{velocity.displacement.x * periods, velocity.displacement.y * periods});
}

bool Flock::mayMeet(const Flock& other, std::int64_t reach, std::int64_t skipped) const
{
    // Half a cell more keeps rounding from ever hiding a meeting.
    const double margin = static_cast<double>(reach) + 0.5;
    const auto closing = [&](std::int64_t Point::* axis) {
        return perGeneration(velocity.displacement.*axis, velocity) -
               perGeneration(other.velocity.displacement.*axis, other.velocity);
    };
    const Extent inX = timesNear(across, closing(&Point::x), other.across, margin);
    const Extent inY = timesNear(down, closing(&Point::y), other.down, margin);
    return std::max({static_cast<double>(skipped), inX.lowest, inY.lowest}) <= std::min(inX.highest, inY.highest);
}

bool Flock::mayCrossPathOf(const Flock& other, std::int64_t reach) const
{
    if (mayMeet({{}, {}, other.across, other.down}, reach) || other.mayMeet({{}, {}, across, down}, reach))
        return true;
    // Neither passes the other's start, so the paths cross only if the lines of their middles do, ahead of both.
    const double apartX = other.across.lowest + other.across.highest - across.lowest - across.highest;
    const double apartY = other.down.lowest + other.down.highest - down.lowest - down.highest;
    const Point ours = velocity.displacement;
    const Point theirs = other.velocity.displacement;
    const auto turn = static_cast<double>((ours.x * theirs.y) - (ours.y * theirs.x));
    const auto isAhead = [&](Point way) {
        return turn * ((apartX * static_cast<double>(way.y)) - (apartY * static_cast<double>(way.x))) > 0;
    };
    return isAhead(ours) && isAhead(theirs);
}

bool anyMayMeet(std::span<const Flock> flocks, std::int64_t reach)
{
    for (std::size_t i = 0; i < flocks.size(); ++i) {
        const Velocity velocity = flocks[i].velocity.reduced();
        for (const Flock& other : flocks.first(i)) {
            if (flocks[i].mayMeet(other, reach) && other.velocity.reduced() != velocity)
                return true;
        }
    }
    return false;
}

} // namespace vivarium
