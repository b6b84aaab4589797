// A soup runs in the arena, less the ships that leave it, until what remains provably repeats. One more period marks
// where cells live, which parts the ash into clusters that never touch, and the memo knows the objects in each.
// A soup that outgrows the arena or its share of work is cut into pieces in the same way, and those that do not repeat
// are named by how they grow.

#include "core/search/census/soup_census.h"

#include "core/analysis/census.h"
#include "core/search/census/growth_codes.h"

#include <algorithm>

namespace vivarium::search {

namespace {

/// The usual 16 by 16 cells start in the middle of one tile.
constexpr Point soupOrigin{(arenaSide / 2) + 4, (arenaSide / 2) + 4};
constexpr std::int64_t mostSoupGenerations = 150'000;
constexpr std::int64_t mostTileSteps = 4'000'000;
/// With more tiles than this at work at once, a soup has exploded.
constexpr int mostActiveTiles = 700;
/// In cell-generations.
constexpr std::int64_t linearGrowthEffort = 100'000'000;
constexpr std::int64_t powerGrowthEffort = 400'000'000;
constexpr SearchLimits generalCensusLimits{mostSoupGenerations, 1'000'000'000};

bool isWithinOfEdge(const TileSet& tiles, int margin)
{
    const std::uint64_t inner = ~std::uint64_t{0} >> (2 * margin) << margin;
    return ((tiles.usedRows | tiles.usedColumns()) & ~inner) != 0;
}

/// In tiles. It leaves room to trace what goes on growing.
constexpr int edgeMargin = 6;
constexpr int halfwayMargin = ((arenaTiles / 2) + edgeMargin) / 2;

} // namespace

Result<void> checkSearchable(const Rule& rule)
{
    const auto* family = std::get_if<NeighbourRule>(&rule.family());
    if (!family || family->states != 2) {
        return fail(ErrorCode::Unsupported,
                    translatable("Search", "%1 cannot be searched. A search needs a rule of two states on the eight "
                                           "nearest cells or fewer, such as B36/S23 or B2-a/S12.")
                        .arg(rule.name()));
    }
    if (!rule.topology().isUnbounded()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Search", "%1 has a bounded grid, but soups run on the unbounded plane. Use %2.")
                        .arg(rule.text())
                        .arg(rule.name()));
    }
    return {};
}

SoupCensus::SoupCensus(const Rule& rule, const std::stop_token& stop)
    : m_rule(rule)
    , m_isLife(rule.family() == Rule().family())
    , m_stop(stop)
    , m_arena(std::get<NeighbourRule>(rule.family()))
    , m_memo(rule, stop)
    , m_departures(m_arena, m_memo)
{
}

const Ash& SoupCensus::ashOf(const Cells& soup)
{
    m_ash.objects.clear();
    m_population = 0;
    m_lastNearCentre = 0;
    m_hashes.clear();
    m_departures.reset();
    m_arena.reset();
    m_arena.add(soup, soupOrigin);

    switch (run()) {
    case Outcome::Settled:
        countDepartures();
        if (m_isLife)
            addRecords(soup);
        break;
    case Outcome::Unsettled:
        countUnsettled(soup);
        break;
    case Outcome::Exploded:
        addCodeOfSoup(growthCodeOf(soup, 0, m_arena.generation()).value_or("PATHOLOGICAL"));
        break;
    }
    return m_ash;
}

SoupCensus::Outcome SoupCensus::run()
{
    constexpr std::ptrdiff_t longestPeriodInLooks = 400;
    while (m_arena.generation() < mostSoupGenerations && m_arena.work() < mostTileSteps && !m_stop.stop_requested()) {
        for (int i = 0; i < generationsPerLook / generationsPerStep; ++i) {
            if (m_arena.due().isEmpty() && countIfRepeats(generationsPerStep))
                return Outcome::Settled;
            m_arena.step();
        }
        if (m_arena.activity() > mostActiveTiles)
            return Outcome::Exploded;
        if (!isWithinOfEdge(m_arena.occupied(), halfwayMargin))
            m_lastNearCentre = m_arena.generation();
        if (!canGoOn())
            break;
        m_departures.takeOutLeavers();

        const std::uint64_t hash = m_arena.hash();
        const auto oldest = m_hashes.rbegin() + std::min(std::ssize(m_hashes), longestPeriodInLooks);
        if (const auto same = std::find(m_hashes.rbegin(), oldest, hash); same != oldest) {
            if (countIfRepeats(generationsPerLook * (same - m_hashes.rbegin() + 1)))
                return Outcome::Settled;
            if (!canGoOn())
                break;
            m_hashes.clear();
        }
        m_hashes.push_back(hash);
    }
    return Outcome::Unsettled;
}

/// Gets ready for the generations up to the next look, if there is room for them.
bool SoupCensus::canGoOn()
{
    return m_departures.putBackEndangered() && !isWithinOfEdge(m_arena.occupied(), edgeMargin);
}

bool SoupCensus::countIfRepeats(std::int64_t period)
{
    const std::int64_t start = m_arena.generation();
    m_arena.startTrace();
    bool isUndisturbed = true;
    while (isUndisturbed && m_arena.generation() < start + period) {
        m_arena.step();
        if (m_arena.generation() % generationsPerLook == 0)
            isUndisturbed = m_departures.areAllClear() && !isWithinOfEdge(m_arena.occupied(), edgeMargin);
    }
    if (m_arena.isAsTraceBegan() && (isUndisturbed || period == generationsPerStep)) {
        m_arena.finishTrace([&](const PackedShape& shape, Point corner) {
            const Specimen* specimen = m_memo.study(shape, period);
            if (specimen)
                count(*specimen, corner, start);
            return specimen != nullptr;
        });
        return true;
    }
    m_arena.dropTrace();
    return false;
}

void SoupCensus::count(const Specimen& specimen, Point corner, std::int64_t generation)
{
    for (std::size_t i = 0; i < specimen.objects.size(); ++i)
        m_ash.objects.push_back({specimen.objects[i], specimen.places[i].translated(corner - soupOrigin), generation});
    m_population += specimen.population;
}

void SoupCensus::countDepartures()
{
    for (const Departures::Ship& ship : m_departures.ships())
        count(*ship.specimen, ship.corner, ship.generation);
}

void SoupCensus::addCodeOfSoup(const std::string& code)
{
    m_ash.objects.push_back({m_memo.idOf(code), {}, m_arena.generation()});
}

/// Catagolue's notes on soups of Life that last long, die late or leave much.
void SoupCensus::addRecords(const Cells& soup)
{
    const bool dies = m_population == 0;
    const std::int64_t notable = dies ? 500 : 25'000;
    if (m_population >= 3000)
        addCodeOfSoup("megasized_" + std::to_string(m_population / 100) + 'h');
    // The arena notices the end only some time after it.
    if (m_arena.generation() < notable)
        return;
    const auto census = takeCensus({Pattern::fromCells(soup), m_rule}, {}, {m_stop});
    if (census && census->lifespan >= notable) {
        addCodeOfSoup(dies ? "messless_" + std::to_string(census->lifespan / 100) + 'h'
                           : "methuselah_" + std::to_string(census->lifespan / 1000) + 'k');
    }
}

void SoupCensus::countUnsettled(const Cells& soup)
{
    constexpr std::int64_t watched = 768;
    constexpr std::int64_t longestPeriod = 256;
    const std::int64_t start = m_arena.generation();
    // Growth that has reached the edge at a steady speed began at about this time.
    const std::int64_t onset =
        isWithinOfEdge(m_arena.occupied(), edgeMargin) ? std::max<std::int64_t>((2 * m_lastNearCentre) - start, 0) : 0;
    m_arena.startTrace();
    while (m_arena.generation() < start + watched)
        m_arena.step();

    std::vector<Cells> changing;
    bool isAllInPlace = m_departures.areAllClear();
    m_arena.finishTrace([&](const PackedShape& shape, Point corner) {
        const Specimen* specimen = m_memo.study(shape, longestPeriod);
        if (specimen)
            count(*specimen, corner, start);
        else
            changing.push_back(shifted(shape.cells(), corner - soupOrigin));
        isAllInPlace = isAllInPlace && specimen && specimen->flock.velocity.isZero();
        return true;
    });
    countDepartures();
    // Oscillators of several periods may repeat all together only after a very long time.
    if (isAllInPlace && !m_isLife)
        return;

    Effort effort(linearGrowthEffort, {m_stop});
    Stepper stepper(m_rule, effort);
    bool growsLinearly = false;
    for (const Cells& piece : changing) {
        if (const auto code = linearGrowthCode(Pattern::fromCells(piece), stepper)) {
            m_ash.objects.push_back({m_memo.idOf(*code), boundsOf(piece), start});
            growsLinearly = true;
        }
    }
    if (growsLinearly)
        return;

    const auto code = changing.empty() ? std::nullopt : growthCodeOf(soup, onset, 4 * (start - onset));
    // No soup of Life is known to grow in another way, so there it is more likely to be a long life.
    if ((code && !m_isLife) || !countByGeneralCensus(Pattern::fromCells(soup)))
        addCodeOfSoup(code.value_or("PATHOLOGICAL"));
    else if (m_isLife)
        addRecords(soup);
}

std::optional<std::string> SoupCensus::growthCodeOf(const Cells& soup, std::int64_t onset,
                                                    std::int64_t generations) const
{
    Effort effort(powerGrowthEffort, {m_stop});
    Stepper stepper(m_rule, effort);
    return powerGrowthCode(stepper.after({Pattern::fromCells(soup)}, onset).pattern, generations, stepper);
}

/// For a soup that only needs more room than the arena has.
bool SoupCensus::countByGeneralCensus(const Pattern& soup)
{
    const auto census = takeCensus({soup, m_rule}, {}, {m_stop}, generalCensusLimits);
    if (!census)
        return false;
    m_ash.objects.clear();
    m_population = populationOf(census->settled);
    for (const Tally& tally : census->objects) {
        for (const Rect& place : tally.places)
            m_ash.objects.push_back({m_memo.idOf(tally), place, census->lifespan});
    }
    return true;
}

} // namespace vivarium::search
