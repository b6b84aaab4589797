#pragma once

#include "core/pattern/tile.h"
#include "core/rules/state_icons.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace vivarium {

/// A rule's icons at one size, side by side in rows of `columns`.
struct IconSheet {
    static constexpr int columns = 16;
    /// The smallest cell that shows an icon, in pixels with its gap.
    static constexpr int leastCell = 8;

    IconSheet(const StateIcons& icons, int states, int iconSide);

    int side;
    int count = 1;                     ///< For states 1, 2 and so on. The last serves for any further states.
    bool isTinted = true;              ///< Whether an icon takes its cell's colour in place of its own.
    std::vector<std::uint32_t> pixels; ///< 0xAARRGGBB, where AA says how much of the background is covered.

    [[nodiscard]] int width() const { return columns * side; }
    [[nodiscard]] int height() const { return (count + columns - 1) / columns * side; }
    /// `state` is above 0.
    [[nodiscard]] std::size_t indexOf(int state, int x, int y) const
    {
        const int icon = std::min(state, count) - 1;
        return (static_cast<std::size_t>((icon / columns * side) + y) * width()) + (icon % columns * side) + x;
    }
};

} // namespace vivarium
