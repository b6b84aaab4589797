// Steps a NeighbourRule. A word is a row of a tile, and a vector is several rows.
//
// Shifting each word by one bit, with the nearest bit of the next tile, lines up a cell's west and east neighbours with
// it. Shifting the vectors by one lane does the same for the rows above and below. Three vectors of such Triples slide
// down the due rows in registers, and a Circuit turns them into the next generation.
// Where a joined edge cuts the tile, the rows are first copied out as they would lie on the plane.

#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/circuit.h"
#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/window.h"

#include <hwy/cache_control.h>

#include <tuple>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/neighbour_kernel_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/circuit-inl.h"
#include "core/engines/tiles/commit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

/// One row, and those below it, of three tiles side by side.
struct Band {
    const std::uint64_t* west;
    const std::uint64_t* centre;
    const std::uint64_t* east;

    [[nodiscard]] HWY_INLINE Band below(std::ptrdiff_t rows) const { return {west + rows, centre + rows, east + rows}; }
};

/// Finds the rows of one plane in the tiles around a tile.
struct Surroundings {
    LiveTile& tile;
    const Layout& layout;
    int parity;

    [[nodiscard]] HWY_INLINE const std::uint64_t* rowsOf(LiveTile& other) const
    {
        return other.planes(layout, parity)[layout.alivePlane()].data();
    }
    [[nodiscard]] HWY_INLINE Band middle() const
    {
        return {rowsOf(*tile.neighbours[West]), rowsOf(tile), rowsOf(*tile.neighbours[East])};
    }
    /// For NorthWest or SouthWest.
    [[nodiscard]] HWY_INLINE Band from(int west) const
    {
        return {rowsOf(*tile.neighbours[west]), rowsOf(*tile.neighbours[west + 1]), rowsOf(*tile.neighbours[west + 2])};
    }
};

/// The rows that a linked tile sees across a straight join, moved next to the tile's own.
class JoinedRows {
public:
    /// Returns the span's first row; the rows just above and below the span are there too.
    Band read(const Surroundings& around, RowSpan span)
    {
        const Outline& outline = *around.tile.outline;
        const Band middle = around.middle();
        for (int y = span.first; y < span.first + span.count; y += lanes) {
            const Bits west = hn::ShiftRightSame(load(middle.west + y), outline.westColumn);
            const Bits east = hn::ShiftRightSame(load(middle.east + y), outline.eastColumn) & splat(1);
            store(hn::ShiftLeft<tileSide - 1>(west), &m_west[top + y]);
            store(load(middle.centre + y) | hn::ShiftRight<1>(hn::ShiftLeftSame(west, outline.firstColumn)) |
                      hn::ShiftLeft<1>(hn::ShiftLeftSame(east, outline.lastColumn)),
                  &m_centre[top + y]);
            store(east, &m_east[top + y]);
        }
        if (span.first > outline.firstRow)
            setRow(span.first - 1, middle.below(span.first - 1), outline);
        else
            setRow(outline.firstRow - 1, around.from(NorthWest).below(outline.northRow), outline);
        if (const int end = span.first + span.count; end <= outline.lastRow)
            setRow(end, middle.below(end), outline);
        else
            setRow(outline.lastRow + 1, around.from(SouthWest).below(outline.southRow), outline);
        return Band{m_west.data(), m_centre.data(), m_east.data()}.below(top + span.first);
    }

private:
    static constexpr int top = maxLanes;
    using Column = std::array<std::uint64_t, tileSide + (2 * top)>;

    void setRow(int y, const Band& row, const Outline& outline)
    {
        const std::uint64_t west = *row.west >> outline.westColumn;
        const std::uint64_t east = (*row.east >> outline.eastColumn) & 1;
        m_west[top + y] = west << (tileSide - 1);
        m_centre[top + y] = *row.centre | ((west << outline.firstColumn) >> 1) | ((east << outline.lastColumn) << 1);
        m_east[top + y] = east;
    }

    alignas(cacheLine) Column m_west{};
    Column m_centre{};
    Column m_east{};
};

