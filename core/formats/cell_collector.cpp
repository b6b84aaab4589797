#include "core/formats/cell_collector.h"

#include <algorithm>

namespace vivarium {

void CellCollector::addWordSlowly(Point index, int row, std::uint64_t columns, State state)
{
    if (columns == 0 || isFull())
        return;
    if (m_planes > m_recent.size()) {
        m_recent.resize(2 * m_recent.size());
        m_recentMask = std::ssize(m_recent) - 1;
    }
    Recent& recent = m_recent[index.x & m_recentMask];
    if (recent.index != index || !recent.tile)
        recent = {index, &m_builder.tile(index)};
    const std::size_t planesBefore = recent.tile->size();
    setStates(*recent.tile, row, columns, state);
    m_planes += recent.tile->size() - planesBefore;
}

void CellCollector::addRun(Point start, std::int64_t length, State state)
{
    if (static_cast<std::size_t>(length / tileSide) > maxPlanes)
        m_planes = maxPlanes + 1;
    for (std::int64_t x = start.x; length > 0 && !isFull();) {
        const int first = static_cast<int>(x & (tileSide - 1));
        const int count = static_cast<int>(std::min<std::int64_t>(length, tileSide - first));
        addWord(x >> tileLevel, start.y, columnMask(first, first + count), state);
        x += count;
        length -= count;
    }
}

Result<Pattern> CellCollector::build() &&
{
    if (isFull())
        return tooManyCells();
    return std::move(m_builder).build();
}

std::unexpected<Error> tooManyCells()
{
    return fail(ErrorCode::OverLimit,
                translatable("Formats", "The pattern is too large: its cells cover more than the limit of %1 squares "
                                        "of 64 by 64.")
                    .arg(maxPlanes));
}

} // namespace vivarium
