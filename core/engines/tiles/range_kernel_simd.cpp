// Steps a RangeRule with bit-sliced numbers: plane p of a Counts holds bit p of a count for each cell.
//
// First each row of the Window is summed across, by adding it to itself shifted two columns at a time. For a square,
// those sums are then added down by doubling: 2 rows, 4 rows, 8 rows. For other shapes the sums widen step by step,
// and each row of the shape is added when they have its width. The total always includes the cell itself.
// The rule is a list of totals at which its answer flips, each tested by the carry of a subtraction.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/window.h"

#include <algorithm>
#include <bit>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/range_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/commit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

int bitsOf(int count)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(count)));
}

/// A number for each cell of some rows.
struct Counts {
    std::uint64_t* words = nullptr;
    int highest = 0;

    [[nodiscard]] Counts below(int rows) const { return {words + rows, highest}; }
};

/// The totals from which `intervals`, moved up by `offset`, start or stop holding.
std::vector<int> flipsOf(std::vector<RangeRule::Interval> intervals, int offset, int highest)
{
    std::ranges::sort(intervals, {}, &RangeRule::Interval::lowest);
    std::vector<int> flips;
    for (const RangeRule::Interval& interval : intervals) {
        const int first = std::min(interval.lowest, highest + 1) + offset;
        const int end = std::min(interval.highest, highest) + offset + 1;
        if (first >= end)
            continue;
        if (!flips.empty() && first <= flips.back())
            flips.back() = std::max(flips.back(), end);
        else
            flips.insert(flips.end(), {first, end});
    }
    std::erase_if(flips, [&](int total) { return total > highest; });
    return flips;
}

/// RowBits is enough for the sum across one row.
template <int RowBits>
class RangeKernel final : public Kernel {
public:
    RangeKernel(const RangeRule& rule, const TileStore& store)
        : m_range(rule.range)
        , m_isSquare(rule.shape == RangeRule::Shape::Square)
        , m_decay(rule.states)
        , m_layout(store.layout())
        , m_window(store, store.layout().alivePlane(), 1)
        , m_stride(((tileSide + (2 * m_range) + (3 * maxLanes)) & -maxLanes) | maxLanes)
        , m_memory(static_cast<std::size_t>(m_stride) * totalBits * 3 + maxLanes)
    {
        int highest = 0;
        for (int dy = -m_range; dy <= m_range; ++dy) {
            highest += (2 * rule.reach(dy)) + 1;
            if (dy >= 0)
                m_reach.push_back(rule.reach(dy));
        }
        m_birth = subtrahendsOf(flipsOf(rule.birth, 0, highest), bitsOf(highest));
        m_survival = subtrahendsOf(flipsOf(rule.survival, rule.countsCentre ? 0 : 1, highest), bitsOf(highest));
    }

    [[nodiscard]] std::size_t rowCost() const override { return (m_isSquare ? 2 : 4) * m_range + 4; }

    void step(std::span<Visit> visits, int parity) override
    {
        for (Visit& visit : visits) {
            const RowSpan span = spanOf(visit.due);
            m_window.read(*visit.tile, parity, span.first, span.count);
            const Counts totals = m_isSquare ? sumSquare(span.count) : sumShape(span.count);
            Commit commit(*visit.tile, m_layout, parity, m_decay.planes() == 0 ? nullptr : &m_decay);
            for (int y = 0; y < span.count; y += lanes) {
                const Bits alive = load(m_window.column(0, 0) + m_range + y);
                const Counts here = totals.below(y);
                commit.write(span.first + y, choose(alive, holds(m_survival, here), holds(m_birth, here)));
            }
            commit.finish(visit);
        }
    }

private:
    static constexpr int totalBits = 2 * RowBits;

    /// For each flip, the bits of its total, inverted and each spread over a word.
    static std::vector<std::uint64_t> subtrahendsOf(const std::vector<int>& flips, int bits)
    {
        std::vector<std::uint64_t> words;
        for (const int total : flips) {
            for (int p = 0; p < bits; ++p)
                words.push_back(((total >> p) & 1) != 0 ? 0 : ~std::uint64_t{0});
        }
        return words;
    }

    [[nodiscard]] HWY_INLINE Bits holds(const std::vector<std::uint64_t>& subtrahends, Counts totals) const
    {
        const int bits = bitsOf(totals.highest);
        Bits result = splat(0);
        for (std::size_t flip = 0; flip < subtrahends.size(); flip += bits) {
            Bits atLeast = splat(~std::uint64_t{0});
            for (int p = 0; p < bits; ++p)
                atLeast = majority(load(totals.words + (p * m_stride)), splat(subtrahends[flip + p]), atLeast);
            result = result ^ atLeast;
        }
        return result;
    }

    std::uint64_t* scratch(int index)
    {
        void* start = m_memory.data();
        std::size_t space = m_memory.size() * sizeof(std::uint64_t);
        return static_cast<std::uint64_t*>(std::align(cacheLine, 1, start, space)) + (index * totalBits * m_stride);
    }

