#include "core/session/population/population_log.h"

#include <algorithm>
#include <ranges>

namespace vivarium {

namespace {

/// Keeps the ends, and the extremes of each of `stretches` equal parts.
std::map<BigInt, BigInt> thinned(const std::map<BigInt, BigInt>& series, int stretches)
{
    const BigInt& first = series.begin()->first;
    const BigInt span = series.rbegin()->first - first + 1;
    std::map<BigInt, BigInt> kept{*series.begin(), *series.rbegin()};
    for (auto from = series.begin(); from != series.end();) {
        const BigInt stretch = (from->first - first) * stretches / span;
        const auto to = series.upper_bound(first + ((((stretch + 1) * span) - 1) / stretches));
        const auto [lowest, highest] =
            std::minmax_element(from, to, [](const auto& a, const auto& b) { return a.second < b.second; });
        kept.insert({*lowest, *highest});
        from = to;
    }
    return kept;
}

} // namespace

void PopulationLog::record(const History& history, const PopulationSample& sample)
{
    const std::uint64_t revision = history.current().lastEdit.number;
    if (!m_revisions.contains(revision))
        adoptStroke(history);
    const auto [place, isNew] = m_revisions[revision].try_emplace(sample.generation, sample.population);
    // Another population in the same generation is a stroke under way, which will be a revision of its own.
    if (!isNew && sample.generation != m_generation)
        place->second = sample.population;
    m_generation = sample.generation;
    if (isNew && ++m_size > maxSamples)
        shrink();
}

void PopulationLog::fillIn(std::uint64_t revision, const std::vector<PopulationSample>& samples)
{
    for (const auto& [generation, population] : samples) {
        if (m_revisions[revision].try_emplace(generation, population).second)
            ++m_size;
    }
    while (m_size > maxSamples)
        shrink();
}

/// A stroke drawn during a run becomes a revision when it ends, and what was seen meanwhile belongs to that revision.
void PopulationLog::adoptStroke(const History& history)
{
    const History::Revision& revision = history.current().lastEdit;
    std::size_t index = history.index();
    while (index > 0 && history.at(index).lastEdit.number == revision.number)
        --index;
    const History::Entry& before = history.at(index);
    const auto parent = m_revisions.find(before.lastEdit.number);
    if (parent == m_revisions.end() || before.state.world.generation >= revision.world.generation)
        return;
    Series& from = parent->second;
    for (auto next = from.upper_bound(before.state.world.generation);
         next != from.end() && next->first < revision.world.generation;)
        m_revisions[revision.number].insert(from.extract(next++));
    m_size -= from.erase(revision.world.generation);
}

void PopulationLog::shrink()
{
    constexpr std::size_t leastWorthThinning = 16;
    const auto sizeOf = [](const auto& revision) { return revision.second.size(); };
    Series& longest = std::ranges::max_element(m_revisions, {}, sizeOf)->second;
    if (longest.size() >= leastWorthThinning) {
        m_size -= longest.size();
        longest = thinned(longest, static_cast<int>(longest.size() / 4));
        m_size += longest.size();
        return;
    }
    while (m_size > maxSamples / 2) {
        m_size -= sizeOf(*m_revisions.begin());
        m_revisions.erase(m_revisions.begin());
    }
}

std::vector<PopulationSample> PopulationLog::course(const History& history) const
{
    std::vector<PopulationSample> samples;
    BigInt limit = m_generation + 1;
    std::optional<std::uint64_t> later;
    for (std::size_t index = history.index() + 1; index-- > 0;) {
        const History::Revision& revision = history.at(index).lastEdit;
        // A reset returns to an older revision, and leaves behind those that came after it.
        if (later && revision.number >= *later)
            continue;
        later = revision.number;
        if (const auto found = m_revisions.find(revision.number); found != m_revisions.end()) {
            const std::ranges::subrange earlier(found->second.begin(), found->second.lower_bound(limit));
            for (const auto& [generation, population] : std::views::reverse(earlier))
                samples.push_back({generation, population});
        }
        limit = std::min({limit, revision.world.generation, samples.empty() ? limit : samples.back().generation});
    }
    std::ranges::reverse(samples);
    return samples;
}

} // namespace vivarium
