#pragma once

// The three ways in which engines can be told a rule. Every notation is parsed into one of them.

#include "core/pattern/tile.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vivarium {

class Rule;

/// Hexagonal is Moore without NE and SW.
enum class Neighbourhood { Moore, VonNeumann, Hexagonal };

/// Whether the centre is alive next, for each 3x3 square. From the index's highest bit: NW N NE W C E SW S SE.
using NeighbourTable = std::bitset<512>;

/// Bit n is set if a cell with n live neighbours is born, or survives.
struct NeighbourCounts {
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;

    friend bool operator==(const NeighbourCounts&, const NeighbourCounts&) = default;
};

/// Life-like, isotropic, MAP and elementary rules, and Generations on top of them.
/// Only state 1 is alive and only state 0 can be born. A live cell that does not survive counts up to `states` - 1,
/// and then dies.
struct NeighbourRule {
    NeighbourTable table; ///< As written: entry 0 is set under B0.
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    int states = 2;

    /// The table that steps the stored cells on from an even or an odd generation. Under B0 the stored cells are
    /// those that differ from the background, so entry 0 is never set here.
    [[nodiscard]] NeighbourTable steppingTable(bool oddGeneration) const;

    friend bool operator==(const NeighbourRule&, const NeighbourRule&) = default;
};

/// Nothing unless the table depends only on the centre and on the number of live cells in `neighbourhood`.
[[nodiscard]] std::optional<NeighbourCounts> countsOf(const NeighbourTable& table, Neighbourhood neighbourhood);
[[nodiscard]] NeighbourTable tableOf(NeighbourCounts counts, Neighbourhood neighbourhood);

/// Larger than Life and HROT. States behave as in NeighbourRule. Birth at a count of 0 needs a finite grid, and there
/// it is taken literally.
struct RangeRule {
    enum class Shape { Square, Diamond, Circle };
    struct Interval {
        int lowest = 0;
        int highest = 0; ///< Inclusive.

        friend bool operator==(const Interval&, const Interval&) = default;
    };
    static constexpr int maxRange = 500;

    int range = 1;
    Shape shape = Shape::Square;
    bool countsCentre = false;
    int states = 2;
    std::vector<Interval> birth;
    std::vector<Interval> survival;

    /// How far the neighbourhood reaches left and right in the row `dy` from the centre.
    [[nodiscard]] int reach(int dy) const;

    friend bool operator==(const RangeRule&, const RangeRule&) = default;
};

/// Any rule of range 1, as a decision tree: .rule files and History rules. Empty surroundings stay empty.
struct RuleTree {
    int states = 2;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    /// With `corners`, branch on NW NE SW SE N W E S C; without, on N W E S C.
    bool corners = true;
    /// Start with i = root and take i = entries[i + state] for each cell. The last one is the new state.
    std::vector<std::uint32_t> entries;
    std::uint32_t root = 0;

    std::vector<std::string> stateNames;                    ///< By state; may be short, or hold empty names.
    std::vector<std::optional<std::uint32_t>> stateColours; ///< 0xRRGGBB by state; may be short.

    /// `cells` is the 3x3 square, row by row.
    [[nodiscard]] State next(const std::array<State, 9>& cells) const
    {
        std::uint32_t i = root;
        if (corners)
            i = entries[entries[entries[entries[i + cells[0]] + cells[2]] + cells[6]] + cells[8]];
        i = entries[entries[entries[entries[i + cells[1]] + cells[3]] + cells[5]] + cells[7]];
        return static_cast<State>(entries[i + cells[4]]);
    }

    friend bool operator==(const RuleTree&, const RuleTree&) = default;
};

struct TreeRule {
    std::shared_ptr<const RuleTree> tree;
    std::shared_ptr<const std::string> text; ///< Of the rule file that it came from, if any.
    std::shared_ptr<const Rule> annotated;   ///< For a History rule, the rule that its live cells follow.

    friend bool operator==(const TreeRule& a, const TreeRule& b) { return a.tree == b.tree || *a.tree == *b.tree; }
};

} // namespace vivarium
