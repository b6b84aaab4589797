#include "core/search/soup_ranges.h"

#include <algorithm>

namespace vivarium::search {

void SoupRanges::add(SoupRange range)
{
    if (range.isEmpty())
        return;
    const auto first = std::ranges::lower_bound(m_parts, range.first, {}, &SoupRange::end);
    const auto last = std::ranges::upper_bound(m_parts, range.end, {}, &SoupRange::first);
    if (first != last)
        range = {std::min(range.first, first->first), std::max(range.end, (last - 1)->end)};
    m_parts.insert(m_parts.erase(first, last), range);
}

std::int64_t SoupRanges::count() const
{
    std::int64_t count = 0;
    for (const SoupRange& part : m_parts)
        count += part.size();
    return count;
}

SoupRange SoupRanges::firstShared(SoupRange range) const
{
    const auto part = std::ranges::upper_bound(m_parts, range.first, {}, &SoupRange::end);
    if (range.isEmpty() || part == m_parts.end() || part->first >= range.end)
        return {};
    return {std::max(range.first, part->first), std::min(range.end, part->end)};
}

SoupRange SoupRanges::firstMissing(SoupRange range) const
{
    if (const SoupRange shared = firstShared(range); !shared.isEmpty() && shared.first == range.first)
        range.first = shared.end;
    if (const SoupRange shared = firstShared(range); !shared.isEmpty())
        range.end = shared.first;
    return range.isEmpty() ? SoupRange{} : range;
}

} // namespace vivarium::search
