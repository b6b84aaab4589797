#pragma once

#include "core/rules/families.h"
#include "core/rules/tiling.h"
#include "core/rules/topology.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace vivarium {

/// What becomes of each cell, and on what grid. `parseRule` makes these from text.
class Rule {
public:
    using Family = std::variant<NeighbourRule, RangeRule, BlockRule, TreeRule>;

    /// Life on the unbounded plane.
    Rule();
    /// `name` is the family's canonical spelling, without a grid.
    Rule(std::string name, Family family, Topology topology = {});

    [[nodiscard]] const Family& family() const { return m_family; }
    /// Calls the one of `handlers` that takes this rule's family. Give one for each, so that a new family fails to
    /// compile wherever it has yet to be thought about.
    template <typename... Handlers>
    decltype(auto) visit(Handlers... handlers) const
    {
        struct Overloads : Handlers... {
            using Handlers::operator()...;
        };
        return std::visit(Overloads{std::move(handlers)...}, m_family);
    }
    [[nodiscard]] const Topology& topology() const { return m_topology; }
    [[nodiscard]] Rule withTopology(const Topology& topology) const { return {m_name, m_family, topology}; }
    /// The unbounded plane on which the grid's cells behave as they do here. Its triangles may point the other way from
    /// what its `text` says, so it is for trying things out and not for keeping.
    [[nodiscard]] Rule withoutEdges() const;

    /// As in `B3/S23`.
    [[nodiscard]] const std::string& name() const { return m_name; }
    /// As in `B3/S23:T30,20`: what files hold.
    [[nodiscard]] std::string text() const;

    /// The text of the rule file that defines it. Empty where the name says it all.
    [[nodiscard]] std::string_view table() const;
    /// For History, Super and Investigator, the rule that they add states to, on the plane. Otherwise null.
    [[nodiscard]] const Rule* base() const;
    /// The same for History and Super alone, whose odd states are alive and whose even ones are notes.
    [[nodiscard]] const Rule* annotated() const;

    [[nodiscard]] int stateCount() const;
    /// False for empty space, for the dying states of Generations, and for trails, dead marks, labels and walls.
    [[nodiscard]] bool isAlive(State state) const;
    /// Whether state 1 lives and the higher ones are stages of dying. In a table each state has its own meaning.
    [[nodiscard]] bool decays() const;
    /// As the rule's table gives them, if it does. A colour is 0xRRGGBB.
    [[nodiscard]] std::string_view nameOf(State state) const;
    [[nodiscard]] std::optional<std::uint32_t> colourOf(State state) const;
    /// Null if it has none.
    [[nodiscard]] std::shared_ptr<const StateIcons> icons() const;

    /// How far a cell can act in one generation.
    [[nodiscard]] int range() const;
    [[nodiscard]] Tiling tiling() const;
    /// Whether it only adds rows below what there is, as an elementary automaton draws its history.
    [[nodiscard]] bool growsDownwards() const;
    /// Whether even and odd generations step differently, as under B0 without S8.
    [[nodiscard]] bool alternates() const;
    /// Whether the background is alive in every other generation, so that the stored cells mean the opposite then.
    [[nodiscard]] bool flashes() const;
    /// Whether it steps blocks of 2x2 cells.
    [[nodiscard]] bool hasBlocks() const { return std::holds_alternative<BlockRule>(m_family); }
    /// Whether the triangle at (0, 0) points up. As in Golly, a grid's top left one points down.
    [[nodiscard]] bool isOriginOdd() const { return m_isOriginOdd; }

    friend bool operator==(const Rule&, const Rule&) = default;

private:
    /// Null unless the rule is a decision tree.
    [[nodiscard]] const TreeRule* tree() const;

    std::string m_name;
    Family m_family;
    Topology m_topology;
    bool m_isOriginOdd = false;
};

} // namespace vivarium
