// A rule tree costs five or nine dependent loads for each cell, so its leaves are small, and the hash tables take over
// early: an 8x8 square steps two generations.

#include "core/engines/hashlife/base_case.h"

namespace vivarium::hashlife {
namespace {

class TreeBaseCase final : public BaseCase {
public:
    explicit TreeBaseCase(const TreeRule& rule)
        : m_tree(rule.tree)
    {
    }

    [[nodiscard]] LeafFormat format() const override { return LeafFormat::bytes(m_tree->states); }

    void step(const std::uint32_t* leaves, std::span<const Quad> squares, int generations, bool /*startsOdd*/,
              std::uint32_t* middles) const override
    {
        for (const Quad& square : squares) {
            Grid grid = unpacked(leaves, square);
            // The last generation is needed only in the middle, the one before it one cell further out.
            for (int margin = 3 - generations; margin <= 2; ++margin)
                grid = m_tree->corners ? stepped<true>(grid, margin) : stepped<false>(grid, margin);
            for (int y = 2; y < 2 + leafSide; ++y) {
                const State* row = &grid[(y * side) + 2];
                *middles++ = row[0] | (row[1] << 8) | (row[2] << 16) | (std::uint32_t{row[3]} << 24);
            }
        }
    }

private:
    static constexpr int leafSide = 1 << LeafFormat::byteLevel;
    static constexpr int side = 2 * leafSide;
    using Grid = std::array<State, side * side>;

    static Grid unpacked(const std::uint32_t* leaves, const Quad& square)
    {
        Grid grid;
        for (int i = 0; i < 4; ++i) {
            for (int y = 0; y < leafSide; ++y) {
                const std::uint32_t word = leaves[(std::size_t{square[i]} * leafSide) + y];
                State* row = &grid[((((i / 2) * leafSide) + y) * side) + ((i % 2) * leafSide)];
                row[0] = static_cast<State>(word);
                row[1] = static_cast<State>(word >> 8);
                row[2] = static_cast<State>(word >> 16);
                row[3] = static_cast<State>(word >> 24);
            }
        }
        return grid;
    }

    template <bool Corners>
    [[nodiscard]] Grid stepped(const Grid& grid, int margin) const
    {
        const std::uint32_t* entries = m_tree->entries.data();
        const std::uint32_t root = m_tree->root;
        Grid next{};
        for (int y = margin; y < side - margin; ++y) {
            for (int x = margin; x < side - margin; ++x) {
                const State* cell = &grid[(y * side) + x];
                std::uint32_t i = root;
                if constexpr (Corners) {
                    i = entries[entries[i + cell[-side - 1]] + cell[-side + 1]];
                    i = entries[entries[i + cell[side - 1]] + cell[side + 1]];
                }
                i = entries[entries[entries[entries[i + cell[-side]] + cell[-1]] + cell[1]] + cell[side]];
                next[(y * side) + x] = static_cast<State>(entries[i + cell[0]]);
            }
        }
        return next;
    }

    std::shared_ptr<const RuleTree> m_tree;
};

} // namespace

std::unique_ptr<BaseCase> makeTreeBaseCase(const TreeRule& rule)
{
    return std::make_unique<TreeBaseCase>(rule);
}

} // namespace vivarium::hashlife
