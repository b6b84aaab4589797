#include "core/engines/tiles/schedule.h"

#include <hwy/base.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace vivarium::tiles {

namespace {

constexpr int shortestBurst = 4;
/// What it costs to follow one tile's changes, in rows of Life.
constexpr std::size_t followingCost = 24;
/// Generations between tries, after a burst turned out too wasteful.
constexpr int burstRetry = 32;

/// Kernels step all rows from the first that is due to the last.
std::size_t spannedRows(Rows due)
{
    return tileSide - std::countl_zero(due) - std::countr_zero(due);
}

template <typename Item>
void reserveGenerously(std::vector<Item>& items, std::size_t count)
{
    if (items.capacity() < count)
        items.reserve(2 * count);
}

/// Returns how many rows are due.
std::size_t takeVisits(std::vector<LiveTile*>& woken, std::vector<Visit>& visits)
{
    visits.resize(woken.size());
    std::size_t rows = 0;
    for (std::size_t i = 0; i < woken.size(); ++i) {
        const Rows due = std::exchange(woken[i]->dueRows, 0);
        visits[i] = {.tile = woken[i], .due = due};
        woken[i]->population.fill(LiveTile::uncounted);
        rows += spannedRows(due);
    }
    woken.clear();
    return rows;
}

HWY_INLINE void wake(LiveTile& tile, Rows rows, std::vector<LiveTile*>& woken)
{
    rows &= tile.outline->rows;
    if (tile.dueRows == 0 && rows != 0)
        woken.push_back(&tile);
    tile.dueRows |= rows;
}

/// `neighbourAt` gives the tile in a direction, or null.
template <typename NeighbourAt>
HWY_INLINE void wakeLinked(const Visit& change, int range, std::vector<LiveTile*>& woken,
                           const NeighbourAt& neighbourAt)
{
    LiveTile& tile = *change.tile;
    const Outline& outline = *tile.outline;
    const int first = std::countr_zero(change.changed) - range;
    const int end = static_cast<int>(std::bit_width(change.changed)) + range;

    if (first >= outline.firstRow && end <= outline.lastRow + 1 && !change.changedInWest && !change.changedInEast) {
        wake(tile, columnMask(first, end), woken);
        return;
    }
    const auto wakeNeighbour = [&](int direction, Rows rows) {
        if (LiveTile* neighbour = neighbourAt(direction))
            wake(*neighbour, rows, woken);
    };
    const auto wakeSides = [&](int west, int east, Rows rows) {
        if (change.changedInWest)
            wakeNeighbour(west, rows);
        if (change.changedInEast)
            wakeNeighbour(east, rows);
    };

    const Rows beside = columnMask(std::max(first, 0), std::min(end, tileSide));
    wake(tile, beside, woken);
    wakeSides(West, East, beside);
    if (const int beyond = outline.firstRow - first; beyond > 0) {
        const Rows rows = columnMask(std::max(outline.northRow + 1 - beyond, 0), outline.northRow + 1);
        wakeNeighbour(North, rows);
        wakeSides(NorthWest, NorthEast, rows);
    }
    if (const int beyond = end - 1 - outline.lastRow; beyond > 0) {
        const Rows rows = columnMask(outline.southRow, std::min(outline.southRow + beyond, tileSide));
        wakeNeighbour(South, rows);
        wakeSides(SouthWest, SouthEast, rows);
    }
}

/// As if the grid were flat.
Rect cellsSeeing(const Visit& change, const Grid& grid)
{
    const int range = grid.range();
    const Rect cells = grid.cellsOf(change.tile->index);
    const std::int64_t top = cornerOf(change.tile->index).y;
    return Rect::spanning(
        {cells.x - (change.changedInWest ? range : 0), top + std::countr_zero(change.changed) - range},
        {cells.right() - 1 + (change.changedInEast ? range : 0),
         top + static_cast<int>(std::bit_width(change.changed)) - 1 + range});
}

bool isFarFromEdges(const Visit& change, const Grid& grid)
{
    const Rect seeing = cellsSeeing(change, grid);
    return grid.range() <= tileSide && seeing.intersected(grid.area()) == seeing;
}

} // namespace

Schedule::Schedule(TileStore& store, std::size_t rowCost)
    : m_store(store)
    , m_rowCost(rowCost)
{
}

