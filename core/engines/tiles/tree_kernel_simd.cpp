// Steps a TreeRule. A walk down the tree costs far more than logic on bits, so here sleep goes cell by cell: each tile
// keeps a plane of the cells that changed, and only their neighbours are walked. The rows that those cells see are
// unpacked to a byte a cell, and the results packed into planes again.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/plain_cells.h"
#include "core/engines/tiles/window.h"
#include "core/rules/tables/table_matcher.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/tree_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>
#include <optional>

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<State, tileSide> stateTag;
constexpr int stateLanes = static_cast<int>(hn::MaxLanes(stateTag));

/// Highway reads and writes the bits of a mask as bytes, lowest first.
using MaskBytes = std::array<std::uint8_t, 8>;
static_assert(std::endian::native == std::endian::little);

/// Planes is at least the number of planes that the states take.
template <int Planes>
class TreeKernel final : public Kernel {
public:
    TreeKernel(const TreeRule& rule, const TileStore& store)
        : m_tree(rule.tree)
        , m_layout(store.layout())
        , m_planes(store.layout().statePlanes)
        , m_window(store, 0, m_planes + 1)
        , m_plainCells(makePlainCells(rule, m_planes))
    {
        if (m_tree->matcher)
            m_cache.emplace(m_tree->matcher, m_tree->corners);
    }

    [[nodiscard]] std::size_t rowCost() const override { return 32; }

    void step(std::span<Visit> visits, int parity) override
    {
        for (Visit& visit : visits) {
            const int first = std::countr_zero(visit.due);
            const int count = static_cast<int>(std::bit_width(visit.due)) - first;
            m_window.read(*visit.tile, parity, first, count);
            const Rows rows = findDueCells(&visit.tile->outline->inside[first], count);
            const Rows walked = m_plainCells ? takePlainCells(count) : rows;
            const std::span<const std::uint16_t> cells = listDueCells(walked);
            if (walked != 0)
                unpack(walked);
            if (m_cache)
                lookUp(cells);
            else
                walk(cells);
            write(visit, parity, first, rows);
        }
    }

private:
    /// A row of `m_states` has the tile's 64 cells and then room for the cell east of them and the one west of the
    /// next row.
    static constexpr int pitch = 2 * tileSide;

    /// Cells are listed this many at a time, wanted or not, which saves the CPU guessing where each row ends.
    static constexpr int listedAtOnce = 8;

    /// Sets `m_due`, and returns the rows in which it is not empty, counted from the window's first.
    Rows findDueCells(const std::uint64_t* inside, int count)
    {
        const std::uint64_t* west = m_window.column(m_planes, -1);
        const std::uint64_t* changed = m_window.column(m_planes, 0);
        const std::uint64_t* east = m_window.column(m_planes, 1);
        const auto beside = [&](int y) {
            return (changed[y] << 1) | (changed[y] >> 1) | (west[y] >> 63) | (east[y] << 63);
        };
        const std::uint64_t corners = m_tree->corners ? ~std::uint64_t{0} : 0;
        std::uint64_t above = beside(0);
        std::uint64_t own = beside(1);
        Rows rows = 0;
        for (int y = 0; y < count; ++y) {
            const std::uint64_t below = beside(y + 2);
            m_due[y] = (changed[y] | changed[y + 1] | changed[y + 2] | own | ((above | below) & corners)) & inside[y];
            rows |= Rows{m_due[y] != 0} << y;
            above = own;
            own = below;
        }
        return rows;
    }

    /// Moves them from `m_due` to `m_plain`, and returns the rows that have other cells left.
    Rows takePlainCells(int count)
    {
        m_plainCells->step(m_window, count, m_plain);
        Rows rows = 0;
        for (int y = 0; y < count; ++y) {
            m_plain.plain[y] &= m_due[y];
            m_due[y] &= ~m_plain.plain[y];
            rows |= Rows{m_due[y] != 0} << y;
        }
        return rows;
    }

    /// Lists the due cells as offsets into `m_next`.
    std::span<const std::uint16_t> listDueCells(Rows rows)
    {
        std::size_t count = 0;
        for (; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            std::uint16_t* cell = &m_cells[count];
            count += hwy::PopCount(m_due[y]);
            for (std::uint64_t due = m_due[y]; due != 0;) {
                HWY_UNROLL(8)
                for (int i = 0; i < listedAtOnce; ++i, due &= due - 1)
                    *cell++ = static_cast<std::uint16_t>((y * pitch) + std::countr_zero(due));
            }
        }
        return std::span(m_cells).first(count);
    }

