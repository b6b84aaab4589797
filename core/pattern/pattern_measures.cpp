// The members of Pattern that measure or compare whole trees.

#include "core/pattern/node_memo.h"
#include "core/pattern/pattern.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace vivarium {

namespace {

BigInt countCells(const NodePtr& node, NodeMemo<1, BigInt>& memo)
{
    if (!node || node->population() != Node::uncounted)
        return toBigUnsigned(node ? node->population() : 0);
    return memo.get({node.get()}, [&] {
        BigInt sum;
        for (const NodePtr& child : node->children())
            sum += countCells(child, memo);
        return sum;
    });
}

BigInt countLeaves(const NodePtr& node, NodeMemo<1, BigInt>& memo)
{
    if (!node || node->isLeaf())
        return node ? 1 : 0;
    return memo.get({node.get()}, [&] {
        BigInt sum;
        for (const NodePtr& child : node->children())
            sum += countLeaves(child, memo);
        return sum;
    });
}

enum class QuadrantAxis { X = 1, Y = 2 }; // The bit of a quadrant's index.

/// Bit n is set if column (or row) n of the leaf holds a cell.
std::uint64_t usedLines(const Node& leaf, QuadrantAxis axis)
{
    const Plane set = occupied(leaf.tile());
    std::uint64_t lines = 0;
    for (int y = 0; y < tileSide; ++y)
        lines |= axis == QuadrantAxis::X ? set[y] : std::uint64_t{set[y] != 0 ? 1U : 0U} << y;
    return lines;
}

/// The distance from one side of the root to its nearest cell. Level by level, only the nodes in the strip nearest to
/// that side are kept.
BigInt margin(const Node& root, QuadrantAxis axis, bool fromFarSide)
{
    BigInt distance;
    std::vector<const Node*> strip{&root};
    while (!strip.front()->isLeaf()) {
        std::array<std::vector<const Node*>, 2> halves;
        for (const Node* node : strip) {
            for (int quadrant = 0; quadrant < 4; ++quadrant) {
                const bool isNear = ((quadrant & static_cast<int>(axis)) != 0) == fromFarSide;
                if (const NodePtr& child = node->children()[quadrant])
                    halves[isNear ? 0 : 1].push_back(child.get());
            }
        }
        if (halves[0].empty())
            distance += powerOfTwo(strip.front()->level() - 1);
        strip = std::move(halves[halves[0].empty() ? 1 : 0]);
        std::ranges::sort(strip);
        strip.erase(std::ranges::unique(strip).begin(), strip.end());
    }
    std::uint64_t lines = 0;
    for (const Node* leaf : strip)
        lines |= usedLines(*leaf, axis);
    return distance + (fromFarSide ? std::countl_zero(lines) : std::countr_zero(lines));
}

int highestInTile(const Tile& tile)
{
    // From the top plane down, keep the cells that have the bit, if any do.
    Plane candidates = occupied(tile);
    int state = 0;
    for (auto p = static_cast<int>(tile.size()) - 1; p >= 0; --p) {
        Plane narrowed = candidates;
        for (int y = 0; y < tileSide; ++y)
            narrowed[y] &= tile[p][y];
        if (narrowed != Plane{}) {
            candidates = narrowed;
            state |= 1 << p;
        }
    }
    return state;
}

int highestIn(const NodePtr& node, NodeMemo<1, int>& memo)
{
    if (!node || node->planeCount() == 1)
        return node ? 1 : 0;
    return memo.get({node.get()}, [&] {
        int highest = node->isLeaf() ? highestInTile(node->tile()) : 0;
        for (const NodePtr& child : node->children())
            highest = std::max(highest, highestIn(child, memo));
        return highest;
    });
}

bool haveSameCells(const NodePtr& a, const NodePtr& b, NodeMemo<2, bool>& memo)
{
    if (a == b)
        return true;
    if (!a || !b || a->population() != b->population())
        return false;
    if (a->isLeaf())
        return a->tile() == b->tile();
    return memo.get({a.get(), b.get()}, [&] {
        return std::ranges::equal(a->children(), b->children(),
                                  [&](const NodePtr& x, const NodePtr& y) { return haveSameCells(x, y, memo); });
    });
}

std::size_t unsharedBytes(const NodePtr& node, const NodePtr& other, std::unordered_set<const Node*>& counted)
{
    if (!node || node == other || !counted.insert(node.get()).second)
        return 0;
    std::size_t bytes = node->ownBytes();
    for (int quadrant = 0; quadrant < 4; ++quadrant)
        bytes += unsharedBytes(node->children()[quadrant], childrenOf(other)[quadrant], counted);
    return bytes;
}

} // namespace

BigInt Pattern::population() const
{
    NodeMemo<1, BigInt> memo;
    return countCells(m_root, memo);
}

BigInt Pattern::leafCount() const
{
    NodeMemo<1, BigInt> memo;
    return countLeaves(m_root, memo);
}

std::optional<BigRect> Pattern::bounds() const
{
    if (!m_root)
        return std::nullopt;
    const BigInt side = powerOfTwo(level());
    const BigInt left = margin(*m_root, QuadrantAxis::X, false);
    const BigInt top = margin(*m_root, QuadrantAxis::Y, false);
    return BigRect{left - (side / 2), top - (side / 2), side - left - margin(*m_root, QuadrantAxis::X, true),
                   side - top - margin(*m_root, QuadrantAxis::Y, true)};
}

State Pattern::highestState() const
{
    NodeMemo<1, int> memo;
    return static_cast<State>(highestIn(m_root, memo));
}

std::size_t Pattern::bytesBeyond(const Pattern& other) const
{
    std::unordered_set<const Node*> counted;
    return unsharedBytes(m_root, other.rootAt(level()), counted);
}

bool operator==(const Pattern& a, const Pattern& b)
{
    NodeMemo<2, bool> memo;
    return a.level() == b.level() && haveSameCells(a.m_root, b.m_root, memo);
}

} // namespace vivarium
