// Steps a BlockRule, a row of 64 cells at a time. Each cell is lined up with the other three of its block. Its next
// state is then chosen from sixteen words, in which the columns on the left and on the right of a block have their own
// answers.

#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/window.h"

#include <bit>

namespace vivarium::tiles {

namespace {

class BlockKernel final : public Kernel {
public:
    BlockKernel(const BlockRule& rule, const TileStore& store)
        : m_layout(store.layout())
        , m_window(store, 0, 1)
    {
        for (int each = 0; each < 4; ++each) {
            const int parity = each / 2;
            const bool isLowerRow = each % 2 == 1;
            const BlockRule::Table table = rule.steppingTable(parity == 1);
            for (std::size_t block = 0; block < table.size(); ++block) {
                const int row = table[block] >> (isLowerRow ? 2 : 0);
                m_answers[each][block] =
                    ((row & 1) != 0 ? leftColumns(parity) : 0) | ((row & 2) != 0 ? ~leftColumns(parity) : 0);
            }
        }
    }

    [[nodiscard]] std::size_t rowCost() const override { return 24; }

    void step(std::span<Visit> visits, int parity) override
    {
        for (Visit& visit : visits) {
            const int first = std::countr_zero(visit.due);
            const int end = static_cast<int>(std::bit_width(visit.due));
            m_window.read(*visit.tile, parity, first, end - first);
            const Outline& outline = *visit.tile->outline;
            Plane& next = *visit.tile->planes(m_layout, parity ^ 1);
            std::uint64_t changedColumns = 0;
            visit.changed = 0;
            for (int y = first; y < end; ++y) {
                const std::uint64_t cells = nextRow(y - first + 1, (y + parity) % 2, parity) & outline.inside[y];
                changedColumns |= cells ^ next[y];
                visit.changed |= Rows{cells != next[y]} << y;
                next[y] = cells;
            }
            visit.changedInWest = (changedColumns & outline.seenFromWest) != 0;
            visit.changedInEast = (changedColumns & outline.seenFromEast) != 0;
        }
    }

private:
    static std::uint64_t leftColumns(int parity) { return std::uint64_t{0x5555'5555'5555'5555} << parity; }

    /// `y` is a row of the window, and `rowInBlock` is 0 or 1.
    [[nodiscard]] std::uint64_t nextRow(int y, int rowInBlock, int parity) const
    {
        const std::uint64_t left = leftColumns(parity);
        std::array<std::uint64_t, 16> answers = m_answers[(2 * parity) + rowInBlock];
        std::size_t count = answers.size();
        const auto narrowBy = [&](std::uint64_t isSet) {
            count /= 2;
            for (std::size_t i = 0; i < count; ++i)
                answers[i] ^= isSet & (answers[i] ^ answers[i + count]);
        };
        for (const int row : {y - rowInBlock + 1, y - rowInBlock}) {
            const std::uint64_t cells = m_window.column(0, 0)[row];
            const std::uint64_t west = (cells << 1) | (m_window.column(0, -1)[row] >> (tileSide - 1));
            const std::uint64_t east = (cells >> 1) | (m_window.column(0, 1)[row] << (tileSide - 1));
            narrowBy((east & left) | (cells & ~left));
            narrowBy((cells & left) | (west & ~left));
        }
        return answers.front();
    }

    Layout m_layout;
    Window m_window;
    /// By the generation's parity and the row in the block, and then by the block.
    std::array<std::array<std::uint64_t, 16>, 4> m_answers{};
};

} // namespace

std::unique_ptr<Kernel> makeKernel(const BlockRule& rule, const TileStore& store)
{
    return std::make_unique<BlockKernel>(rule, store);
}

} // namespace vivarium::tiles
