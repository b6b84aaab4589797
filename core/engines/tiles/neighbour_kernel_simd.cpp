// Steps a NeighbourRule. A word is a row of a tile, and a vector is several rows.
//
// The due rows of a few tiles are first gathered into a Strip, each run with the row above and the row below it, and
// shifted so that a cell's west and east neighbours have its own bit. From there on there are no edges: the cells
// above and below are a load one word away. Gathering several tiles before any is read back keeps those loads from
// waiting on the stores.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/circuit.h"
#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/window.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/neighbour_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/circuit-inl.h"
#include "core/engines/tiles/commit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

/// Rows of three tiles side by side.
struct Band {
    const std::uint64_t* west;
    const std::uint64_t* centre;
    const std::uint64_t* east;
};

/// How to move the nearest cell of the tile to the west or east onto the tile's own outermost column.
struct Joints {
    int westDown = tileSide - 1;
    int westUp = 0;
    int eastUp = tileSide - 1;
    int eastDown = 0;
};

template <bool Counts>
HWY_INLINE void gatherRow(Strip& strip, int to, const Band& band, int y, const Joints& joints)
{
    const std::uint64_t cells = band.centre[y];
    const std::uint64_t west = (cells << 1) | ((band.west[y] >> joints.westDown) << joints.westUp);
    const std::uint64_t east = (cells >> 1) | ((band.east[y] << joints.eastUp) >> joints.eastDown);
    strip.cells[to] = cells;
    strip.first[to] = Counts ? west ^ east ^ cells : west;
    strip.second[to] = Counts ? (west & east) | ((west ^ east) & cells) : east;
}

template <bool Counts>
HWY_INLINE void gatherRows(Strip& strip, int to, const Band& band, RowSpan span, const Joints& joints)
{
    for (int i = 0; i < span.count; i += lanes) {
        const int y = span.first + i;
        const Bits cells = load(band.centre + y);
        const Bits west = hn::ShiftLeft<1>(cells) |
                          hn::ShiftLeftSame(hn::ShiftRightSame(load(band.west + y), joints.westDown), joints.westUp);
        const Bits east = hn::ShiftRight<1>(cells) |
                          hn::ShiftRightSame(hn::ShiftLeftSame(load(band.east + y), joints.eastUp), joints.eastDown);
        const Sum sides = Counts ? add(west, east, cells) : Sum{west, east};
        store(cells, &strip.cells[to + i]);
        store(sides.low, &strip.first[to + i]);
        store(sides.carry, &strip.second[to + i]);
    }
}

template <bool Counts>
HWY_INLINE void gatherLinked(Strip& strip, int to, const LiveTile& tile, int parity, int plane, RowSpan span,
                             const Joints& joints)
{
    const Outline& outline = *tile.outline;
    const auto rowsOf = [&](int direction) { return tile.neighbours[direction]->planes[parity][plane].data(); };
    const Band own{rowsOf(West), tile.planes[parity][plane].data(), rowsOf(East)};
    gatherRows<Counts>(strip, to, own, span, joints);

    const int top = to - span.first;
    if (span.first > outline.firstRow) {
        gatherRow<Counts>(strip, to - 1, own, span.first - 1, joints);
    } else {
        gatherRow<Counts>(strip, top + outline.firstRow - 1, {rowsOf(NorthWest), rowsOf(North), rowsOf(NorthEast)},
                          outline.northRow, joints);
    }
    if (const int end = span.first + span.count; end <= outline.lastRow) {
        gatherRow<Counts>(strip, top + end, own, end, joints);
    } else {
        gatherRow<Counts>(strip, top + outline.lastRow + 1, {rowsOf(SouthWest), rowsOf(South), rowsOf(SouthEast)},
                          outline.southRow, joints);
    }
}

/// Runs one circuit, and so one parity of a rule that alternates.
template <typename Logic>
class CircuitKernel final : public Kernel {
public:
    CircuitKernel(const Circuit& circuit, int states, const TileStore& store, std::size_t rowCost)
        : m_logic(circuit)
        , m_decay(states)
        , m_plane(store.layout().alivePlane())
        , m_window(store, m_plane, 1)
        , m_rowCost(rowCost + m_decay.planes / 2)
    {
    }

    [[nodiscard]] std::size_t rowCost() const override { return m_rowCost; }

