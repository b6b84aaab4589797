#pragma once

#include "core/rules/tables/transition_table.h"

#include <array>
#include <memory>

namespace vivarium {

/// Evaluates a table that is too large for a tree. For each place and state it keeps a bit for each row that allows
/// that state there, so 64 rows are tried at once.
class TableMatcher {
public:
    explicit TableMatcher(TransitionTable table);

    /// `cells` is the 3x3 square, row by row.
    [[nodiscard]] State next(const std::array<State, 9>& cells) const;

    /// Null if none matches.
    [[nodiscard]] const TransitionTable::Row* firstMatch(const std::array<State, 9>& cells) const;

    friend bool operator==(const TableMatcher& a, const TableMatcher& b) { return a.m_table == b.m_table; }

private:
    /// The centre is the last place.
    [[nodiscard]] std::size_t offsetOf(std::size_t place, State state) const
    {
        return ((place * m_table.states) + state) * m_words;
    }
    void allow(std::size_t place, std::size_t word, const StateSet& set, std::uint64_t rows);
    [[nodiscard]] bool matchesInSomeOrder(const TransitionTable::Row& row, const std::array<State, 8>& around) const;

    TransitionTable m_table;
    std::vector<std::size_t> m_cellOfPlace;
    std::size_t m_words;
    std::vector<std::uint64_t> m_allowed;
};

/// Remembers a matcher's latest answers. Each thread needs its own.
class TableCache {
public:
    explicit TableCache(std::shared_ptr<const TableMatcher> matcher, bool seesCorners);

    /// `cell` points into rows that are `pitch` cells long.
    [[nodiscard]] State next(const State* cell, std::ptrdiff_t pitch);

private:
    /// All zeros is a true entry, since empty space stays empty.
    struct Entry {
        std::uint64_t around = 0;
        State centre = 0;
        State next = 0;
    };

    std::shared_ptr<const TableMatcher> m_matcher;
    State m_cornerMask;
    std::vector<Entry> m_entries;
};

} // namespace vivarium
