#pragma once

#include "core/base/geometry.h"
#include "core/pattern/node.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace vivarium {

struct Cell {
    Point position;
    State state = 1;

    friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// The cells of the whole plane, as a quadtree of shared nodes. Immutable, free to copy and safe to share between
/// threads. Operations cost in line with the distinct nodes that they meet, not with the number of cells.
class Pattern {
public:
    /// The deepest tree that readers and engines may make. It bounds recursion.
    static constexpr int maxLevel = 1000;

    Pattern() = default;
    /// A root of level k covers -2^(k-1) to 2^(k-1)-1 on both axes. It must be null or a branch.
    explicit Pattern(NodePtr root);

    [[nodiscard]] static Pattern fromCells(std::span<const Cell> cells);
    [[nodiscard]] static Pattern filled(const BigRect& area, State state = 1);
    [[nodiscard]] static Pattern filled(const Rect& area, State state = 1);

    /// The smallest root that holds every cell; null if there are none.
    [[nodiscard]] const NodePtr& root() const { return m_root; }
    /// The root's level; always above `tileLevel`.
    [[nodiscard]] int level() const;
    /// The square of that level around the origin: padded if larger than the root, cut out if smaller.
    [[nodiscard]] NodePtr rootAt(int level) const;

    [[nodiscard]] bool isEmpty() const { return !m_root; }
    /// The number of cells that are not in state 0.
    [[nodiscard]] BigInt population() const;
    [[nodiscard]] std::optional<BigRect> bounds() const;
    [[nodiscard]] State highestState() const;

    [[nodiscard]] State at(Point position) const;
    /// The leaf whose top left cell is 64 times `index`, or null.
    [[nodiscard]] const Node* leafAt(Point index) const;
    /// Visits each leaf that touches `area`, with its top left cell, until `visit` returns false.
    /// Returns whether it got through them all.
    bool forEachLeaf(const Rect& area, const std::function<bool(Point, const Node&)>& visit) const;
    /// How many leaves `forEachLeaf` would visit on the whole plane, counted without visiting them.
    [[nodiscard]] BigInt leafCount() const;
    /// The cells in `area` that are not in state 0, row by row.
    [[nodiscard]] std::vector<Cell> cells(const Rect& area = Rect::everything()) const;

    /// Where a position comes twice, the later one wins.
    [[nodiscard]] Pattern withCells(std::span<const Cell> cells) const;

    /// The memory that this pattern adds when `other` is kept anyway.
    [[nodiscard]] std::size_t bytesBeyond(const Pattern& other) const;

    friend bool operator==(const Pattern& a, const Pattern& b);

private:
    NodePtr m_root;
};

} // namespace vivarium