/// Runs one circuit, and so one parity of a rule that alternates.
template <typename Logic>
class CircuitKernel final : public Kernel {
public:
    CircuitKernel(const Circuit& circuit, int states, const TileStore& store, std::size_t rowCost)
        : m_logic(circuit)
        , m_decay(states)
        , m_layout(store.layout())
        , m_window(store, m_layout.alivePlane(), 1)
        , m_rowCost((rowCost + (m_decay.planes() / 2)) * (maxLanes / lanes))
    {
    }

    [[nodiscard]] std::size_t rowCost() const override { return m_rowCost; }

    void step(std::span<Visit> visits, int parity) override
    {
        constexpr bool isLife = std::is_same_v<Logic, LifeLogic>;
        const Layout layout = isLife ? Layout{} : m_layout;
        const Decay* decay = isLife || m_decay.planes() == 0 ? nullptr : &m_decay;
        for (std::size_t next = 0; next < visits.size(); ++next) {
            if (visits.size() - next > 2 * lookAhead) {
                hwy::Prefetch(visits[next + (2 * lookAhead)].tile);
                prefetchRows(visits[next + lookAhead], layout, parity);
            }
            Visit& visit = visits[next];
            LiveTile& tile = *visit.tile;
            const RowSpan span = spanOf(visit.due);
            const Surroundings around{tile, layout, parity};
            const Band rows = tile.isPlain ? around.middle().below(span.first) : copyOut(tile, parity, span);
            const bool seesNorth = tile.isPlain && span.first == 0;
            const bool seesSouth = tile.isPlain && span.first + span.count == tileSide;

            Commit commit(tile, layout, parity, decay);
            Triples upper = oneRow(seesNorth ? around.from(NorthWest).below(tileSide - 1) : rows.below(-1));
            Triples own = vectorOfRows(rows);
            const Band last = seesSouth ? around.from(SouthWest) : rows.below(span.count);
            for (std::ptrdiff_t i = 0; i < span.count; i += lanes) {
                const Triples lower = i + lanes < span.count ? vectorOfRows(rows.below(i + lanes)) : oneRow(last);
                commit.write(span.first + i, m_logic(squaresOf(upper, own, lower)));
                upper = own;
                own = lower;
            }
            commit.finish(visit);
        }
    }

    /// The Triples go through memory, where the rows above and below are only a load away.
    void stepBlindly(std::span<Visit> visits, int parity) override
    {
        if (m_decay.planes() != 0) {
            step(visits, parity);
            return;
        }
        constexpr Layout layout;
        constexpr int top = maxLanes;
        alignas(cacheLine) std::array<std::array<std::uint64_t, tileSide + (2 * top)>, 3> parts;
        const auto keep = [&parts](int y, const Triples& triples) HWY_ATTR {
            if constexpr (!Logic::counts)
                store(triples.cells, &parts[0][top + y]);
            store(triples.first, &parts[1][top + y]);
            store(triples.second, &parts[2][top + y]);
        };
        for (const Visit& visit : visits) {
            LiveTile& tile = *visit.tile;
            const Surroundings around{tile, layout, parity};
            const Band rows = tile.isPlain ? around.middle() : copyOut(tile, parity, {0, tileSide});
            keep(-lanes, oneRow(tile.isPlain ? around.from(NorthWest).below(tileSide - 1) : rows.below(-1)));
            keep(tileSide, oneRow(tile.isPlain ? around.from(SouthWest) : rows.below(tileSide)));
            HWY_UNROLL(4)
            for (int y = 0; y < tileSide; y += lanes)
                keep(y, vectorOfRows(rows.below(y)));
            const std::uint64_t* cells = Logic::counts ? rows.centre : &parts[0][top];
            const std::uint64_t* inside = tile.outline->inside.data();
            std::uint64_t* next = tile.planes(layout, parity ^ 1)->data();
            const auto kept = [&](int y, bool needsCells) HWY_ATTR {
                return Triples{needsCells ? load(cells + y) : splat(0), load(&parts[1][top + y]),
                               load(&parts[2][top + y])};
            };
            HWY_UNROLL(2)
            for (int y = 0; y < tileSide; y += lanes)
                store(m_logic({kept(y - 1, !Logic::counts), kept(y, true), kept(y + 1, !Logic::counts)}) &
                          load(inside + y),
                      next + y);
        }
    }

private:
    static constexpr std::size_t lookAhead = 4;

