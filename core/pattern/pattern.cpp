#include "core/pattern/pattern.h"

#include "core/pattern/node_memo.h"
#include "core/pattern/pattern_builder.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <map>
#include <tuple>
#include <utility>

namespace vivarium {

namespace {

/// The level of the square that 64-bit coordinates cover.
constexpr int reachableLevel = 61;

NodePtr centreOf(const NodePtr& node)
{
    return branchOf([&](int quadrant) { return childrenOf(childrenOf(node)[quadrant])[3 - quadrant]; });
}

NodePtr padded(const NodePtr& node)
{
    return branchOf([&](int quadrant) {
        Quadrants children;
        children[3 - quadrant] = childrenOf(node)[quadrant];
        return Node::branch(std::move(children));
    });
}

bool hasOnlyCentre(const Node& node)
{
    for (int outer = 0; outer < 4; ++outer) {
        for (int inner = 0; inner < 4; ++inner) {
            if (inner != 3 - outer && childrenOf(node.children()[outer])[inner])
                return false;
        }
    }
    return true;
}

bool visitLeaves(const NodePtr& node, Point corner, const Rect& area,
                 const std::function<bool(Point, const Node&)>& visit)
{
    if (!node)
        return true;
    const std::int64_t side = std::int64_t{1} << node->level();
    if (area.intersected({corner.x, corner.y, side, side}).isEmpty())
        return true;
    if (node->isLeaf())
        return visit(corner, *node);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Point offset{(quadrant & 1) * (side / 2), (quadrant >> 1) * (side / 2)};
        if (!visitLeaves(node->children()[quadrant], corner + offset, area, visit))
            return false;
    }
    return true;
}

/// Builds a filled rectangle. Each level has at most nine different nodes: corners, edges and the inside.
class RectangleMaker {
public:
    explicit RectangleMaker(State state)
        : m_state(state)
    {
    }

    /// The edges are measured from the node's top left corner.
    NodePtr make(int level, BigInt left, BigInt top, BigInt right, BigInt bottom)
    {
        const BigInt side = powerOfTwo(level);
        for (BigInt* edge : {&left, &top, &right, &bottom})
            *edge = std::clamp(*edge, BigInt(0), side);
        if (left >= right || top >= bottom)
            return nullptr;
        NodePtr& node = m_made[{level, left, top, right, bottom}];
        if (node)
            return node;
        if (level == tileLevel) {
            const std::uint64_t columns = columnMask(static_cast<int>(left.get_si()), static_cast<int>(right.get_si()));
            Tile tile;
            for (auto y = static_cast<int>(top.get_si()); y < bottom; ++y)
                setStates(tile, y, columns, m_state);
            return node = Node::leaf(std::move(tile));
        }
        return node = branchOf([&](int quadrant) {
                   const BigInt dx = (side / 2) * (quadrant & 1);
                   const BigInt dy = (side / 2) * (quadrant >> 1);
                   return make(level - 1, left - dx, top - dy, right - dx, bottom - dy);
               });
    }

private:
    State m_state;
    std::map<std::tuple<int, BigInt, BigInt, BigInt, BigInt>, NodePtr> m_made;
};

} // namespace

Pattern::Pattern(NodePtr root)
    : m_root(std::move(root))
{
    assert(!m_root || !m_root->isLeaf());
    while (level() > tileLevel + 1 && hasOnlyCentre(*m_root))
        m_root = centreOf(m_root);
}

Pattern Pattern::fromCells(std::span<const Cell> cells)
{
    return Pattern().withCells(cells);
}

Pattern Pattern::filled(const BigRect& area, State state)
{
    const BigInt right = area.x + area.width;
    const BigInt bottom = area.y + area.height;
    const int level = 1 + std::max({tileLevel, bitWidth(area.x), bitWidth(area.y), bitWidth(right), bitWidth(bottom)});
    const BigInt half = powerOfTwo(level - 1);
    return Pattern(RectangleMaker(state).make(level, area.x + half, area.y + half, right + half, bottom + half));
}

Pattern Pattern::filled(const Rect& area, State state)
{
    return filled(toBigRect(area), state);
}

int Pattern::level() const
{
    return m_root ? m_root->level() : tileLevel + 1;
}

NodePtr Pattern::rootAt(int level) const
{
    assert(level > tileLevel);
    NodePtr node = m_root;
    while (node && node->level() != level)
        node = node->level() < level ? padded(node) : centreOf(node);
    return node;
}

State Pattern::at(Point position) const
{
    const Node* leaf = leafAt({position.x >> tileLevel, position.y >> tileLevel});
    if (leaf == nullptr)
        return 0;
    return stateAt(leaf->tile(), static_cast<int>(position.x & (tileSide - 1)),
                   static_cast<int>(position.y & (tileSide - 1)));
}

const Node* Pattern::leafAt(Point index) const
{
    // Below the root, the path is the index's two's complement bits, sign-extended as far as need be.
    const auto bit = [](std::int64_t value, int number) { return static_cast<int>(value >> std::min(number, 63)) & 1; };
    const int signBit = std::min(level() - 1 - tileLevel, 63);
    if (!m_root || index.x >> signBit != index.x >> 63 || index.y >> signBit != index.y >> 63)
        return nullptr;
    const Node* node = m_root->children()[(index.y < 0 ? 0 : 2) + (index.x < 0 ? 0 : 1)].get();
    while (node != nullptr && !node->isLeaf()) {
        const int number = node->level() - 1 - tileLevel;
        node = node->children()[(2 * bit(index.y, number)) + bit(index.x, number)].get();
    }
    return node;
}

bool Pattern::forEachLeaf(const Rect& area, const std::function<bool(Point, const Node&)>& visit) const
{
    const int top = std::min(level(), reachableLevel);
    const std::int64_t half = std::int64_t{1} << (top - 1);
    return visitLeaves(rootAt(top), {-half, -half}, area, visit);
}

std::vector<Cell> Pattern::cells(const Rect& area) const
{
    std::vector<Cell> found;
    forEachLeaf(area, [&](Point corner, const Node& leaf) {
        const Rect part = area.intersected({corner.x, corner.y, tileSide, tileSide}).translated(Point{} - corner);
        const std::uint64_t columns = columnMask(static_cast<int>(part.x), static_cast<int>(part.right()));
        const Plane set = occupied(leaf.tile());
        for (auto y = static_cast<int>(part.y); y < part.bottom(); ++y) {
            for (std::uint64_t row = set[y] & columns; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                found.push_back({corner + Point{x, y}, stateAt(leaf.tile(), x, y)});
            }
        }
        return true;
    });
    std::ranges::sort(found, {}, [](const Cell& cell) { return std::pair(cell.position.y, cell.position.x); });
    return found;
}

Pattern Pattern::withCells(std::span<const Cell> cells) const
{
    PatternBuilder builder(*this);
    for (const Cell& cell : cells)
        builder.set(cell.position, cell.state);
    return std::move(builder).build();
}

} // namespace vivarium
