#pragma once

#include "core/rules/families.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

namespace vivarium {

using StateSet = std::bitset<256>;

/// A rule table whose variables are bound and whose rotations and reflections are written out.
struct TransitionTable {
    /// Cells are matched by the set in `sets` that has their number.
    struct Row {
        std::array<std::uint32_t, 8> neighbours{};
        std::uint32_t centre = 0;
        State result = 0;

        std::uint32_t line = 0; ///< Of the file. It makes no difference to the rule.

        friend bool operator==(const Row& a, const Row& b)
        {
            return a.neighbours == b.neighbours && a.centre == b.centre && a.result == b.result;
        }
    };

    int states = 2;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    std::vector<unsigned> neighbours; ///< Where each row's neighbours lie, as bits of `square`.
    bool permutes = false;            ///< Whether a row matches its neighbours in any order.
    std::vector<StateSet> sets;
    std::vector<Row> rows; ///< The first that matches wins; with none, the cell stays as it is.

    friend bool operator==(const TransitionTable&, const TransitionTable&) = default;
};

} // namespace vivarium