    /// Scattered rows of scattered tiles are more than the CPU can foresee.
    static HWY_INLINE void prefetchRows(const Visit& visit, const Layout& layout, int parity)
    {
        const int first = std::min(std::countr_zero(visit.due), tileSide - 1 - maxLanes);
        const Band rows = Surroundings{*visit.tile, layout, parity}.middle().below(first);
        const std::uint64_t* target = &(*visit.tile->planes(layout, parity ^ 1))[first];
        hwy::Prefetch(&visit.tile->outline);
        for (const int y : {0, maxLanes}) {
            hwy::Prefetch(rows.west + y);
            hwy::Prefetch(rows.centre + y);
            hwy::Prefetch(rows.east + y);
            hwy::Prefetch(target + y);
        }
    }

    static HWY_INLINE Triples vectorOfRows(const Band& band)
    {
        return triplesOf<Logic>(load(band.west), load(band.centre), load(band.east));
    }

    static HWY_INLINE Triples oneRow(const Band& band)
    {
        return triplesOf<Logic>(splat(*band.west), splat(*band.centre), splat(*band.east));
    }

    static HWY_INLINE Squares squaresOf(const Triples& upper, const Triples& own, const Triples& lower)
    {
        return {
            {rowsAbove(upper.cells, own.cells), rowsAbove(upper.first, own.first), rowsAbove(upper.second, own.second)},
            own,
            {rowsBelow(own.cells, lower.cells), rowsBelow(own.first, lower.first),
             rowsBelow(own.second, lower.second)}};
    }

    /// Returns the span's first row; the rows just above and below the span are there too.
    HWY_NOINLINE Band copyOut(LiveTile& tile, int parity, RowSpan span)
    {
        if (tile.isLinked)
            return m_joined.read({tile, m_layout, parity}, span);
        m_window.read(tile, parity, span.first, span.count);
        return Band{m_window.column(0, -1), m_window.column(0, 0), m_window.column(0, 1)}.below(1);
    }

    JoinedRows m_joined;
    Logic m_logic;
    Decay m_decay;
    Layout m_layout;
    Window m_window;
    std::size_t m_rowCost;
};

} // namespace

std::unique_ptr<Kernel> makeCircuitKernel(const Circuit& circuit, int states, const TileStore& store)
{
    return withLogicOf(circuit, [&]<typename Logic>(std::size_t rowCost) -> std::unique_ptr<Kernel> {
        return std::make_unique<CircuitKernel<Logic>>(circuit, states, store, rowCost);
    });
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

namespace {

/// For rules that alternate, and B0 rules whose background flashes.
class AlternatingKernel final : public Kernel {
public:
    AlternatingKernel(std::unique_ptr<Kernel> even, std::unique_ptr<Kernel> odd)
        : m_kernels{std::move(even), std::move(odd)}
    {
    }

    void step(std::span<Visit> visits, int parity) override { m_kernels[parity]->step(visits, parity); }
    void stepBlindly(std::span<Visit> visits, int parity) override { m_kernels[parity]->stepBlindly(visits, parity); }
    [[nodiscard]] std::size_t rowCost() const override { return m_kernels[0]->rowCost(); }

private:
    std::array<std::unique_ptr<Kernel>, 2> m_kernels;
};

} // namespace

HWY_EXPORT(makeCircuitKernel);

std::unique_ptr<Kernel> makeKernel(const NeighbourRule& rule, const TileStore& store)
{
    const auto kernelOf = [&](const NeighbourTable& table) {
        // An analysis loads thousands of tiny patterns under one rule, and fitting a circuit takes longer than they
        // run.
        thread_local std::tuple<NeighbourTable, int, Circuit> last;
        auto& [lastTable, lastStates, circuit] = last;
        if (table != lastTable || rule.states != lastStates)
            last = {table, rule.states, circuitOf(table, rule.states)};
        return HWY_DYNAMIC_DISPATCH(makeCircuitKernel)(circuit, rule.states, store);
    };
    const NeighbourTable even = rule.steppingTable(false);
    const NeighbourTable odd = rule.steppingTable(true);
    return even == odd ? kernelOf(even) : std::make_unique<AlternatingKernel>(kernelOf(even), kernelOf(odd));
}

} // namespace vivarium::tiles
#endif