    /// Unpacks the due rows and those next to them.
    void unpack(Rows rows)
    {
        // A plane that the rule lacks reads as the last one, with no weight.
        std::array<const std::uint64_t*, Planes> planes{};
        std::array<hn::Vec<decltype(stateTag)>, Planes> weights;
        for (int p = 0; p < Planes; ++p) {
            planes[p] = m_window.column(std::min(p, m_planes - 1), 0);
            weights[p] = hn::Set(stateTag, static_cast<State>(p < m_planes ? 1 << p : 0));
        }
        const int end = static_cast<int>(std::bit_width(rows)) + 2;
        for (int y = std::countr_zero(rows); y < end; ++y) {
            for (int x = 0; x < tileSide; x += stateLanes) {
                auto states = hn::Zero(stateTag);
                HWY_UNROLL(8)
                for (int p = 0; p < Planes; ++p) {
                    const auto bits = std::bit_cast<MaskBytes>(planes[p][y] >> x);
                    states = states | hn::IfThenElseZero(hn::LoadMaskBits(stateTag, bits.data()), weights[p]);
                }
                hn::StoreU(states, stateTag, &m_states[tileSide + (y * pitch) + x]);
            }
        }
        for (; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            if ((m_due[y] & 1) != 0)
                unpackBeside(y, -1);
            if ((m_due[y] >> 63) != 0)
                unpackBeside(y, tileSide);
        }
    }

    /// Unpacks the three cells in column `x`, just off the tile, that the end of due row `y` sees.
    void unpackBeside(int y, int x)
    {
        std::array<std::uint64_t, 3> states{};
        for (int p = 0; p < m_planes; ++p) {
            const std::uint64_t* rows = m_window.column(p, x >> tileLevel) + y;
            HWY_UNROLL(3)
            for (int i = 0; i < 3; ++i)
                states[i] |= ((rows[i] >> (x & (tileSide - 1))) & 1) << p;
        }
        for (int i = 0; i < 3; ++i)
            m_states[tileSide + ((y + i) * pitch) + x] = static_cast<State>(states[i]);
    }

    void lookUp(std::span<const std::uint16_t> cells)
    {
        for (const std::uint16_t cell : cells)
            m_next[cell] = m_cache->next(&m_states[tileSide + pitch + cell], pitch);
    }

    /// Each step down the tree waits for a load, so all cells take a few steps before any takes the next few.
    void walk(std::span<const std::uint16_t> cells)
    {
        const std::uint32_t* entries = m_tree->entries.data();
        const std::uint32_t root = m_tree->root;
        const State* states = &m_states[tileSide + pitch];
        if (m_tree->corners) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const State* cell = states + cells[i];
                m_nodes[i] = entries[entries[entries[root + cell[-pitch - 1]] + cell[-pitch + 1]] + cell[pitch - 1]];
            }
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const State* cell = states + cells[i];
                m_nodes[i] = entries[entries[entries[m_nodes[i] + cell[pitch + 1]] + cell[-pitch]] + cell[-1]];
            }
        } else {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const State* cell = states + cells[i];
                m_nodes[i] = entries[entries[root + cell[-pitch]] + cell[-1]];
            }
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const State* cell = states + cells[i];
            m_next[cells[i]] =
                static_cast<State>(entries[entries[entries[m_nodes[i] + cell[1]] + cell[pitch]] + *cell]);
        }
    }

    [[nodiscard]] HWY_INLINE std::uint64_t packRow(int y, int plane) const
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

    void write(Visit& visit, int parity, int first, Rows rows) const
    {
        const int planes = m_planes;
        Plane* to = visit.tile->planes(m_layout, parity ^ 1);
        to[planes].fill(0);
        std::uint64_t changedColumns = 0;
        Rows changedRows = 0;
        for (; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            const std::uint64_t due = m_due[y];
            std::uint64_t changed = 0;
            HWY_UNROLL(8)
            for (int p = 0; p < Planes; ++p) {
                if (p == planes)
                    break;
                const std::uint64_t ofPlain = p == 0 ? m_plain.live[y] : p == 1 ? m_plain.trail[y] : 0;
                std::uint64_t flipped = (ofPlain ^ to[p][first + y]) & m_plain.plain[y];
                if (due != 0)
                    flipped |= (packRow(y, p) ^ to[p][first + y]) & due;
                to[p][first + y] ^= flipped;
                changed |= flipped;
            }
            to[planes][first + y] = changed;
            changedColumns |= changed;
            changedRows |= Rows{changed != 0} << (first + y);
        }
        visit.changed = changedRows;
        visit.changedInWest = (changedColumns & visit.tile->outline->seenFromWest) != 0;
        visit.changedInEast = (changedColumns & visit.tile->outline->seenFromEast) != 0;
    }

    std::shared_ptr<const RuleTree> m_tree;
    std::optional<TableCache> m_cache;
    Layout m_layout;
    int m_planes;
    Window m_window;
    std::unique_ptr<PlainCells> m_plainCells;
    PlainCells::Step m_plain;
    Plane m_due{};
    std::array<std::uint16_t, (tileSide * tileSide) + listedAtOnce> m_cells{};
    std::array<std::uint32_t, std::size_t{tileSide} * tileSide> m_nodes{};
    alignas(cacheLine) std::array<State, std::size_t{tileSide + 3} * pitch> m_states{};
    alignas(cacheLine) std::array<State, std::size_t{tileSide} * pitch> m_next{};
};

} // namespace

std::unique_ptr<Kernel> makeTreeKernel(const TreeRule& rule, const TileStore& store)
{
    if (store.layout().statePlanes <= 2)
        return std::make_unique<TreeKernel<2>>(rule, store);
    if (store.layout().statePlanes <= 4)
        return std::make_unique<TreeKernel<4>>(rule, store);
    return std::make_unique<TreeKernel<8>>(rule, store);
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