    void step(std::span<Visit> visits, int parity) override
    {
        while (!visits.empty()) {
            std::size_t count = 0;
            for (int y = maxLanes; count < visits.size() && y + tileSide + maxLanes <= Strip::capacity; ++count) {
                const RowSpan span = spanOf(visits[count].due);
                gather(y, *visits[count].tile, parity, span);
                y += span.count + gap;
            }
            int y = maxLanes;
            for (Visit& visit : visits.first(count)) {
                const RowSpan span = spanOf(visit.due);
                commit(visit, span, parity, m_decay, Favoured{*this, y});
                y += span.count + gap;
            }
            visits = visits.subspan(count);
        }
    }

private:
    /// Between two runs: room for the row below one and the row above the next, keeping vectors aligned.
    static constexpr int gap = std::max(lanes, 2);

    struct Favoured {
        CircuitKernel& kernel;
        int first;

        HWY_INLINE Bits operator()(int i) const { return kernel.m_logic(kernel.m_strip, first + i); }
    };

    HWY_INLINE void gather(int to, const LiveTile& tile, int parity, RowSpan span)
    {
        if (tile.isPlain)
            gatherLinked<Logic::counts>(m_strip, to, tile, parity, m_plane, span, Joints{});
        else
            gatherAtEdge(to, tile, parity, span);
    }

    HWY_NOINLINE void gatherAtEdge(int to, const LiveTile& tile, int parity, RowSpan span)
    {
        if (tile.isLinked) {
            const Outline& outline = *tile.outline;
            gatherLinked<Logic::counts>(m_strip, to, tile, parity, m_plane, span,
                                        {outline.westColumn, outline.firstColumn, tileSide - 1 - outline.eastColumn,
                                         tileSide - 1 - outline.lastColumn});
            return;
        }
        m_window.read(tile, parity, span.first, span.count);
        const Band band{m_window.column(0, -1), m_window.column(0, 0), m_window.column(0, 1)};
        gatherRow<Logic::counts>(m_strip, to - 1, band, 0, {});
        gatherRows<Logic::counts>(m_strip, to, band, {1, span.count}, {});
        gatherRow<Logic::counts>(m_strip, to + span.count, band, span.count + 1, {});
    }

    Strip m_strip{};
    Logic m_logic;
    Decay m_decay;
    int m_plane;
    Window m_window;
    std::size_t m_rowCost;
};

} // namespace

std::unique_ptr<Kernel> makeCircuitKernel(const Circuit& circuit, int states, const TileStore& store)
{
    switch (circuit.kind) {
    case Circuit::Kind::Life:
        return std::make_unique<CircuitKernel<LifeLogic>>(circuit, states, store, 1);
    case Circuit::Kind::Totalistic:
        return std::make_unique<CircuitKernel<TotalisticLogic>>(circuit, states, store, 1);
    case Circuit::Kind::VonNeumann:
        return std::make_unique<CircuitKernel<CellLogic<5>>>(circuit, states, store, 2);
    case Circuit::Kind::Hexagonal:
        return std::make_unique<CircuitKernel<CellLogic<7>>>(circuit, states, store, 3);
    case Circuit::Kind::Isotropic:
        return std::make_unique<CircuitKernel<IsotropicLogic>>(circuit, states, store, 4);
    case Circuit::Kind::General:
        break;
    }
    return std::make_unique<CircuitKernel<CellLogic<9>>>(circuit, states, store, 7);
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

namespace {

/// For B0 rules whose background flashes.
class AlternatingKernel final : public Kernel {
public:
    AlternatingKernel(std::unique_ptr<Kernel> even, std::unique_ptr<Kernel> odd)
        : m_kernels{std::move(even), std::move(odd)}
    {
    }

    void step(std::span<Visit> visits, int parity) override { m_kernels[parity]->step(visits, parity); }
    [[nodiscard]] std::size_t rowCost() const override { return m_kernels[0]->rowCost(); }

private:
    std::array<std::unique_ptr<Kernel>, 2> m_kernels;
};

} // namespace

HWY_EXPORT(makeCircuitKernel);

std::unique_ptr<Kernel> makeKernel(const NeighbourRule& rule, const TileStore& store)
{
    const auto kernelOf = [&](const NeighbourTable& table) {
        return HWY_DYNAMIC_DISPATCH(makeCircuitKernel)(circuitOf(table), rule.states, store);
    };
    const NeighbourTable even = rule.steppingTable(false);
    const NeighbourTable odd = rule.steppingTable(true);
    return even == odd ? kernelOf(even) : std::make_unique<AlternatingKernel>(kernelOf(even), kernelOf(odd));
}

} // namespace vivarium::tiles
#endif
