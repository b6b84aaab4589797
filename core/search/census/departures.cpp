#include "core/search/census/departures.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace vivarium::search {

namespace {

/// Cells further apart than this cannot affect the same cell.
constexpr int shipReach = 2;

/// The cells of the tiles in these columns and rows, and of those between.
Rect boxOfTiles(std::uint64_t columns, std::uint64_t rows)
{
    if (columns == 0)
        return {};
    const auto first = [](std::uint64_t bits) { return std::int64_t{arenaTileSide} * std::countr_zero(bits); };
    const auto end = [](std::uint64_t bits) { return std::int64_t{arenaTileSide} * (64 - std::countl_zero(bits)); };
    return {first(columns), first(rows), end(columns) - first(columns), end(rows) - first(rows)};
}

Rect boxOfTiles(const TileSet& tiles)
{
    return boxOfTiles(tiles.usedColumns(), tiles.usedRows);
}

/// The lowest or the highest run of set bits, unless it reaches the tiles in which soups begin.
std::uint64_t outlyingRun(std::uint64_t bits, bool isHighest)
{
    constexpr std::uint64_t lowSide = (std::uint64_t{1} << ((arenaTiles / 2) - 1)) - 1;
    constexpr std::uint64_t highSide = ~std::uint64_t{0} << ((arenaTiles / 2) + 2);
    if (bits == 0)
        return 0;
    const std::uint64_t belowHighest = std::bit_floor(bits) - 1;
    const std::uint64_t run =
        isHighest ? bits & ~(std::bit_floor(~bits & belowHighest) - 1) : bits & ~(bits + (bits & (~bits + 1)));
    return (run & ~(isHighest ? highSide : lowSide)) == 0 ? run : 0;
}

double speedAlong(const Velocity& velocity, std::int64_t Point::* axis)
{
    return static_cast<double>(velocity.displacement.*axis) / static_cast<double>(velocity.period);
}

} // namespace

Departures::Departures(Arena& arena, ShapeMemo& memo)
    : m_arena(arena)
    , m_memo(memo)
{
}

void Departures::reset()
{
    m_ships.clear();
    m_sightings.clear();
}

/// Tries the tiles on each side that an empty row or column of tiles parts from the rest.
void Departures::takeOutLeavers()
{
    const TileSet& occupied = m_arena.occupied();
    std::uint64_t usedColumns = occupied.usedColumns();
    for (int side = 0; side < 4; ++side) {
        const bool isColumns = side < 2;
        const std::uint64_t run = outlyingRun(isColumns ? usedColumns : occupied.usedRows, side % 2 == 1);
        if (run == 0)
            continue;
        const std::uint64_t columns = isColumns ? run : usedColumns;
        const std::uint64_t rows = isColumns ? occupied.usedRows : run;
        std::uint64_t asleep = 0;
        forEachBit(rows, [&](int y) { asleep |= occupied.rows[y] & columns & ~m_arena.due().rows[y]; });
        if (asleep != 0)
            continue;

        TileSet band;
        TileSet rest = occupied;
        forEachBit(rows, [&](int y) {
            band.setRow(y, occupied.rows[y] & columns);
            rest.setRow(y, occupied.rows[y] & ~columns);
        });
        if (takeOut(band, boxOfTiles(rest)))
            usedColumns = occupied.usedColumns();
    }
}

/// All of the band, or none of it.
bool Departures::takeOut(const TileSet& band, const Rect& rest)
{
    const std::size_t before = m_ships.size();
    // The wider clusters are for ships in several pieces, and for those that fly close together.
    for (const int reach : {shipReach, 12}) {
        if (m_arena.forEachCluster(
                band, reach, [&](const PackedShape& shape, Point corner) { return admit(shape, corner, rest); })) {
            m_arena.erase(band);
            return true;
        }
        m_ships.resize(before);
    }
    return false;
}

