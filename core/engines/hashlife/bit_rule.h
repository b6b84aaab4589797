#pragma once

#include "core/engines/hashlife/node_store.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vivarium::hashlife {

/// A neighbour table as logic that works on whole words of cells.
struct BitLogic {
    /// One node of a decision diagram. Values 0 and 1 are the constants, and choice i makes value i + 2.
    struct Choice {
        std::uint8_t input; ///< A bit of the table's index.
        std::uint8_t ifDead;
        std::uint8_t ifAlive;

        friend bool operator==(const Choice&, const Choice&) = default;
    };
    /// A reduced, ordered diagram of nine inputs never has more.
    static constexpr int maxValues = 143;
    static constexpr int termCount = 20;

    /// A totalistic rule is an XOR of products of the centre (bit 0 of a term's index) and of the bits of the count
    /// of all nine cells (the higher bits). A term is all ones if its product takes part.
    std::array<std::uint32_t, termCount> terms{};
    std::vector<Choice> choices;
    std::uint8_t outcome = 0; ///< The value that is the answer.
};

/// A NeighbourRule, compiled.
struct BitRule {
    enum class Kind { Life, Totalistic, Diagram };

    Kind kind = Kind::Life;
    int states = 2;
    int planes = 1;
    std::array<BitLogic, 2> logic; ///< For even and odd generations.
};

/// `BaseCase::step` for leaves of bit planes.
void stepBitSquares(const BitRule& rule, const std::uint32_t* leaves, std::span<const Quad> squares, int generations,
                    bool startsOdd, std::uint32_t* middles);

} // namespace vivarium::hashlife
