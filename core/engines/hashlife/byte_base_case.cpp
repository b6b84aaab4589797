// For rules that go cell by cell. A rule tree costs five or nine dependent loads for each, so the leaves are small, and
// the hash tables take over early: an 8x8 square steps two generations.

#include "core/engines/hashlife/base_case.h"
#include "core/rules/tables/table_matcher.h"

#include <utility>

namespace vivarium::hashlife {
namespace {

constexpr int byteLeafSide = 1 << LeafFormat::byteLevel;
constexpr int byteSquareSide = 2 * byteLeafSide;

/// `Next` gives the next state of the cell at a pointer, from its column and row in the square, and the generation's
/// parity. A square always starts at even coordinates.
template <typename Next>
class ByteBaseCase final : public BaseCase {
public:
    ByteBaseCase(int states, Next next)
        : m_states(states)
        , m_next(std::move(next))
    {
    }

    [[nodiscard]] LeafFormat format() const override { return LeafFormat::bytes(m_states); }

    void step(const std::uint32_t* leaves, std::span<const Quad> squares, int generations, bool startsOdd,
              std::uint32_t* middles) const override
    {
        for (const Quad& square : squares) {
            Grid grid = unpacked(leaves, square);
            // The last generation is needed only in the middle, the one before it one cell further out.
            for (int done = 0; done < generations; ++done)
                grid = stepped(grid, 3 - generations + done, (done + (startsOdd ? 1 : 0)) % 2);
            for (int y = 2; y < 2 + leafSide; ++y) {
                const State* row = &grid[(y * side) + 2];
                *middles++ = row[0] | (row[1] << 8) | (row[2] << 16) | (std::uint32_t{row[3]} << 24);
            }
        }
    }

private:
    static constexpr int leafSide = byteLeafSide;
    static constexpr int side = byteSquareSide;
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

    [[nodiscard]] Grid stepped(const Grid& grid, int margin, int parity) const
    {
        Grid next{};
        for (int y = margin; y < side - margin; ++y) {
            for (int x = margin; x < side - margin; ++x)
                next[(y * side) + x] = m_next(&grid[(y * side) + x], x, y, parity);
        }
        return next;
    }

    int m_states;
    mutable Next m_next; ///< It may keep a cache.
};

template <typename Next>
std::unique_ptr<BaseCase> byteBaseCase(int states, Next next)
{
    return std::make_unique<ByteBaseCase<Next>>(states, std::move(next));
}

template <bool Corners>
std::unique_ptr<BaseCase> treeBaseCase(const std::shared_ptr<const RuleTree>& tree)
{
    return byteBaseCase(tree->states,
                        [tree, entries = tree->entries.data(), root = tree->root](const State* cell, int, int, int) {
                            constexpr int side = byteSquareSide;
                            std::uint32_t i = root;
                            if constexpr (Corners) {
                                i = entries[entries[i + cell[-side - 1]] + cell[-side + 1]];
                                i = entries[entries[i + cell[side - 1]] + cell[side + 1]];
                            }
                            i = entries[entries[entries[entries[i + cell[-side]] + cell[-1]] + cell[1]] + cell[side]];
                            return static_cast<State>(entries[i + cell[0]]);
                        });
}

} // namespace

std::unique_ptr<BaseCase> makeByteBaseCase(const BlockRule& rule)
{
    const std::array tables{rule.steppingTable(false), rule.steppingTable(true)};
    return byteBaseCase(2, [tables](const State* cell, int x, int y, int parity) {
        const int column = (x + parity) % 2;
        const int row = (y + parity) % 2;
        const State* corner = cell - column - (row * byteSquareSide);
        const int block = corner[0] + (2 * corner[1]) + (4 * corner[byteSquareSide]) + (8 * corner[byteSquareSide + 1]);
        return static_cast<State>((tables[parity][block] >> (column + (2 * row))) & 1);
    });
}

std::unique_ptr<BaseCase> makeByteBaseCase(const TreeRule& rule)
{
    const RuleTree& tree = *rule.tree;
    if (!tree.matcher)
        return tree.corners ? treeBaseCase<true>(rule.tree) : treeBaseCase<false>(rule.tree);
    return byteBaseCase(tree.states,
                        [cache = TableCache(tree.matcher, tree.corners)](const State* cell, int, int, int) mutable {
                            return cache.next(cell, byteSquareSide);
                        });
}

} // namespace vivarium::hashlife