bool Departures::admit(const PackedShape& shape, Point corner, const Rect& rest)
{
    const std::int64_t limit = periodsWorthTrying(shape);
    const Specimen* specimen = limit > 0 ? m_memo.study(shape, limit) : nullptr;
    if (!specimen || specimen->flock.velocity.isZero())
        return false;

    Ship ship{specimen, corner, m_arena.generation(), specimen->flock};
    const auto moveBack = [&](Flock::Extent& extent, std::int64_t Point::* axis) {
        const double by = static_cast<double>(corner.*axis) -
                          (speedAlong(ship.flight.velocity, axis) * static_cast<double>(ship.generation));
        extent = {extent.lowest + by, extent.highest + by};
    };
    moveBack(ship.flight.across, &Point::x);
    moveBack(ship.flight.down, &Point::y);
    const auto meets = [&](const Ship& other) { return ship.flight.mayMeet(other.flight, shipReach, ship.generation); };
    if (!isClear(ship, rest) || std::ranges::any_of(m_ships, meets))
        return false;
    m_ships.push_back(std::move(ship));
    return true;
}

/// Most outlying shapes are passing chaos, and would fill the memo. There are few tiny ones, and a ship comes again.
std::int64_t Departures::periodsWorthTrying(const PackedShape& shape)
{
    constexpr int mostTinyCells = 5;
    constexpr std::int64_t longestPeriod = 1200;
    constexpr std::size_t mostSightings = 1024;
    const std::int64_t now = m_arena.generation();
    const std::uint64_t hash = shape.hash();
    if (const auto seen = std::ranges::find(m_sightings, hash, &Sighting::shape); seen != m_sightings.end())
        return std::clamp<std::int64_t>(now - seen->generation, generationsPerStep, longestPeriod);
    if (m_sightings.size() == mostSightings)
        m_sightings.clear();
    m_sightings.push_back({hash, now});
    return shape.population() <= mostTinyCells ? generationsPerStep : 0;
}

/// Whether on one axis the ship is not coming back, and is out of reach until the next look even if the rest spreads at
/// the speed of light.
bool Departures::isClear(const Ship& ship, const Rect& rest) const
{
    const auto isClearAlong = [&](std::int64_t Point::* axis, Flock::Extent extent, std::int64_t first,
                                  std::int64_t end) {
        const double speed = speedAlong(ship.flight.velocity, axis);
        const double flown = speed * static_cast<double>(m_arena.generation());
        const double needed = shipReach + 0.5 + (generationsPerLook * (1 - std::abs(speed)));
        return (speed >= 0 && extent.lowest + flown - static_cast<double>(end - 1) > needed) ||
               (speed <= 0 && static_cast<double>(first) - extent.highest - flown > needed);
    };
    return rest.isEmpty() || isClearAlong(&Point::x, ship.flight.across, rest.x, rest.right()) ||
           isClearAlong(&Point::y, ship.flight.down, rest.y, rest.bottom());
}

bool Departures::areAllClear() const
{
    if (m_ships.empty())
        return true;
    const Rect rest = boxOfTiles(m_arena.occupied());
    return std::ranges::all_of(m_ships, [&](const Ship& ship) { return isClear(ship, rest); });
}

bool Departures::putBackEndangered()
{
    constexpr Rect room = {4 * std::int64_t{arenaTileSide}, 4 * std::int64_t{arenaTileSide},
                           arenaSide - (8 * arenaTileSide), arenaSide - (8 * arenaTileSide)};
    bool hasRoom = true;
    // A ship that is put back widens the rest, and so may endanger another.
    while (hasRoom && !areAllClear()) {
        const Rect rest = boxOfTiles(m_arena.occupied());
        std::erase_if(m_ships, [&](const Ship& ship) {
            if (isClear(ship, rest))
                return false;
            const auto [lap, period] = ship.flight.velocity;
            const auto [laps, phase] = std::div(m_arena.generation() - ship.generation, period);
            const Cells& cells = ship.specimen->phases[phase];
            const Point offset = ship.corner + Point{lap.x * laps, lap.y * laps};
            const bool fits = room.united(boundsOf(cells).translated(offset)) == room;
            if (fits)
                m_arena.add(cells, offset);
            hasRoom = hasRoom && fits;
            return fits;
        });
    }
    return hasRoom;
}

} // namespace vivarium::search
