#include "core/pattern/pattern_builder.h"

#include "core/pattern/node_memo.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace vivarium {

namespace {

/// Splits `leaves` into the four quadrants and rebuilds only those that get any.
NodePtr replaceLeaves(const NodePtr& node, int level, bool isRoot, std::span<PlacedLeaf> leaves)
{
    if (leaves.empty())
        return node;
    if (level == tileLevel)
        return std::move(leaves.front().leaf);
    const int bit = std::min(level - 1 - tileLevel, 63);
    // At the root this is the sign bit, which is set on the near side.
    const auto split = [&](std::span<PlacedLeaf> part, std::int64_t Point::* axis) {
        const auto far = std::ranges::partition(
            part, [&](const PlacedLeaf& placed) { return (((placed.index.*axis >> bit) & 1) != 0) == isRoot; });
        return std::array{part.first(part.size() - far.size()), part.last(far.size())};
    };
    const auto rows = split(leaves, &Point::y);
    const std::array parts{split(rows[0], &Point::x), split(rows[1], &Point::x)};
    return branchOf([&](int quadrant) {
        return replaceLeaves(childrenOf(node)[quadrant], level - 1, false, parts[quadrant >> 1][quadrant & 1]);
    });
}

} // namespace

Pattern withLeaves(const Pattern& base, std::vector<PlacedLeaf> leaves)
{
    std::uint64_t reach = 0;
    for (const PlacedLeaf& placed : leaves)
        reach |= (placed.index.x ^ (placed.index.x >> 63)) | (placed.index.y ^ (placed.index.y >> 63));
    const int level = std::max(base.level(), tileLevel + 1 + static_cast<int>(std::bit_width(reach)));
    return Pattern(replaceLeaves(base.rootAt(level), level, true, leaves));
}

PatternBuilder::PatternBuilder(Pattern base)
    : m_base(std::move(base))
{
}

void PatternBuilder::set(Point position, State state)
{
    setRun(position, 1, state);
}

void PatternBuilder::setRun(Point start, std::int64_t length, State state)
{
    const auto y = static_cast<int>(start.y & (tileSide - 1));
    for (std::int64_t x = start.x, end = start.x + length; x < end;) {
        const auto first = static_cast<int>(x & (tileSide - 1));
        const auto count = static_cast<int>(std::min<std::int64_t>(tileSide - first, end - x));
        setStates(tile({x >> tileLevel, start.y >> tileLevel}), y, columnMask(first, first + count), state);
        x += count;
    }
}

Tile& PatternBuilder::tile(Point index)
{
    const auto [entry, isNew] = m_tiles.try_emplace(index);
    if (const Node* leaf = isNew ? m_base.leafAt(index) : nullptr)
        entry->second = leaf->tile();
    return entry->second;
}

Pattern PatternBuilder::build() &&
{
    std::vector<PlacedLeaf> leaves;
    leaves.reserve(m_tiles.size());
    for (auto& [index, tile] : m_tiles)
        leaves.push_back({index, Node::leaf(std::move(tile))});
    m_tiles.clear();
    return withLeaves(m_base, std::move(leaves));
}

} // namespace vivarium
