#include "core/engines/hashlife/cells.h"

#include <algorithm>
#include <bit>

namespace vivarium::hashlife {
namespace {

/// A root of this level covers all 64-bit coordinates.
constexpr int widestLevel = 62;

using CellList = std::span<const Cell*>;

/// The bits of a coordinate, in two's complement, are the way down the tree. Only at the root are the halves swapped.
NodeId setCells(NodeStore& store, Square square, CellList cells, bool isRoot)
{
    if (cells.empty())
        return square.id;
    const LeafFormat& format = store.format();
    if (square.level == format.level()) {
        LeafFormat::Words words;
        std::copy_n(store.leaf(square.id), format.words(), words.begin());
        const int mask = format.side() - 1;
        std::ranges::sort(cells); // Back into the order in which they were given.
        for (const Cell* cell : cells) {
            const auto [x, y] = cell->position;
            format.setState(words.data(), static_cast<int>(x & mask), static_cast<int>(y & mask), cell->state);
        }
        return store.makeLeaf(words);
    }

    const int bit = std::min(square.level - 1, 63);
    const auto halve = [&](CellList part, std::int64_t Point::* axis) {
        const CellList second = std::ranges::partition(
            part, [&](const Cell* cell) { return (((cell->position.*axis >> bit) & 1) != 0) == isRoot; });
        return std::array{part.first(part.size() - second.size()), second};
    };
    Quad children = store.children(square);
    NodeId* child = children.data();
    for (const CellList row : halve(cells, &Point::y)) {
        for (const CellList quarter : halve(row, &Point::x)) {
            *child = setCells(store, {square.level - 1, *child}, quarter, false);
            ++child;
        }
    }
    return store.join(square.level, children);
}

struct CellLister {
    const NodeStore& store;
    Rect area;
    std::size_t limit;
    std::vector<Cell>& cells;

    void visitQuad(int level, const Quad& quad, Point corner) const
    {
        const std::int64_t side = std::int64_t{1} << level;
        for (int i = 0; i < 4; ++i) {
            const Rect square{corner.x + (i % 2 * side), corner.y + (i / 2 * side), side, side};
            if (quad[i] == 0 || cells.size() >= limit || square.intersected(area).isEmpty())
                continue;
            if (level == store.leafLevel())
                visitLeaf(store.leaf(quad[i]), square);
            else
                visitQuad(level - 1, store.children({level, quad[i]}), square.topLeft());
        }
    }

    void visitLeaf(const std::uint32_t* leaf, const Rect& square) const
    {
        const Rect part = square.intersected(area).translated(Point{} - square.topLeft());
        for (auto y = static_cast<int>(part.y); y < part.bottom(); ++y) {
            for (auto x = static_cast<int>(part.x); x < part.right(); ++x) {
                if (const State state = store.format().stateAt(leaf, x, y); state != 0)
                    cells.push_back({square.topLeft() + Point{x, y}, state});
            }
        }
    }
};

} // namespace

Square withCells(NodeStore& store, Square root, std::span<const Cell> cells)
{
    std::uint64_t reach = 0;
    std::vector<const Cell*> list;
    for (const Cell& cell : cells) {
        const auto [x, y] = cell.position;
        reach |= std::max(x, ~x) | std::max(y, ~y);
        list.push_back(&cell);
    }
    root = store.padded(root, static_cast<int>(std::bit_width(reach)) + 1);
    root.id = setCells(store, root, list, true);
    return store.trimmed(root);
}

void listCells(const NodeStore& store, Square root, const Rect& area, std::size_t limit, std::vector<Cell>& cells)
{
    Quad quad = store.children(root);
    int level = root.level - 1;
    for (; level >= widestLevel; --level)
        quad = store.inner(level, quad);
    const std::int64_t half = std::int64_t{1} << level;
    CellLister{store, area, limit, cells}.visitQuad(level, quad, {-half, -half});
}

} // namespace vivarium::hashlife
