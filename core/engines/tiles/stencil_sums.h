#pragma once

// A shape's weights change little from one row to the next. So the cells are first summed down each column, and the
// total is then taken from those sums with the differences of the weights, most of which are 0. A hexagon costs in line
// with its rim and not its area. A checkerboard is summed down every second row, and a Gaussian twice over.

#include "core/rules/range_rule.h"

#include <vector>

namespace vivarium::tiles {

struct StencilSums {
    struct Place {
        int dx = 0;
        int dy = 0;
    };
    /// The sums at these places count `weight` times.
    struct Term {
        int weight = 0;
        std::vector<Place> places;
    };

    /// For each pass, how many rows up the sum lies that a cell adds to itself.
    std::vector<int> passes;
    /// For even cells, and on triangles for odd ones too. They reach up to `extraRows` above the shape.
    std::vector<std::vector<Term>> terms;

    static constexpr int extraRows = 2;

    /// The cheapest way to add up the rule's weights.
    [[nodiscard]] static StencilSums of(const RangeRule& rule);
    [[nodiscard]] std::size_t placeCount() const;
};

} // namespace vivarium::tiles
