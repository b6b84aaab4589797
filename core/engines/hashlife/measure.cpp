#include "core/engines/hashlife/measure.h"

#include <algorithm>
#include <bit>

namespace vivarium::hashlife {
namespace {

struct Side {
    bool isVertical; ///< Top or bottom.
    bool isFar;      ///< Right or bottom.
};

int gapInLeaf(const NodeStore& store, NodeId leaf, Side side)
{
    const LeafFormat::Rows rows = store.format().occupied(store.leaf(leaf));
    unsigned lines = 0;
    for (int y = 0; y < store.format().side(); ++y)
        lines |= side.isVertical ? (rows[y] != 0 ? 1U << y : 0) : rows[y];
    return side.isFar ? store.format().side() - static_cast<int>(std::bit_width(lines)) : std::countr_zero(lines);
}

/// The number of empty lines between one side of the root and its cells. Going down a level at a time, it keeps the
/// nodes of the outermost line that has any.
BigInt gapAtSide(const NodeStore& store, Square root, Side side)
{
    BigInt gap;
    std::vector<NodeId> line{root.id};
    std::array<std::vector<NodeId>, 2> halves; // Outer and inner.
    for (int level = root.level; level > store.leafLevel(); --level) {
        for (const NodeId id : line) {
            const Quad children = store.children({level, id});
            for (int i = 0; i < 4; ++i) {
                const bool isFar = (side.isVertical ? i / 2 : i % 2) == 1;
                if (children[i] != 0)
                    halves[isFar == side.isFar ? 0 : 1].push_back(children[i]);
            }
        }
        if (halves[0].empty())
            mpz_setbit(gap.get_mpz_t(), level - 1);
        line.swap(halves[halves[0].empty() ? 1 : 0]);
        halves[0].clear();
        halves[1].clear();
        std::ranges::sort(line);
        line.erase(std::ranges::unique(line).begin(), line.end());
    }
    int least = store.format().side();
    for (const NodeId leaf : line)
        least = std::min(least, gapInLeaf(store, leaf, side));
    return gap + least;
}

} // namespace

Populations::Populations(const NodeStore& store, Counted counted)
    : m_store(store)
    , m_counted(counted)
{
}

std::uint32_t Populations::small(Square square)
{
    if (square.id == 0)
        return 0;
    if (std::ssize(m_levels) <= square.level)
        m_levels.resize(square.level + 1);
    PageArray<std::uint32_t>& known = m_levels[square.level].small;
    if (known.size() <= square.id)
        known.resize(m_store.table(square.level).capacity());
    const auto stored = [&] { return known[square.id] == many ? many : known[square.id] - 1; };
    if (known[square.id] != 0)
        return stored();

    std::uint64_t count = 0;
    if (square.level == m_store.leafLevel() && m_counted == Counted::OddStates) {
        count = m_store.format().countOdd(m_store.leaf(square.id));
    } else if (square.level == m_store.leafLevel()) {
        const LeafFormat::Rows rows = m_store.format().occupied(m_store.leaf(square.id));
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(rows))
            count += std::popcount(word);
    } else {
        for (const NodeId child : m_store.children(square))
            count += small({square.level - 1, child});
    }
    known[square.id] = static_cast<std::uint32_t>(std::min<std::uint64_t>(count + 1, many));
    return stored();
}

BigInt Populations::exact(Square square)
{
    if (const std::uint32_t count = small(square); count != many)
        return toBig(count);
    BigInt& count = m_levels[square.level].large[square.id];
    if (count == 0) {
        for (const NodeId child : m_store.children(square))
            count += exact({square.level - 1, child});
    }
    return count;
}

void Populations::forget(int level)
{
    if (level < std::ssize(m_levels))
        m_levels[level] = {};
}

std::optional<BigRect> boundsOf(const NodeStore& store, Square root)
{
    if (root.id == 0)
        return std::nullopt;
    const BigInt half = powerOfTwo(root.level - 1);
    const BigInt left = gapAtSide(store, root, {.isVertical = false, .isFar = false});
    const BigInt right = gapAtSide(store, root, {.isVertical = false, .isFar = true});
    const BigInt top = gapAtSide(store, root, {.isVertical = true, .isFar = false});
    const BigInt bottom = gapAtSide(store, root, {.isVertical = true, .isFar = true});
    return BigRect{left - half, top - half, (2 * half) - left - right, (2 * half) - top - bottom};
}

} // namespace vivarium::hashlife
