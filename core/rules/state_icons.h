#pragma once

#include <cstdint>
#include <vector>

namespace vivarium {

/// Small pictures that stand for the states when cells are large. State 0 has none.
struct StateIcons {
    /// Those that Vivarium draws itself, at any size.
    enum class Drawing { None, Circles, Diamonds, Hexagons, Triangles, VonNeumann, Super };

    /// Squares for states 1, 2 and so on, one below the other. The last serves for any further states.
    struct Strip {
        int side = 0;
        std::vector<std::uint32_t> pixels; ///< 0xRRGGBB. Black shows the background.

        friend bool operator==(const Strip&, const Strip&) = default;
    };

    Drawing drawing = Drawing::None;
    std::vector<Strip> strips; ///< One for each size, the smallest first.

    [[nodiscard]] bool isEmpty() const { return drawing == Drawing::None && strips.empty(); }

    friend bool operator==(const StateIcons&, const StateIcons&) = default;
};

} // namespace vivarium
