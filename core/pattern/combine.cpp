#include "core/pattern/combine.h"

#include "core/pattern/node_memo.h"

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

Tile differenceOf(const Tile& a, const Tile& b)
{
    Tile differing = a;
    differing.resize(std::max(a.size(), b.size()));
    for (std::size_t p = 0; p < b.size(); ++p) {
        for (int y = 0; y < tileSide; ++y)
            differing[p][y] ^= b[p][y];
    }
    return {occupied(differing)};
}

Tile blended(const Tile& lower, const Tile& upper, Blend blend)
{
    if (blend == Blend::Difference)
        return differenceOf(lower, upper);
    const Plane lowerSet = occupied(lower);
    const Plane upperSet = occupied(upper);
    Tile tile = lower;
    for (Plane& plane : tile) {
        for (int y = 0; y < tileSide; ++y)
            plane[y] &= blend == Blend::KeepInside ? upperSet[y] : ~upperSet[y];
    }
    if (blend == Blend::Over || blend == Blend::Xor) {
        tile.resize(std::max(lower.size(), upper.size()));
        for (std::size_t p = 0; p < upper.size(); ++p) {
            for (int y = 0; y < tileSide; ++y)
                tile[p][y] |= blend == Blend::Xor ? upper[p][y] & ~lowerSet[y] : upper[p][y];
        }
    }
    return tile;
}

class Blender {
public:
    explicit Blender(Blend blend)
        : m_blend(blend)
    {
    }

    NodePtr blend(const NodePtr& lower, const NodePtr& upper)
    {
        if (lower == upper)
            return m_blend == Blend::Over || m_blend == Blend::KeepInside ? lower : nullptr;
        if (m_blend != Blend::Difference && !upper)
            return m_blend == Blend::KeepInside ? nullptr : lower;
        if (m_blend != Blend::Difference && !lower)
            return m_blend == Blend::Over || m_blend == Blend::Xor ? upper : nullptr;
        return m_memo.get({lower.get(), upper.get()}, [&] {
            return (lower ? lower : upper)->isLeaf() ? blendLeaves(lower, upper) : blendBranches(lower, upper);
        });
    }

private:
    NodePtr blendLeaves(const NodePtr& lower, const NodePtr& upper) const
    {
        const Tile empty;
        const NodePtr leaf = Node::leaf(blended(lower ? lower->tile() : empty, upper ? upper->tile() : empty, m_blend));
        return leaf && lower && leaf->tile() == lower->tile() ? lower : leaf;
    }

    NodePtr blendBranches(const NodePtr& lower, const NodePtr& upper)
    {
        Quadrants children;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            children[quadrant] = blend(childrenOf(lower)[quadrant], childrenOf(upper)[quadrant]);
        return children == childrenOf(lower) ? lower : Node::branch(std::move(children));
    }

    Blend m_blend;
    NodeMemo<2> m_memo;
};

} // namespace

Pattern combined(const Pattern& lower, const Pattern& upper, Blend blend)
{
    const int level = std::max(lower.level(), upper.level());
    return Pattern(Blender(blend).blend(lower.rootAt(level), upper.rootAt(level)));
}

Pattern cropped(const Pattern& pattern, const Rect& area)
{
    return combined(pattern, Pattern::filled(area), Blend::KeepInside);
}

Pattern erased(const Pattern& pattern, const Rect& area)
{
    return combined(pattern, Pattern::filled(area), Blend::KeepOutside);
}

} // namespace vivarium
