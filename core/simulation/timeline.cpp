#include "core/simulation/timeline.h"

#include <iterator>
#include <limits>
#include <utility>

namespace vivarium {

Timeline::Timeline(Checkpoint start, std::size_t byteBudget)
    : m_byteBudget(byteBudget)
{
    m_entries.emplace(std::move(start.generation), Entry{std::move(start.pattern), 0});
}

void Timeline::record(const Checkpoint& checkpoint)
{
    // Thinning looks at every entry.
    constexpr std::size_t mostEntries = 512;
    if (m_entries.contains(checkpoint.generation))
        return;
    // Counted in full: a neighbour that shares its nodes may be dropped.
    const std::size_t bytes = checkpoint.pattern.bytesBeyond({});
    m_entries.emplace(checkpoint.generation, Entry{checkpoint.pattern, bytes});
    m_bytes += bytes;
    while (m_entries.size() > 2 && (m_bytes > m_byteBudget || m_entries.size() > mostEntries))
        dropLeastUseful(checkpoint.generation);
}

Timeline::Checkpoint Timeline::latestAtOrBefore(const BigInt& generation) const
{
    auto entry = m_entries.upper_bound(generation);
    if (entry != m_entries.begin())
        --entry;
    return {entry->first, entry->second.pattern};
}

void Timeline::dropLeastUseful(const BigInt& focus)
{
    // The gap that an entry would leave, against its distance from the focus. Both ends stay.
    auto victim = std::next(m_entries.begin());
    double leastLoss = std::numeric_limits<double>::infinity();
    for (auto entry = victim; std::next(entry) != m_entries.end(); ++entry) {
        const BigInt gap = std::next(entry)->first - std::prev(entry)->first;
        const BigInt distance = abs(entry->first - focus) + 1;
        if (const double loss = gap.get_d() / distance.get_d(); loss < leastLoss) {
            leastLoss = loss;
            victim = entry;
        }
    }
    m_bytes -= victim->second.bytes;
    m_entries.erase(victim);
}

} // namespace vivarium
