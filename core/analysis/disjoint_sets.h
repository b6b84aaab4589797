#pragma once

#include <algorithm>
#include <vector>

namespace vivarium {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size)
        : m_parents(size)
    {
        for (std::size_t member = 0; member < size; ++member)
            m_parents[member] = member;
    }

    /// The lowest member of the set.
    std::size_t find(std::size_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(std::size_t a, std::size_t b)
    {
        const std::size_t first = find(a);
        const std::size_t second = find(b);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::size_t> m_parents;
};

} // namespace vivarium
