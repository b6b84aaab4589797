#include "core/rules/tables/table_matcher.h"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

namespace vivarium {

namespace {

constexpr int tableCacheBits = 18;

} // namespace

TableMatcher::TableMatcher(TransitionTable table)
    : m_table(std::move(table))
    , m_words((m_table.rows.size() + 63) / 64)
{
    for (const unsigned cell : m_table.neighbours)
        m_cellOfPlace.push_back(8 - std::countr_zero(cell));
    const std::size_t ring = m_cellOfPlace.size();
    m_allowed.resize(offsetOf(ring + 1, 0));

    for (std::size_t word = 0; word < m_words; ++word) {
        for (std::size_t place = 0; place <= ring; ++place) {
            // Rows share their sets, and going through a set's states is the slow part.
            std::unordered_map<std::uint32_t, std::uint64_t> rowsOfSet;
            for (std::size_t bit = 0; bit < 64 && (64 * word) + bit < m_table.rows.size(); ++bit) {
                const TransitionTable::Row& row = m_table.rows[(64 * word) + bit];
                if (place == ring) {
                    rowsOfSet[row.centre] |= std::uint64_t{1} << bit;
                    continue;
                }
                for (std::size_t other = 0; other < ring; ++other) {
                    if (other == place || m_table.permutes)
                        rowsOfSet[row.neighbours[other]] |= std::uint64_t{1} << bit;
                }
            }
            for (const auto& [set, rows] : rowsOfSet)
                allow(place, word, m_table.sets[set], rows);
        }
    }
}

void TableMatcher::allow(std::size_t place, std::size_t word, const StateSet& set, std::uint64_t rows)
{
    for (int state = 0; state < m_table.states; ++state) {
        if (set[state])
            m_allowed[offsetOf(place, static_cast<State>(state)) + word] |= rows;
    }
}

State TableMatcher::next(const std::array<State, 9>& cells) const
{
    const TransitionTable::Row* row = firstMatch(cells);
    return row != nullptr ? row->result : cells[4];
}

const TransitionTable::Row* TableMatcher::firstMatch(const std::array<State, 9>& cells) const
{
    const std::size_t ring = m_cellOfPlace.size();
    std::array<State, 8> around{};
    std::ranges::transform(m_cellOfPlace, around.begin(), [&](std::size_t cell) { return cells[cell]; });
    for (std::size_t word = 0; word < m_words; ++word) {
        std::uint64_t rows = m_allowed[offsetOf(ring, cells[4]) + word];
        for (std::size_t place = 0; place < ring && rows != 0; ++place)
            rows &= m_allowed[offsetOf(place, around[place]) + word];
        for (; rows != 0; rows &= rows - 1) {
            const TransitionTable::Row& row = m_table.rows[(64 * word) + std::countr_zero(rows)];
            if (!m_table.permutes || matchesInSomeOrder(row, around))
                return &row;
        }
    }
    return nullptr;
}

bool TableMatcher::matchesInSomeOrder(const TransitionTable::Row& row, const std::array<State, 8>& around) const
{
    // Bit n says that the first neighbours can take the row's places that are set in n, one each.
    const std::size_t ring = m_cellOfPlace.size();
    const unsigned everyPlace = (1U << ring) - 1;
    std::bitset<256> canTake(1);
    for (unsigned taken = 0; taken < everyPlace; ++taken) {
        for (std::size_t place = 0; canTake[taken] && place < ring; ++place) {
            if (m_table.sets[row.neighbours[place]][around[std::popcount(taken)]])
                canTake.set(taken | (1U << place));
        }
    }
    return canTake[everyPlace];
}

TableCache::TableCache(std::shared_ptr<const TableMatcher> matcher, bool seesCorners)
    : m_matcher(std::move(matcher))
    , m_cornerMask(seesCorners ? 0xFF : 0)
    , m_entries(std::size_t{1} << tableCacheBits)
{
}

State TableCache::next(const State* cell, std::ptrdiff_t pitch)
{
    const auto corner = [&](std::ptrdiff_t offset) { return static_cast<State>(cell[offset] & m_cornerMask); };
    const std::array<State, 8> ring{corner(-pitch - 1), cell[-pitch], corner(1 - pitch), cell[-1], cell[1],
                                    corner(pitch - 1),  cell[pitch],  corner(pitch + 1)};
    const auto around = std::bit_cast<std::uint64_t>(ring);
    const std::uint64_t hash = ((around ^ (around >> 29)) * 0x9E3779B97F4A7C15U) + (*cell * 0xC2B2AE3D27D4EB4FU);
    Entry& entry = m_entries[hash >> (64 - tableCacheBits)];
    if (entry.around != around || entry.centre != *cell) {
        entry = {around, *cell,
                 m_matcher->next({ring[0], ring[1], ring[2], ring[3], *cell, ring[4], ring[5], ring[6], ring[7]})};
    }
    return entry.next;
}

} // namespace vivarium