void Schedule::noteEdit(LiveTile& tile, Rows rows, int parity)
{
    if (m_edits.empty() || m_edits.back().tile != &tile)
        m_edits.push_back({.tile = &tile, .changedInWest = true, .changedInEast = true});
    m_edits.back().changed |= rows;
    m_edits.back().isLoad = false;
    markChanged({.tile = &tile, .changed = rows}, parity, parity);
    tile.population[parity] = LiveTile::uncounted;
    // What a burst has changed is not known before its end.
    if (std::exchange(m_burstLeft, 0) > 0) {
        for (Visit& visit : m_visits)
            visit = {visit.tile, visit.due, visit.due, true, true};
    }
}

void Schedule::noteLoad(LiveTile& tile, int parity)
{
    m_edits.push_back(
        {.tile = &tile, .changed = tile.outline->rows, .changedInWest = true, .changedInEast = true, .isLoad = true});
    markChanged(m_edits.back(), parity, parity);
}

void Schedule::markChanged(const Visit& edit, int parity, int editedParity)
{
    const Layout& layout = m_store.layout();
    if (layout.extra != Layout::Extra::Changed)
        return;
    if (edit.isLoad) {
        const Plane cells = occupied(edit.tile->states(layout, editedParity));
        Plane& changed = edit.tile->planes(layout, parity)[layout.statePlanes];
        std::ranges::transform(changed, cells, changed.begin(), std::bit_or());
        return;
    }
    for (Rows rows = edit.changed; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        edit.tile->planes(layout, parity)[layout.statePlanes][y] = edit.tile->outline->inside[y];
    }
}

void Schedule::noteStep(int parity)
{
    m_lastEdits.clear();
    std::swap(m_edits, m_lastEdits);
    for (const Visit& edit : m_lastEdits)
        markChanged(edit, parity, parity ^ 1);
    m_burstLeft = std::max(m_burstLeft - 1, 0);
    m_burstWait = std::max(m_burstWait - 1, 0);
}

HWY_INLINE void Schedule::follow(const Visit& change)
{
    if (!change.tile->isLinked && !isFarFromEdges(change, m_store.grid())) {
        wakeThroughGrid(change);
        return;
    }
    wakeLinked(change, m_store.grid().range(), m_woken,
               [&](int direction) { return m_store.obtainNeighbour(*change.tile, direction); });
}

HWY_FLATTEN std::span<Visit> Schedule::plan()
{
    if (m_burstLeft > 0)
        return m_visits;

    for (const std::vector<Visit>* changes : {&m_visits, &m_edits, &m_lastEdits}) {
        for (const Visit& change : *changes) {
            if (change.changed != 0)
                follow(change);
        }
    }
    considerBurst();

    m_dueRowCount = takeVisits(m_woken, m_visits);
    return m_visits;
}

void Schedule::beginStripes(std::size_t count)
{
    const auto rowOf = [](const Visit& visit) { return visit.tile->index.y; };
    std::vector<std::int64_t> rows(m_visits.size());
    std::ranges::transform(m_visits, rows.begin(), rowOf);
    m_stripes.resize(count);
    const Rect& grid = m_store.grid().tiles();
    for (std::size_t index = 0; index < count; ++index) {
        const auto cut = rows.begin() + static_cast<std::ptrdiff_t>((index + 1) * rows.size() / count);
        std::ranges::nth_element(rows, cut);
        Stripe& stripe = m_stripes[index];
        stripe.firstRow = index > 0 ? m_stripes[index - 1].lastRow + 1 : grid.y;
        stripe.lastRow = cut != rows.end() ? *cut - 1 : grid.bottom() - 1;
        stripe.visits.clear();
        std::ranges::copy_if(
            m_visits, std::back_inserter(stripe.visits),
            [&](std::int64_t row) { return row >= stripe.firstRow && row <= stripe.lastRow; }, rowOf);
        stripe.isPlanned = true;
    }
    makeRoomInStripes();
}

/// The threads must not allocate, since they cannot throw.
void Schedule::makeRoomInStripes()
{
    std::size_t all = 0;
    for (Stripe& stripe : m_stripes) {
        const std::size_t count = std::max(stripe.visits.size(), stripe.woken.size());
        all += count;
        reserveGenerously(stripe.visits, count);
        reserveGenerously(stripe.handedOn, count);
        reserveGenerously(stripe.woken, 9 * count);
    }
    reserveGenerously(m_visits, all);
}