    /// Takes the sums of window rows `first` to `end` - 1 from `from` cells on each side to `to`.
    Counts widen(int from, int to, int first, int end)
    {
        std::uint64_t* const sums = scratch(0);
        const int stride = m_stride;
        for (int y = first & -lanes; y < end; y += lanes) {
            std::array<Bits, RowBits> sum;
            HWY_UNROLL(10)
            for (int p = 0; p < RowBits; ++p)
                sum[p] = from > 0 ? load(sums + (p * stride) + y) : p == 0 ? load(m_window.column(0, 0) + y) : splat(0);
            for (int distance = from + 1; distance <= to;) {
                const int column = (distance - 1) / tileSide;
                const Bits farWest = load(m_window.column(0, -column - 1) + y);
                const Bits nearWest = load(m_window.column(0, -column) + y);
                const Bits nearEast = load(m_window.column(0, column) + y);
                const Bits farEast = load(m_window.column(0, column + 1) + y);
                // The near words move by 1 to 64, which takes two shifts.
                const Bits westByOne = hn::ShiftLeft<1>(nearWest);
                const Bits eastByOne = hn::ShiftRight<1>(nearEast);
                for (const int last = std::min(to, (column + 1) * tileSide); distance <= last; ++distance) {
                    const int more = (distance - 1) % tileSide;
                    const Bits west = hn::ShiftLeftSame(westByOne, more) | hn::ShiftRightSame(farWest, 63 - more);
                    const Bits east = hn::ShiftRightSame(eastByOne, more) | hn::ShiftLeftSame(farEast, 63 - more);
                    auto [low, carry] = add(west, east, sum[0]);
                    sum[0] = low;
                    HWY_UNROLL(10)
                    for (int p = 1; p < RowBits; ++p) {
                        const Bits next = carry & sum[p];
                        sum[p] = sum[p] ^ carry;
                        carry = next;
                    }
                }
            }
            HWY_UNROLL(10)
            for (int p = 0; p < RowBits; ++p)
                store(sum[p], sums + (p * stride) + y);
        }
        return {sums, (2 * to) + 1};
    }

    /// `target` may be the words of `a`.
    Counts sumOf(Counts a, Counts b, int rows, std::uint64_t* target) const
    {
        const std::ptrdiff_t stride = m_stride;
        if (a.highest < b.highest)
            std::swap(a, b);
        const std::ptrdiff_t shared = bitsOf(b.highest) * stride;
        const std::ptrdiff_t longer = bitsOf(a.highest) * stride;
        const bool grows = bitsOf(a.highest + b.highest) > bitsOf(a.highest);
        for (int y = 0; y < rows; y += lanes) {
            Bits carry = splat(0);
            std::ptrdiff_t at = y;
            for (; at < shared; at += stride) {
                const Sum sum = add(load(a.words + at), load(b.words + at), carry);
                store(sum.low, target + at);
                carry = sum.carry;
            }
            for (; at < longer; at += stride) {
                const Bits bit = load(a.words + at);
                store(bit ^ carry, target + at);
                carry = bit & carry;
            }
            if (grows)
                store(carry, target + at);
        }
        return {target, a.highest + b.highest};
    }

    Counts sumSquare(int rows)
    {
        const int side = (2 * m_range) + 1;
        const Counts across = widen(0, m_range, 0, rows + side - 1);
        Counts totals = across;
        Counts run = across;
        for (int length = 2, done = 1; length < side; length *= 2) {
            run = sumOf(run, run.below(length / 2), rows + side - length, scratch(1));
            if ((side & length) != 0) {
                totals = sumOf(totals, run.below(done), rows, scratch(2));
                done += length;
            }
        }
        return totals;
    }

    Counts sumShape(int rows)
    {
        Counts totals;
        Counts across;
        for (int dy = m_range, reach = 0; dy >= 0; --dy) {
            if (dy == m_range || m_reach[dy] > reach)
                across = widen(reach, m_reach[dy], m_range - dy, m_range + dy + rows);
            reach = m_reach[dy];
            const Counts above = across.below(m_range - dy);
            const Counts below = across.below(m_range + dy);
            if (dy == m_range)
                totals = sumOf(above, below, rows, scratch(2));
            else
                totals = sumOf(totals, dy > 0 ? sumOf(above, below, rows, scratch(1)) : above, rows, scratch(2));
        }
        return totals;
    }

    int m_range;
    bool m_isSquare;
    Decay m_decay;
    Layout m_layout;
    Window m_window;
    int m_stride; ///< From one plane of a Counts to the next.
    std::vector<std::uint64_t> m_memory;
    std::vector<int> m_reach; ///< By distance from the middle row.
    std::vector<std::uint64_t> m_birth;
    std::vector<std::uint64_t> m_survival;
};

} // namespace

std::unique_ptr<Kernel> makeRangeKernel(const RangeRule& rule, const TileStore& store)
{
    const int rowBits = bitsOf((2 * rule.range) + 1);
    if (rowBits <= 4)
        return std::make_unique<RangeKernel<4>>(rule, store);
    if (rowBits <= 6)
        return std::make_unique<RangeKernel<6>>(rule, store);
    return std::make_unique<RangeKernel<10>>(rule, store);
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(makeRangeKernel);

std::unique_ptr<Kernel> makeKernel(const RangeRule& rule, const TileStore& store)
{
    return HWY_DYNAMIC_DISPATCH(makeRangeKernel)(rule, store);
}

} // namespace vivarium::tiles
#endif
