#pragma once

#include "core/render/icon_sheet.h"
#include "core/render/look.h"
#include "core/render/raster.h"
#include "core/rules/rule.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace vivarium {

/// `weight` runs from 0 for all of `from` to 256 for all of `to`.
[[nodiscard]] inline Colour mixed(Colour from, Colour to, std::uint32_t weight)
{
    const auto mix = [&](Colour mask) {
        return ((((from & mask) * (256 - weight)) + ((to & mask) * weight)) >> 8) & mask;
    };
    return 0xFF000000U | mix(0xFF00FFU) | mix(0x00FF00U);
}

/// The one definition of what a look means under a rule. Views, thumbnails and exports all read this table.
class Palette {
public:
    static constexpr int ageCount = maxAge + 1;
    /// The weight of a sample's colour when hardly any of its cells are set.
    static constexpr std::uint32_t faintest = 192;

    Palette(const Look& look, const Rule& rule);

    /// Age 0 stands for "not known".
    [[nodiscard]] Colour colour(State state, int age = 0) const { return m_table[(state * ageCount) + age]; }

    /// Shaded by the sample's density.
    [[nodiscard]] Colour colour(Sample sample, bool hasAges) const
    {
        const Colour full = colour(sample.state, hasAges ? sample.age : 0);
        // A trail is not shaded. This is arithmetic because a soup defeats branch prediction.
        const std::uint32_t weight =
            faintest + (sample.density / 2U) + (256U * static_cast<unsigned>(sample.state == 0));
        return mixed(background(), full, std::min(weight, 256U));
    }

    /// A row of `ageCount` colours for each of the 256 states.
    [[nodiscard]] std::span<const Colour> table() const { return m_table; }

    [[nodiscard]] Colour background() const { return m_table.front(); }
    /// Between cells: a grid line, or the background.
    [[nodiscard]] Colour gap() const { return m_gap; }
    /// The gap before every tenth row and column, or around each Margolus block.
    [[nodiscard]] Colour majorGap() const { return m_majorGap; }
    /// Beyond a bounded grid, and the line around it.
    [[nodiscard]] Colour outside() const { return m_outside; }
    [[nodiscard]] Colour edge() const { return m_edge; }
    [[nodiscard]] bool showsBlocks() const { return m_showsBlocks; }

    /// Grid lines and blocks need the gaps, so they overrule a gapless look.
    [[nodiscard]] CellShape shape() const { return m_shape; }
    /// From 0 to 256.
    [[nodiscard]] int glow() const { return m_glow; }

    /// The icons for square cells of that many pixels, gap included. Null if there are none to show.
    [[nodiscard]] std::shared_ptr<const IconSheet> icons(int cellSize) const;
    /// A pixel of the icon of a cell that is otherwise `cell`.
    [[nodiscard]] Colour iconColour(const IconSheet& sheet, State state, Colour cell, int x, int y) const
    {
        const std::uint32_t pixel = sheet.pixels[sheet.indexOf(state, x, y)];
        return mixed(background(), sheet.isTinted ? cell : pixel, (pixel >> 24) + (pixel >> 31));
    }

private:
    struct IconCache;

    std::shared_ptr<IconCache> m_icons;
    bool m_showsBlocks;
    CellShape m_shape;
    int m_glow;
    std::vector<Colour> m_table;
    Colour m_gap;
    Colour m_majorGap;
    Colour m_outside;
    Colour m_edge;
};

} // namespace vivarium
