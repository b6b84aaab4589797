#include "core/search/arena/arena.h"

namespace vivarium::search {

Arena::Arena(const NeighbourRule& rule)
    : m_kernel(makeArenaKernel(rule))
{
}

void Arena::reset()
{
    dropTrace();
    TileSet& used = m_due[m_now];
    forEachBit(m_occupied.usedRows, [&](int y) { used.add(y, m_occupied.rows[y]); });
    used.forEach([this](int x, int y) {
        for (Layer& cells : m_cells)
            cells.write(x, y, {});
    });
    used.clear();
    m_occupied.clear();
    m_generation = 0;
    m_activity = 0;
    m_work = 0;
}

void Arena::add(std::span<const Cell> cells, Point offset)
{
    TileSet tiles;
    for (const Cell& cell : cells) {
        const auto x = static_cast<int>(cell.position.x + offset.x);
        const auto y = static_cast<int>(cell.position.y + offset.y);
        m_cells[m_now].row(x / arenaTileSide, y) |= 1U << (borderBits + (x % arenaTileSide));
        tiles.rows[y / arenaTileSide] |= std::uint64_t{1} << (x / arenaTileSide);
        tiles.usedRows |= std::uint64_t{1} << (y / arenaTileSide);
    }
    forEachBit(tiles.usedRows, [&](int y) { m_occupied.add(y, tiles.rows[y]); });
    wakeAround(tiles);
}

void Arena::erase(const TileSet& tiles)
{
    tiles.forEach([this](int x, int y) { m_cells[m_now].write(x, y, {}); });
    forEachBit(tiles.usedRows, [&](int y) { m_occupied.setRow(y, m_occupied.rows[y] & ~tiles.rows[y]); });
    wakeAround(tiles);
}

void Arena::wakeAround(const TileSet& tiles)
{
    forEachBit(tiles.usedRows, [&](int y) {
        const std::uint64_t row = tiles.rows[y];
        for (int other = y - 1; other <= y + 1; ++other)
            m_due[m_now].add(other, row | (row << 1) | (row >> 1));
    });
}

void Arena::step()
{
    constexpr std::uint64_t inner = ~std::uint64_t{0} >> 2 << 1;
    TileSet& due = m_due[m_now];
    if (m_isTracing) {
        forEachBit(due.usedRows, [&](int y) {
            due.setRow(y, ((inner >> y) & 1) != 0 ? due.rows[y] & inner : 0);
            m_traced.add(y, due.rows[y]);
        });
    }

    m_activity = m_kernel->step(
        {m_cells[m_now], m_cells[m_now ^ 1], due, m_due[m_now ^ 1], m_occupied, m_isTracing ? &m_envelope : nullptr});
    due.clear();
    m_now ^= 1;
    m_work += m_activity;
    m_generation += generationsPerStep;
}

std::uint64_t Arena::hash() const
{
    std::uint64_t sum = 0;
    forEachBit(due().usedRows, [&](int y) {
        forEachBit(due().rows[y] & m_occupied.rows[y], [&](int x) {
            // Every other row tells enough, since a repeat is proved before it is believed.
            const std::uint32_t* words = m_cells[m_now].tile(x, y);
            std::uint64_t folded = 0;
            for (int i = 0; i < Layer::wordsPerTile; ++i)
                folded = std::rotl(folded, 7) + words[i] + (std::uint64_t{words[i + (2 * Layer::listLength)]} << 32);
            sum += hashedWith(hashedWith(0, (x * arenaTiles) + y), folded);
        });
    });
    return sum;
}

bool Arena::forEachCluster(const TileSet& tiles, int reach, const ClusterFinder::Visit& visit)
{
    tiles.forEach([this](int x, int y) { m_envelope.write(x, y, m_cells[m_now].read(x, y)); });
    return m_finder.takeClusters(m_envelope, tiles, m_cells[m_now], reach, visit);
}

void Arena::startTrace()
{
    m_isTracing = true;
    m_occupied.forEach([this](int x, int y) {
        const Layer::Words words = m_cells[m_now].read(x, y);
        m_envelope.write(x, y, words);
        m_copy.write(x, y, words);
    });
    m_traced = m_occupied;
    // Blinkers sleep, and their other phase may lie in a tile that looks empty.
    wakeAround(m_occupied);
}

bool Arena::isAsTraceBegan() const
{
    bool isSame = true;
    m_traced.forEach([&](int x, int y) { isSame = isSame && m_copy.read(x, y) == m_cells[m_now].read(x, y); });
    return isSame;
}

void Arena::finishTrace(const ClusterFinder::Visit& visit)
{
    m_finder.takeClusters(m_envelope, m_traced, m_copy, 2, visit);
    dropTrace();
}

void Arena::dropTrace()
{
    m_traced.forEach([this](int x, int y) {
        m_envelope.write(x, y, {});
        m_copy.write(x, y, {});
    });
    m_traced.clear();
    m_isTracing = false;
}

} // namespace vivarium::search
