#pragma once

#include "core/pattern/pattern.h"

namespace vivarium {

[[nodiscard]] Pattern translated(const Pattern& pattern, const BigPoint& by);
[[nodiscard]] Pattern translated(const Pattern& pattern, Point by);

/// One of the square's eight symmetries, about the top left corner of cell (0, 0). The swap comes first.
struct Orientation {
    bool swapAxes = false;
    bool flipX = false; ///< x becomes -1 - x.
    bool flipY = false;

    static constexpr Orientation clockwise() { return {true, true, false}; }
    static constexpr Orientation anticlockwise() { return {true, false, true}; }
    [[nodiscard]] static std::array<Orientation, 8> all();

    [[nodiscard]] Point map(Point cell) const;
    [[nodiscard]] Rect map(const Rect& area) const;

    friend bool operator==(const Orientation&, const Orientation&) = default;
};

[[nodiscard]] Pattern oriented(const Pattern& pattern, Orientation orientation);

using StateMap = std::array<State, 256>;

[[nodiscard]] inline StateMap keepingEveryState()
{
    StateMap map{};
    for (std::size_t state = 0; state < map.size(); ++state)
        map[state] = static_cast<State>(state);
    return map;
}
/// Replaces each state s above 0 by `map[s]`.
[[nodiscard]] Pattern withStatesMapped(const Pattern& pattern, const StateMap& map);
/// Gives `state` to every cell that is not in state 0.
[[nodiscard]] Pattern recoloured(const Pattern& pattern, State state);

} // namespace vivarium
