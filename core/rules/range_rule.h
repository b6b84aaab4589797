#pragma once

#include "core/pattern/tile.h"
#include "core/rules/tiling.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace vivarium {

/// Larger than Life, HROT and the triangular rules: each cell adds up the weights of the live cells in a shape.
/// Only state 1 is alive and only state 0 can be born. A live cell that does not survive counts up to `states` - 1,
/// and then dies.
struct RangeRule {
    enum class Shape {
        Square,
        Diamond,
        Circle,
        Euclidean,
        Cross,
        Saltire,
        Star,
        Hash,
        Checkerboard,
        AlignedCheckerboard,
        Hexagon,
        Asterisk,
        Tripod,
        Triangle,
        Gaussian,
        Custom,
        Weighted
    };
    struct Interval {
        int lowest = 0;
        int highest = 0; ///< Inclusive.

        friend bool operator==(const Interval&, const Interval&) = default;
    };
    struct Lists {
        std::vector<Interval> birth;
        std::vector<Interval> survival;

        friend bool operator==(const Lists&, const Lists&) = default;
    };
    static constexpr int maxRange = 500;
    static constexpr int maxWeight = 127;
    [[nodiscard]] static int maxRangeOf(Shape shape);

    int range = 1;
    Shape shape = Shape::Square;
    bool countsCentre = false; ///< Whether a live cell adds 1 for itself, besides any weight that it has.
    int states = 2;
    std::vector<Interval> birth;
    std::vector<Interval> survival;
    std::optional<Lists> odd; ///< What an alternating rule uses from an odd generation.

    // For Custom and Weighted.
    std::vector<std::int8_t> weights;       ///< The whole square, row by row.
    std::vector<std::uint8_t> stateWeights; ///< By state. Without them, state 1 weighs 1 and the others nothing.
    Tiling weightsTiling = Tiling::Square;

    [[nodiscard]] bool hasOwnWeights() const { return shape == Shape::Custom || shape == Shape::Weighted; }
    [[nodiscard]] Tiling tiling() const;
    /// How many columns it reaches left and right. It reaches `range` rows.
    [[nodiscard]] int columns() const { return shape == Shape::Triangle ? 2 * range : range; }
    /// What the cell at that offset weighs for an even cell. For an odd triangle the shape is upside down.
    [[nodiscard]] int weight(int dx, int dy) const;
    [[nodiscard]] int stateWeight(int state) const;
    /// The least and the most that the weights can add up to.
    [[nodiscard]] Interval totals() const;

    /// Whether each row is one unweighted run around the middle, and no longer than the row nearer the centre.
    [[nodiscard]] bool hasCentredRows() const { return shape <= Shape::Euclidean; }
    /// How far such a row reaches left and right.
    [[nodiscard]] int reach(int dy) const;

    [[nodiscard]] bool isBornAtZero() const;
    /// The totals that step the stored cells on from an even or an odd generation, `countsCentre` allowed for. Under B0
    /// with two states the stored cells are those that differ from the background. With more, B0 is taken literally.
    [[nodiscard]] Lists steppingLists(bool oddGeneration) const;

    friend bool operator==(const RangeRule&, const RangeRule&) = default;
};

[[nodiscard]] bool holds(const std::vector<RangeRule::Interval>& intervals, int total);
/// Sorted, and joined where they touch.
[[nodiscard]] std::vector<RangeRule::Interval> mergedIntervals(std::vector<RangeRule::Interval> intervals);
/// Each count plus `by`, as far as that lies within `limits`.
[[nodiscard]] std::vector<RangeRule::Interval> movedIntervals(const std::vector<RangeRule::Interval>& intervals, int by,
                                                              RangeRule::Interval limits);

} // namespace vivarium
