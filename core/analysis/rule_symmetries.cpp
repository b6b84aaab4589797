#include "core/analysis/rule_symmetries.h"

#include <numeric>

namespace vivarium {

namespace {

/// Tries every 3x3 square of cells, row by row, with `states` states.
template <typename Next>
bool isInvariant(Orientation orientation, int states, const Next& next)
{
    std::array<int, 9> destination{};
    const Point centre = orientation.map(Point{});
    for (int i = 0; i < 9; ++i) {
        const Point turned = orientation.map(Point{(i % 3) - 1, (i / 3) - 1}) - centre;
        destination[i] = static_cast<int>((3 * (turned.y + 1)) + turned.x + 1);
    }
    std::array<State, 9> square{};
    for (int carry = 0; carry < 9;) {
        std::array<State, 9> turned{};
        for (int i = 0; i < 9; ++i)
            turned[destination[i]] = square[i];
        if (next(square) != next(turned))
            return false;
        for (carry = 0; carry < 9 && ++square[carry] == states; ++carry)
            square[carry] = 0;
    }
    return true;
}

bool hasSymmetry(const Rule& rule, Orientation orientation)
{
    if (const auto* family = std::get_if<NeighbourRule>(&rule.family())) {
        return isInvariant(orientation, 2, [&](const std::array<State, 9>& square) {
            return family->table[std::accumulate(square.begin(), square.end(), 0U,
                                                 [](unsigned bits, State state) { return (2 * bits) + state; })];
        });
    }
    if (const auto* family = std::get_if<TreeRule>(&rule.family())) {
        // With more states there are too many squares to try, and no symmetry is assumed.
        constexpr int mostStates = 4;
        const RuleTree& tree = *family->tree;
        return tree.states <= mostStates &&
               isInvariant(orientation, tree.states, [&](const auto& square) { return tree.next(square); });
    }
    return true;
}

} // namespace

std::vector<Orientation> symmetriesOf(const Rule& rule)
{
    std::vector<Orientation> symmetries{Orientation{}};
    for (const Orientation orientation : Orientation::all()) {
        if (orientation != Orientation{} && hasSymmetry(rule, orientation))
            symmetries.push_back(orientation);
    }
    return symmetries;
}

} // namespace vivarium
