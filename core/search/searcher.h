#pragma once

#include "core/search/census/soup_census.h"
#include "core/search/haul.h"

namespace vivarium::search {

/// Which soups to search. The haul depends on nothing else.
struct SearchPlan {
    Rule rule; ///< It must be searchable.
    SoupSymmetry symmetry;
    std::string root;
    SoupRange range{0, soupLimit};

    [[nodiscard]] Haul emptyHaul() const { return {rule, symmetry, {{root, {}}}}; }
};

/// Searches blocks of soups on one thread.
class Searcher {
public:
    /// `threads` searchers in this process share the memory for what they have learned.
    Searcher(SearchPlan plan, const std::stop_token& stop, int threads = 1);

    /// After a stop, the haul has only the soups that were done.
    [[nodiscard]] Haul search(SoupRange block);
    /// How many soups should take that long, going by the last block. It starts at one, and at most doubles.
    [[nodiscard]] std::int64_t soupsFor(double seconds) const;

private:
    SearchPlan m_plan;
    std::stop_token m_stop;
    std::size_t m_memoBytes;
    SoupCensus m_census;
    std::int64_t m_lastSoups = 0;
    double m_lastSeconds = 0;
};

} // namespace vivarium::search
