// Steps a RangeRule of any shape, with a whole number for each cell. The Window is unpacked into such numbers, and
// added up as StencilSums says. Sums may wrap round, since the totals fit. A cell is born, or survives, if its total
// reaches an odd number of the flips in that list.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/stencil_sums.h"
#include "core/engines/tiles/thresholds.h"
#include "core/engines/tiles/window.h"

#include <bit>
#include <limits>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/weighted_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/commit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

template <typename Number>
class WeightedKernel final : public Kernel {
public:
    WeightedKernel(const RangeRule& rule, const TileStore& store)
        : m_sums(StencilSums::of(rule))
        , m_range(rule.range)
        , m_windowRange(store.grid().range())
        , m_margin((rule.columns() + width - 1) / width * width)
        , m_pitch(tileSide + (2 * m_margin))
        , m_isOriginOdd(store.grid().isOriginOdd())
        , m_stateWeights(rule.stateWeights)
        , m_decay(rule.states)
        , m_layout(store.layout())
        , m_window(store, weighsStates() ? 0 : m_layout.alivePlane(), weighsStates() ? m_layout.statePlanes : 1)
        , m_numbers(m_pitch * (StencilSums::extraRows + tileSide + (2 * m_range)))
    {
        for (const int parity : {0, 1}) {
            const RangeRule::Lists lists = rule.steppingLists(parity == 1);
            const int highest = rule.totals().highest;
            m_flips[parity] = {flipsOf(lists.birth, 0, highest), flipsOf(lists.survival, 0, highest)};
        }
        for (const auto& terms : m_sums.terms) {
            auto& offsets = m_offsets.emplace_back();
            for (const StencilSums::Term& term : terms) {
                for (const auto [dx, dy] : term.places)
                    offsets.push_back((dy * m_pitch) + dx);
            }
        }
    }

    [[nodiscard]] std::size_t rowCost() const override { return 24 + (m_sums.placeCount() * 2); }

    void step(std::span<Visit> visits, int parity) override
    {
        for (Visit& visit : visits) {
            const RowSpan span = spanOf(visit.due);
            m_window.read(*visit.tile, parity, span.first, span.count);
            unpack(span.count + (2 * m_range));
            sumDown(span.count + (2 * m_range));
            const Plane& alive = visit.tile->planes(m_layout, parity)[m_layout.alivePlane()];
            Plane favoured;
            for (int y = 0; y < span.count; ++y)
                favoured[y] =
                    favouredIn(y, alive[span.first + y], ((span.first + y) % 2 != 0) != m_isOriginOdd, parity);
            Commit commit(*visit.tile, m_layout, parity, m_decay.planes() == 0 ? nullptr : &m_decay);
            for (int y = 0; y < span.count; y += lanes)
                commit.write(span.first + y, load(&favoured[y]));
            commit.finish(visit);
        }
    }

private:
    using Tag = hn::CappedTag<Number, tileSide / 4>;
    using Numbers = hn::Vec<Tag>;
    static constexpr Tag tag{};
    static constexpr int width = static_cast<int>(hn::MaxLanes(tag));
    /// Vectors that are added side by side, so that each place is looked up once for them all.
    static constexpr int abreast = 4;
    using Totals = std::array<Numbers, abreast>;
    /// Highway reads and writes the bits of a mask as bytes, lowest first.
    using MaskBytes = std::array<std::uint8_t, 8>;
    struct Flips {
        std::vector<int> birth;
        std::vector<int> survival;
    };

    [[nodiscard]] bool weighsStates() const { return !m_stateWeights.empty(); }
    /// Row 0 is the highest that the shape sees. The rows above it stay 0.
    [[nodiscard]] Number* row(int y) { return &m_numbers[((StencilSums::extraRows + y) * m_pitch) + m_margin]; }

    static HWY_INLINE Numbers whereSet(std::uint64_t bits, int value)
    {
        const auto bytes = std::bit_cast<MaskBytes>(bits);
        return hn::IfThenElseZero(hn::LoadMaskBits(tag, bytes.data()), hn::Set(tag, static_cast<Number>(value)));
    }

    void unpack(int rows)
    {
        const int above = m_windowRange - m_range;
        for (int x = -m_margin; x < tileSide + m_margin; x += width) {
            const int shift = x & (tileSide - 1);
            const std::uint64_t* words = m_window.column(0, x >> tileLevel) + above;
            Number* target = row(0) + x;
            if (weighsStates()) {
                for (int y = 0; y < rows; ++y, target += m_pitch)
                    hn::StoreU(weighed(x, above + y), tag, target);
            } else {
                for (int y = 0; y < rows; ++y, target += m_pitch)
                    hn::StoreU(whereSet(words[y] >> shift, 1), tag, target);
            }
        }
    }

