// Steps a TreeRule. A walk down the tree costs far more than logic on bits, so here sleep goes cell by cell: each tile
// keeps a plane of the cells that changed, and only their neighbours are walked. The rows that those cells see are
// unpacked to a byte a cell, and the results packed into planes again.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/window.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/tree_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<State, tileSide> stateTag;
constexpr int stateLanes = static_cast<int>(hn::MaxLanes(stateTag));

/// Highway reads and writes the bits of a mask as bytes, lowest first.
using MaskBytes = std::array<std::uint8_t, 8>;
static_assert(std::endian::native == std::endian::little);

class TreeKernel final : public Kernel {
public:
    TreeKernel(const TreeRule& rule, const TileStore& store)
        : m_tree(rule.tree)
        , m_layout(store.layout())
        , m_planes(store.layout().statePlanes)
        , m_window(store, 0, m_planes + 1)
    {
    }

    [[nodiscard]] std::size_t rowCost() const override { return 32; }

    void step(std::span<Visit> visits, int parity) override
    {
        for (Visit& visit : visits) {
            const int first = std::countr_zero(visit.due);
            const int count = static_cast<int>(std::bit_width(visit.due)) - first;
            m_window.read(*visit.tile, parity, first, count);
            const std::size_t cells = findDueCells(&visit.tile->outline->inside[first], count);
            if (m_tree->corners)
                walk<true>(cells);
            else
                walk<false>(cells);
            write(visit, parity, first, count);
        }
    }

private:
    /// A row of `m_states` has the tile's 64 cells and then room for the cell east of them and the one west of the
    /// next row.
    static constexpr int pitch = 2 * tileSide;

    /// Lists the cells to walk as offsets into `m_next`, and unpacks the rows around them.
    std::size_t findDueCells(const std::uint64_t* inside, int count)
    {
        const std::uint64_t* west = m_window.column(m_planes, -1);
        const std::uint64_t* changed = m_window.column(m_planes, 0);
        const std::uint64_t* east = m_window.column(m_planes, 1);
        const auto widened = [&](int y) {
            return changed[y] | (changed[y] << 1) | (changed[y] >> 1) | (west[y] >> 63) | (east[y] << 63);
        };
        const bool corners = m_tree->corners;
        std::size_t cells = 0;
        for (int y = 0, unpacked = 0; y < count; ++y) {
            const std::uint64_t above = corners ? widened(y) : changed[y];
            const std::uint64_t below = corners ? widened(y + 2) : changed[y + 2];
            m_due[y] = (above | widened(y + 1) | below) & inside[y];
            if (m_due[y] == 0)
                continue;
            for (unpacked = std::max(unpacked, y); unpacked < y + 3; ++unpacked)
                unpackRow(unpacked);
            for (std::uint64_t due = m_due[y]; due != 0; due &= due - 1)
                m_cells[cells++] = static_cast<std::uint16_t>((y * pitch) + std::countr_zero(due));
        }
        return cells;
    }

    void unpackRow(int y)
    {
        State* row = &m_states[tileSide + (y * pitch)];
        for (int x = 0; x < tileSide; x += stateLanes) {
            auto states = hn::Zero(stateTag);
            for (int p = m_planes; p-- > 0;) {
                const auto bits = std::bit_cast<MaskBytes>(m_window.column(p, 0)[y] >> x);
                const auto bit = hn::IfThenElseZero(hn::LoadMaskBits(stateTag, bits.data()), hn::Set(stateTag, 1));
                states = states + states + bit;
            }
            hn::StoreU(states, stateTag, row + x);
        }
        std::uint64_t west = 0;
        std::uint64_t east = 0;
        for (int p = m_planes; p-- > 0;) {
            west = (2 * west) + (m_window.column(p, -1)[y] >> 63);
            east = (2 * east) + (m_window.column(p, 1)[y] & 1);
        }
        row[-1] = static_cast<State>(west);
        row[tileSide] = static_cast<State>(east);
    }

    template <bool Corners>
    void walk(std::size_t cells)
    {
        const std::uint32_t* entries = m_tree->entries.data();
        const std::uint32_t root = m_tree->root;
        for (const std::uint16_t offset : std::span(m_cells).first(cells)) {
            const State* cell = &m_states[tileSide + pitch + offset];
            std::uint32_t i = root;
            if constexpr (Corners) {
                i = entries[entries[i + cell[-pitch - 1]] + cell[-pitch + 1]];
                i = entries[entries[i + cell[pitch - 1]] + cell[pitch + 1]];
            }
            i = entries[entries[entries[entries[i + cell[-pitch]] + cell[-1]] + cell[1]] + cell[pitch]];
            m_next[offset] = static_cast<State>(entries[i + cell[0]]);
        }
    }

    [[nodiscard]] std::uint64_t packRow(int y, int plane) const
    {
        std::uint64_t row = 0;
        for (int x = 0; x < tileSide; x += stateLanes) {
            MaskBytes bits{};
            const auto states = hn::LoadU(stateTag, &m_next[(y * pitch) + x]);
            hn::StoreMaskBits(stateTag, hn::TestBit(states, hn::Set(stateTag, static_cast<State>(1 << plane))),
                              bits.data());
            row |= std::bit_cast<std::uint64_t>(bits) << x;
        }
        return row;
    }

    void write(Visit& visit, int parity, int first, int count) const
    {
        Plane* to = visit.tile->planes(m_layout, parity ^ 1);
        to[m_planes].fill(0);
        std::uint64_t changedColumns = 0;
        Rows changedRows = 0;
        for (int y = 0; y < count; ++y) {
            if (m_due[y] == 0)
                continue;
            std::uint64_t changed = 0;
            for (int p = 0; p < m_planes; ++p) {
                const std::uint64_t flipped = (packRow(y, p) ^ to[p][first + y]) & m_due[y];
                to[p][first + y] ^= flipped;
                changed |= flipped;
            }
            to[m_planes][first + y] = changed;
            changedColumns |= changed;
            changedRows |= Rows{changed != 0} << (first + y);
        }
        visit.changed = changedRows;
        visit.changedInWest = (changedColumns & visit.tile->outline->seenFromWest) != 0;
        visit.changedInEast = (changedColumns & visit.tile->outline->seenFromEast) != 0;
    }

    std::shared_ptr<const RuleTree> m_tree;
    Layout m_layout;
    int m_planes;
    Window m_window;
    Plane m_due{};
    std::array<std::uint16_t, std::size_t{tileSide} * tileSide> m_cells{};
    alignas(cacheLine) std::array<State, std::size_t{tileSide + 3} * pitch> m_states{};
    alignas(cacheLine) std::array<State, std::size_t{tileSide} * pitch> m_next{};
};

} // namespace

std::unique_ptr<Kernel> makeTreeKernel(const TreeRule& rule, const TileStore& store)
{
    return std::make_unique<TreeKernel>(rule, store);
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(makeTreeKernel);

std::unique_ptr<Kernel> makeKernel(const TreeRule& rule, const TileStore& store)
{
    return HWY_DYNAMIC_DISPATCH(makeTreeKernel)(rule, store);
}

} // namespace vivarium::tiles
#endif
