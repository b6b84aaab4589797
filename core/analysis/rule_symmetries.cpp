#include "core/analysis/rule_symmetries.h"

#include "core/rules/parity.h"

#include <algorithm>
#include <numeric>

namespace vivarium {

namespace {

using Square = std::array<State, 9>;

/// Where the turn takes each cell of the 3x3 square, row by row. A hexagon's two missing corners stay.
std::array<int, 9> destinationsOf(const Turn& turn, Tiling tiling)
{
    std::array<int, 9> destinations{};
    for (int i = 0; i < 9; ++i) {
        const Point cell{(i % 3) - 1, (i / 3) - 1};
        const Point turned = tiling == Tiling::Hexagonal && cell.x * cell.y < 0 ? cell : turn.map(cell);
        destinations[i] = static_cast<int>((3 * (turned.y + 1)) + turned.x + 1);
    }
    return destinations;
}

/// Tries every square with `states` states in the cells that count.
template <typename Next>
bool isInvariant(const Turn& turn, Tiling tiling, int states, const Next& next)
{
    const std::array<int, 9> destinations = destinationsOf(turn, tiling);
    const auto statesOf = [&](int i) { return tiling == Tiling::Hexagonal && (i == 2 || i == 6) ? 1 : states; };
    Square square{};
    for (int carry = 0; carry < 9;) {
        Square turned{};
        for (int i = 0; i < 9; ++i)
            turned[destinations[i]] = square[i];
        if (next(square) != next(turned))
            return false;
        for (carry = 0; carry < 9 && ++square[carry] == statesOf(carry); ++carry)
            square[carry] = 0;
    }
    return true;
}

bool hasSymmetry(const NeighbourRule& rule, const Turn& turn, Tiling tiling)
{
    return isInvariant(turn, tiling, 2, [&](const Square& square) {
        const unsigned cells = std::accumulate(square.begin(), square.end(), 0U,
                                               [](unsigned bits, State state) { return (2 * bits) + state; });
        return std::pair(rule.table[cells], rule.oddTable && (*rule.oddTable)[cells]);
    });
}

bool hasSymmetry(const RangeRule& rule, const Turn& turn, Tiling /*tiling*/)
{
    if (!rule.hasOwnWeights() && rule.shape != RangeRule::Shape::Tripod)
        return true;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.range; dx <= rule.range; ++dx) {
            const Point turned = turn.map({dx, dy});
            if (rule.weight(dx, dy) != rule.weight(static_cast<int>(turned.x), static_cast<int>(turned.y)))
                return false;
        }
    }
    return true;
}

bool hasSymmetry(const BlockRule& /*rule*/, const Turn& /*turn*/, Tiling /*tiling*/)
{
    return false;
}

bool hasSymmetry(const TreeRule& rule, const Turn& turn, Tiling tiling)
{
    // With more states there are too many squares to try, and no symmetry is assumed.
    const int mostStates = tiling == Tiling::Hexagonal ? 6 : 4;
    const RuleTree& tree = *rule.tree;
    return tree.states <= mostStates &&
           isInvariant(turn, tiling, tree.states, [&](const Square& square) { return tree.next(square); });
}

} // namespace

std::vector<Turn> symmetriesOf(const Rule& rule)
{
    // A Turn is about a cell's middle, and so takes neither blocks to blocks nor triangles to triangles.
    if (mindsPosition(rule))
        return {Turn()};
    std::vector<Turn> turns = turnsOf(rule.tiling());
    const Rule& decisive = rule.base() ? *rule.base() : rule;
    std::erase_if(turns, [&](const Turn& turn) {
        const auto keeps = [&](const auto& family) { return hasSymmetry(family, turn, rule.tiling()); };
        return turn != Turn() && !std::visit(keeps, decisive.family());
    });
    return turns;
}

} // namespace vivarium