    [[nodiscard]] HWY_INLINE Numbers weighed(int x, int y) const
    {
        Numbers states = hn::Zero(tag);
        for (int p = 0; p < m_layout.statePlanes; ++p)
            states = states | whereSet(m_window.column(p, x >> tileLevel)[y] >> (x & (tileSide - 1)), 1 << p);
        std::array<Number, width> each{};
        hn::StoreU(states, tag, each.data());
        for (Number& cell : each)
            cell = m_stateWeights[cell];
        return hn::LoadU(tag, each.data());
    }

    void sumDown(int rows)
    {
        for (const int up : m_sums.passes) {
            Number* const end = row(rows - 1) + tileSide + m_margin;
            for (Number* cell = row(0) - m_margin; cell != end; cell += width)
                hn::StoreU(hn::LoadU(tag, cell) + hn::LoadU(tag, cell - (up * m_pitch)), tag, cell);
        }
    }

    [[nodiscard]] HWY_INLINE Totals totalsAt(const Number* cells, std::size_t shape) const
    {
        Totals totals;
        totals.fill(hn::Zero(tag));
        const std::ptrdiff_t* offset = m_offsets[shape].data();
        for (const StencilSums::Term& term : m_sums.terms[shape]) {
            Totals sums;
            sums.fill(hn::Zero(tag));
            for (const std::ptrdiff_t* const end = offset + term.places.size(); offset != end; ++offset) {
                HWY_UNROLL(4)
                for (int i = 0; i < abreast; ++i)
                    sums[i] = sums[i] + hn::LoadU(tag, cells + *offset + (i * width));
            }
            HWY_UNROLL(4)
            for (int i = 0; i < abreast; ++i)
                totals[i] = totals[i] + hn::Mul(sums[i], hn::Set(tag, static_cast<Number>(term.weight)));
        }
        return totals;
    }

    static HWY_INLINE std::uint64_t cellsInList(const Totals& totals, const std::vector<int>& flips)
    {
        Totals isIn;
        isIn.fill(hn::Zero(tag));
        for (const int flip : flips) {
            const Numbers below = hn::Set(tag, static_cast<Number>(flip - 1));
            HWY_UNROLL(4)
            for (int i = 0; i < abreast; ++i)
                isIn[i] = isIn[i] ^ hn::VecFromMask(tag, hn::Gt(totals[i], below));
        }
        std::uint64_t cells = 0;
        HWY_UNROLL(4)
        for (int i = 0; i < abreast; ++i) {
            MaskBytes bytes{};
            hn::StoreMaskBits(tag, hn::MaskFromVec(isIn[i]), bytes.data());
            cells |= std::bit_cast<std::uint64_t>(bytes) << (i * width);
        }
        return cells;
    }

    /// `startsOdd` says that the row's first cell is an odd triangle.
    [[nodiscard]] std::uint64_t favouredIn(int y, std::uint64_t alive, bool startsOdd, int parity)
    {
        constexpr std::uint64_t oddColumns = 0xAAAA'AAAA'AAAA'AAAA;
        const std::uint64_t oddCells = startsOdd ? ~oddColumns : oddColumns;
        std::uint64_t born = 0;
        std::uint64_t surviving = 0;
        for (int x = 0; x < tileSide; x += abreast * width) {
            const Number* cells = row(m_range + y) + x;
            Totals totals = totalsAt(cells, 0);
            if (m_offsets.size() > 1) {
                const Totals upsideDown = totalsAt(cells, 1);
                HWY_UNROLL(4)
                for (int i = 0; i < abreast; ++i)
                    totals[i] = totals[i] ^ ((totals[i] ^ upsideDown[i]) & whereSet(oddCells >> (x + (i * width)), -1));
            }
            born |= cellsInList(totals, m_flips[parity].birth) << x;
            surviving |= cellsInList(totals, m_flips[parity].survival) << x;
        }
        return (alive & surviving) | (~alive & born);
    }

    StencilSums m_sums;
    int m_range;
    int m_windowRange;
    int m_margin;
    std::ptrdiff_t m_pitch;
    bool m_isOriginOdd;
    std::vector<std::uint8_t> m_stateWeights;
    Decay m_decay;
    Layout m_layout;
    Window m_window;
    std::vector<Number> m_numbers;
    std::array<Flips, 2> m_flips;                       ///< By the generation's parity.
    std::vector<std::vector<std::ptrdiff_t>> m_offsets; ///< Of the places in `m_sums.terms`.
};

} // namespace

std::unique_ptr<Kernel> makeKernelOfWeights(const RangeRule& rule, const TileStore& store)
{
    const auto [lowest, highest] = rule.totals();
    if (std::max(-lowest, highest) < std::numeric_limits<std::int16_t>::max())
        return std::make_unique<WeightedKernel<std::int16_t>>(rule, store);
    return std::make_unique<WeightedKernel<std::int32_t>>(rule, store);
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(makeKernelOfWeights);

std::unique_ptr<Kernel> makeWeightedKernel(const RangeRule& rule, const TileStore& store)
{
    return HWY_DYNAMIC_DISPATCH(makeKernelOfWeights)(rule, store);
}

} // namespace vivarium::tiles
#endif
