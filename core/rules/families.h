#pragma once

// The four ways in which engines can be told a rule. Every notation is parsed into one of them.

#include "core/pattern/tile.h"
#include "core/rules/range_rule.h"
#include "core/rules/state_icons.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vivarium {

class Rule;
class TableMatcher;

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
    std::optional<NeighbourTable> oddTable; ///< What an alternating rule uses from an odd generation.

    /// The table that steps the stored cells on from an even or an odd generation. Under B0 the stored cells are
    /// those that differ from the background, so entry 0 is never set here.
    [[nodiscard]] NeighbourTable steppingTable(bool oddGeneration) const;

    friend bool operator==(const NeighbourRule&, const NeighbourRule&) = default;
};

/// Nothing unless the table depends only on the centre and on the number of live cells in `neighbourhood`.
[[nodiscard]] std::optional<NeighbourCounts> countsOf(const NeighbourTable& table, Neighbourhood neighbourhood);
[[nodiscard]] NeighbourTable tableOf(NeighbourCounts counts, Neighbourhood neighbourhood);

/// Margolus rules. The plane is cut into blocks of 2x2 cells, which start at even coordinates in even generations and
/// at odd ones in odd generations. Each block is replaced as a whole.
struct BlockRule {
    /// The new block for each block. Cells are worth 1 top left, 2 top right, 4 bottom left and 8 bottom right.
    using Table = std::array<std::uint8_t, 16>;
    static constexpr std::uint8_t full = 15;

    Table table{}; ///< As written: entry 0 is 0, or `full` if the background comes alive.
    std::optional<Table> oddTable;

    /// As in NeighbourRule.
    [[nodiscard]] Table steppingTable(bool oddGeneration) const;

    friend bool operator==(const BlockRule&, const BlockRule&) = default;
};

/// Any rule of range 1, as a decision tree: .rule files, History and its kin, and von Neumann's rules.
/// Empty surroundings stay empty.
struct RuleTree {
    int states = 2;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    /// With `corners`, branch on NW NE SW SE N W E S C; without, on N W E S C.
    bool corners = true;
    /// Start with i = root and take i = entries[i + state] for each cell. The last one is the new state.
    std::vector<std::uint32_t> entries;
    std::uint32_t root = 0;
    /// Takes the place of `entries` for a table that is too large to compile.
    std::shared_ptr<const TableMatcher> matcher;

    std::vector<std::string> stateNames;                    ///< By state; may be short, or hold empty names.
    std::vector<std::optional<std::uint32_t>> stateColours; ///< 0xRRGGBB by state; may be short.
    StateIcons icons;

    /// `cells` is the 3x3 square, row by row.
    [[nodiscard]] State next(const std::array<State, 9>& cells) const;

    friend bool operator==(const RuleTree& a, const RuleTree& b);
};

/// Extra states on top of a rule with two.
enum class Annotation { None, History, Super, Investigator };

struct TreeRule {
    std::shared_ptr<const RuleTree> tree;
    std::shared_ptr<const std::string> text; ///< Of the rule file that it came from, if any.
    Annotation annotation = Annotation::None;
    std::shared_ptr<const Rule> base; ///< What the annotation was added to.
    bool growsDownwards = false;      ///< As `Rule::growsDownwards`, which is too costly to work out from a tree.

    friend bool operator==(const TreeRule& a, const TreeRule& b) { return a.tree == b.tree || *a.tree == *b.tree; }
};

} // namespace vivarium