HWY_FLATTEN void Schedule::stepStripe(std::size_t index, const std::function<void(std::span<Visit>)>& step)
{
    Stripe& stripe = m_stripes[index];
    if (!std::exchange(stripe.isPlanned, false))
        takeVisits(stripe.woken, stripe.visits);
    step(stripe.visits);
    for (const Visit& change : stripe.visits) {
        if (change.changed == 0)
            continue;
        const LiveTile& tile = *change.tile;
        bool isFollowed = tile.isLinked && tile.index.y > stripe.firstRow && tile.index.y < stripe.lastRow;
        if (isFollowed) {
            wakeLinked(change, m_store.grid().range(), stripe.woken, [&](int direction) {
                LiveTile* neighbour = m_store.findNeighbour(tile, direction);
                isFollowed = isFollowed && neighbour != nullptr;
                return neighbour;
            });
        }
        if (!isFollowed)
            stripe.handedOn.push_back(change);
    }
}

void Schedule::joinStripes()
{
    for (Stripe& stripe : m_stripes) {
        for (const Visit& change : stripe.handedOn)
            follow(change);
        stripe.handedOn.clear();
    }
    for (LiveTile* tile : m_woken)
        std::ranges::lower_bound(m_stripes, tile->index.y, {}, &Stripe::lastRow)->woken.push_back(tile);
    m_woken.clear();
    makeRoomInStripes();
}

void Schedule::endStripes()
{
    m_visits.clear();
    for (Stripe& stripe : m_stripes) {
        m_visits.insert(m_visits.end(), stripe.visits.begin(), stripe.visits.end());
        for (LiveTile* tile : stripe.woken)
            tile->dueRows = 0;
        stripe.woken.clear();
        stripe.handedOn.clear();
    }
}

HWY_NOINLINE void Schedule::wakeThroughGrid(const Visit& change)
{
    const Grid& grid = m_store.grid();
    grid.forEachBlock(cellsSeeing(change, grid),
                      [&](const Block& block) { wake(m_store.obtain(block.tileIndex), block.rows(), m_woken); });
}

HWY_NOINLINE void Schedule::considerBurst()
{
    const Grid& grid = m_store.grid();
    const int length = tileSide / grid.range();
    // A twisted edge shows only one cell beyond it, and a tree's kernel follows changes cell by cell.
    if (m_burstWait > 0 || length < shortestBurst || grid.isTwisted() ||
        m_store.layout().extra == Layout::Extra::Changed)
        return;

    m_burstWait = burstRetry;
    std::size_t usualCost = 0;
    for (const LiveTile* tile : m_woken)
        usualCost += (spannedRows(tile->dueRows) * m_rowCost) + followingCost;
    const auto isWorthIt = [&](std::size_t tileCount) { return tileCount * tileSide * m_rowCost < usualCost; };
    if (!isWorthIt(m_woken.size()))
        return;

    std::vector<Point> rim;
    for (const LiveTile* tile : m_woken) {
        if (std::ranges::all_of(tile->neighbours, [](const LiveTile* next) { return next->dueRows != 0; }))
            continue;
        grid.forEachBlock(grid.cellsOf(tile->index).grown(tileSide), [&](const Block& block) {
            if (const LiveTile* near = m_store.find(block.tileIndex); near == nullptr || near->dueRows == 0)
                rim.push_back(block.tileIndex);
        });
    }
    std::ranges::sort(rim);
    rim.erase(std::ranges::unique(rim).begin(), rim.end());
    if (!isWorthIt(m_woken.size() + rim.size()) || m_store.tiles().size() + rim.size() > m_store.capacity())
        return;

    for (const Point index : rim)
        wake(m_store.obtain(index), ~Rows{0}, m_woken);
    for (LiveTile* tile : m_woken)
        tile->dueRows = tile->outline->rows;
    // Neighbours are then stepped close in time, and by the same thread. Tiles lie in memory much in this order.
    std::ranges::sort(m_woken, {}, [](const LiveTile* tile) { return std::pair(tile->index.y, tile->index.x); });
    m_burstLeft = length;
    m_burstWait = 0;
}

void Schedule::forgetPopulations()
{
    if (m_burstLeft == 0)
        return;
    for (const Visit& visit : m_visits)
        visit.tile->population.fill(LiveTile::uncounted);
}

void Schedule::removeIdleTiles(const std::function<bool(LiveTile&)>& isBlank)
{
    // Undoes a plan that failed half way, and then borrows `dueRows` as a mark.
    for (LiveTile* tile : m_woken)
        tile->dueRows = 0;
    m_woken.clear();
    const auto mark = [&](Rows rows) {
        for (const std::vector<Visit>* visits : {&m_visits, &m_edits, &m_lastEdits}) {
            for (const Visit& visit : *visits)
                visit.tile->dueRows = rows;
        }
    };
    mark(1);
    m_store.removeIf([&](LiveTile& tile) { return tile.dueRows == 0 && isBlank(tile); });
    mark(0);
}

} // namespace vivarium::tiles
