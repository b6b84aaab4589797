#include "core/pattern/transform.h"

#include "core/pattern/node_memo.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace vivarium {

namespace {

/// Cuts a square out of a 2x2 block of squares of its size. Each of its quarters is then cut from a 2x2 block of the
/// block's sixteen children, at an offset that is the same throughout a level, so results can be shared.
class Shifter {
public:
    explicit Shifter(BigPoint offset)
        : m_offset(std::move(offset))
        , m_alignedLevel(std::min(mpz_scan1(m_offset.x.get_mpz_t(), 0), mpz_scan1(m_offset.y.get_mpz_t(), 0)))
    {
    }

    NodePtr cut(const Quadrants& block, int level)
    {
        if (std::cmp_less_equal(level, m_alignedLevel) || block == Quadrants{})
            return block[0];
        return m_memo.get({block[0].get(), block[1].get(), block[2].get(), block[3].get()},
                          [&] { return level == tileLevel ? cutLeaf(block) : cutBranch(block, level); });
    }

private:
    NodePtr cutBranch(const Quadrants& block, int level)
    {
        const int firstX = mpz_tstbit(m_offset.x.get_mpz_t(), level - 1);
        const int firstY = mpz_tstbit(m_offset.y.get_mpz_t(), level - 1);
        const auto child = [&](int x, int y) { return childrenOf(block[(y & 2) + (x >> 1)])[(2 * (y & 1)) + (x & 1)]; };
        return branchOf([&](int quadrant) {
            const int x = firstX + (quadrant & 1);
            const int y = firstY + (quadrant >> 1);
            return cut({child(x, y), child(x + 1, y), child(x, y + 1), child(x + 1, y + 1)}, level - 1);
        });
    }

    NodePtr cutLeaf(const Quadrants& block) const
    {
        const auto dx = static_cast<int>(mpz_fdiv_ui(m_offset.x.get_mpz_t(), tileSide));
        const auto dy = static_cast<int>(mpz_fdiv_ui(m_offset.y.get_mpz_t(), tileSide));
        Tile tile;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const bool isEast = (quadrant & 1) != 0;
            if (!block[quadrant] || (isEast && dx == 0))
                continue;
            const Tile& source = block[quadrant]->tile();
            tile.resize(std::max(tile.size(), source.size()));
            const int top = ((quadrant >> 1) * tileSide) - dy;
            for (std::size_t p = 0; p < source.size(); ++p) {
                for (int y = std::max(top, 0); y < std::min(top + tileSide, tileSide); ++y)
                    tile[p][y] |= isEast ? source[p][y - top] << (tileSide - dx) : source[p][y - top] >> dx;
            }
        }
        return Node::leaf(std::move(tile));
    }

    BigPoint m_offset;
    mp_bitcnt_t m_alignedLevel;
    NodeMemo<4> m_memo;
};

/// Rebuilds a tree with `changeTile` applied to each distinct leaf and the quadrants moved by `orientation`.
NodePtr rebuilt(const NodePtr& node, Orientation orientation, const std::function<Tile(const Tile&)>& changeTile,
                NodeMemo<1>& memo)
{
    if (!node)
        return nullptr;
    return memo.get({node.get()}, [&] {
        if (node->isLeaf())
            return Node::leaf(changeTile(node->tile()));
        Quadrants children;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const Point to = orientation.map(Point{(quadrant & 1) - 1, (quadrant >> 1) - 1});
            children[(2 * (to.y + 1)) + to.x + 1] = rebuilt(node->children()[quadrant], orientation, changeTile, memo);
        }
        return Node::branch(std::move(children));
    });
}

Pattern rebuilt(const Pattern& pattern, Orientation orientation, const std::function<Tile(const Tile&)>& changeTile)
{
    NodeMemo<1> memo;
    return Pattern(rebuilt(pattern.root(), orientation, changeTile, memo));
}

} // namespace

Pattern translated(const Pattern& pattern, const BigPoint& by)
{
    if (pattern.isEmpty() || by == BigPoint{})
        return pattern;
    const int level = 2 + std::max({pattern.level() - 1, bitWidth(by.x), bitWidth(by.y)});
    const BigInt half = powerOfTwo(level - 1);
    const NodePtr around = pattern.rootAt(level + 1);
    return Pattern(Shifter({half - by.x, half - by.y}).cut(around->children(), level));
}

Pattern translated(const Pattern& pattern, Point by)
{
    return translated(pattern, toBig(by));
}

std::array<Orientation, 8> Orientation::all()
{
    std::array<Orientation, 8> orientations;
    for (int i = 0; i < 8; ++i)
        orientations[i] = {(i & 4) != 0, (i & 1) != 0, (i & 2) != 0};
    return orientations;
}

Point Orientation::map(Point cell) const
{
    if (swapAxes)
        std::swap(cell.x, cell.y);
    return {flipX ? -1 - cell.x : cell.x, flipY ? -1 - cell.y : cell.y};
}

Rect Orientation::map(const Rect& area) const
{
    return area.isEmpty() ? Rect{}
                          : Rect::spanning(map(area.topLeft()), map(Point{area.right() - 1, area.bottom() - 1}));
}

Pattern oriented(const Pattern& pattern, Orientation orientation)
{
    if (orientation == Orientation{})
        return pattern;
    return rebuilt(pattern, orientation, [&](Tile tile) {
        for (Plane& plane : tile) {
            if (orientation.swapAxes)
                transpose(plane);
            if (orientation.flipX)
                std::ranges::transform(plane, plane.begin(), reverseBits);
            if (orientation.flipY)
                std::ranges::reverse(plane);
        }
        return tile;
    });
}

Pattern withStatesMapped(const Pattern& pattern, const StateMap& map)
{
    return rebuilt(pattern, {}, [&](const Tile& tile) {
        Tile mapped;
        const Plane set = occupied(tile);
        for (int y = 0; y < tileSide; ++y) {
            // One pass for each state that the row holds.
            for (std::uint64_t rest = set[y]; rest != 0;) {
                const State state = stateAt(tile, std::countr_zero(rest), y);
                std::uint64_t alike = rest;
                for (std::size_t p = 0; p < tile.size(); ++p)
                    alike &= ((state >> p) & 1) != 0 ? tile[p][y] : ~tile[p][y];
                setStates(mapped, y, alike, map[state]);
                rest &= ~alike;
            }
        }
        return mapped;
    });
}

Pattern recoloured(const Pattern& pattern, State state)
{
    return rebuilt(pattern, {}, [&](const Tile& tile) {
        const Plane set = occupied(tile);
        Tile painted(std::bit_width(state));
        for (std::size_t p = 0; p < painted.size(); ++p) {
            if (((state >> p) & 1) != 0)
                painted[p] = set;
        }
        return painted;
    });
}

} // namespace vivarium
