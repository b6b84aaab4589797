#include "core/analysis/turn.h"

namespace vivarium {

std::vector<Turn> turnsOf(Tiling tiling)
{
    const Turn step = tiling == Tiling::Hexagonal ? Turn{{1, 1}, {-1, 0}} : Turn{{0, 1}, {-1, 0}};
    std::vector<Turn> turns;
    Turn turn;
    do {
        turns.push_back(turn);
        turns.push_back({turn.down, turn.right});
        turn = {step.map(turn.right), step.map(turn.down)};
    } while (turn != Turn());
    return turns;
}

} // namespace vivarium
