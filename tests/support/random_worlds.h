#pragma once

// Seeded random rules, grids and soups, the same on every system. In a property test:
//     Random random(*rc::gen::arbitrary<std::uint64_t>());

#include "core/rules/world.h"

#include <array>
#include <cstdint>
#include <random>

namespace vivarium::test {

class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    /// Both ends are possible.
    int between(int lowest, int highest);
    bool chance(int percent) { return between(0, 99) < percent; }

    template <typename Range>
    auto oneOf(const Range& choices)
    {
        return choices[static_cast<std::size_t>(between(0, static_cast<int>(choices.size()) - 1))];
    }

private:
    std::mt19937_64 m_engine;
};

enum class RuleKind {
    LifeLike, ///< Only BirthAtZero has B0.
    BirthAtZero,
    VonNeumann,
    Hexagonal,
    Isotropic,
    Map,
    Elementary,
    Generations, ///< Over counts in any neighbourhood, Hensel's letters or a MAP.
    LargerThanLife,
    Hrot,
    Tree, ///< The only kind whose name `parseRule` cannot read back.
    // Golly 3.3 has none of these.
    Shaped, ///< Any shape with a range, perhaps with weights or B0.
    Triangular,
    HexagonalIsotropic,
    Blocks,
    Alternating, ///< Of counts, of shapes or of blocks.
};
inline constexpr std::array allRuleKinds{
    RuleKind::LifeLike,           RuleKind::BirthAtZero, RuleKind::VonNeumann,  RuleKind::Hexagonal,
    RuleKind::Isotropic,          RuleKind::Map,         RuleKind::Elementary,  RuleKind::Generations,
    RuleKind::LargerThanLife,     RuleKind::Hrot,        RuleKind::Shaped,      RuleKind::Triangular,
    RuleKind::HexagonalIsotropic, RuleKind::Blocks,      RuleKind::Alternating, RuleKind::Tree};

enum class GridKind { Unbounded, Plane, Torus, Strip, Tube, ShiftedTorus, KleinBottle, CrossSurface, Sphere };
inline constexpr std::array allGridKinds{GridKind::Unbounded,   GridKind::Plane,        GridKind::Torus,
                                         GridKind::Strip,       GridKind::Tube,         GridKind::ShiftedTorus,
                                         GridKind::KleinBottle, GridKind::CrossSurface, GridKind::Sphere};

/// On the unbounded plane. Ranges go up to 7.
[[nodiscard]] Rule randomRule(Random& random, RuleKind kind);
/// With `heaviest` above 7, a weighted shape needs two digits a weight.
[[nodiscard]] Rule randomShapedRule(Random& random, RangeRule::Shape shape, int range, int heaviest = 7);
/// Sides are from 1 to `maxSide`, and often tiny or next to a multiple of 64.
[[nodiscard]] Topology randomTopology(Random& random, GridKind kind, int maxSide = 150);
/// Sets `percent` of the cells: half of them to state 1, and the others to any state below `states`.
[[nodiscard]] Pattern randomSoup(Random& random, const Rect& area, int states = 2, int percent = 40);

/// A soup that spans each bounded axis of the rule's grid, and up to `maxSide` cells near the origin on the others,
/// at an even or an odd generation.
[[nodiscard]] World randomWorld(Random& random, const Rule& rule, int maxSide = 150);
/// A rule gets a torus with even sides in place of a grid that it cannot have.
[[nodiscard]] World randomWorld(Random& random, RuleKind ruleKind, GridKind gridKind, int maxSide = 150);

} // namespace vivarium::test
