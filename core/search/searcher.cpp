#include "core/search/searcher.h"

#include "core/base/stopwatch.h"

#include <algorithm>

namespace vivarium::search {

Searcher::Searcher(SearchPlan plan, const std::stop_token& stop, int threads)
    : m_plan(std::move(plan))
    , m_stop(stop)
    , m_memoBytes(std::clamp(160'000'000 / threads, 8'000'000, 24'000'000))
    , m_census(m_plan.rule, stop)
{
}

Haul Searcher::search(SoupRange block)
{
    const Stopwatch stopwatch;
    m_census.memo().trim(m_memoBytes);
    std::vector<Find> finds;
    SoupId soup{m_plan.root, block.first};
    for (; soup.index < block.end; ++soup.index) {
        const Ash& ash = m_census.ashOf(soupCells(soup.seed(), m_plan.symmetry));
        if (m_stop.stop_requested())
            break;
        finds.resize(m_census.memo().codeCount());
        for (const Ash::Object& object : ash.objects) {
            auto& [count, samples] = finds[object.code];
            ++count;
            if (samples.size() < Find::mostSamples && (samples.empty() || samples.back().index != soup.index))
                samples.push_back(soup);
        }
    }

    Haul haul = m_plan.emptyHaul();
    haul.soups[m_plan.root].add({block.first, soup.index});
    for (CodeId id = 0; id < finds.size(); ++id) {
        if (finds[id].count > 0)
            haul.finds.emplace(m_census.memo().codeOf(id), std::move(finds[id]));
    }
    m_lastSoups = soup.index - block.first;
    m_lastSeconds = stopwatch.seconds();
    return haul;
}

std::int64_t Searcher::soupsFor(double seconds) const
{
    const double factor = std::min(2.0, seconds / std::max(m_lastSeconds, 1e-9));
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(factor * static_cast<double>(m_lastSoups)));
}

} // namespace vivarium::search
