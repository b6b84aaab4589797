#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/circuit.h"
#include "core/engines/tiles/plain_cells.h"
#include "core/rules/rule.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/plain_cells_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/circuit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

template <typename Logic>
class PlainCellsOf final : public PlainCells {
public:
    PlainCellsOf(const Circuit& circuit, int statePlanes, bool leavesTrails)
        : m_logic(circuit)
        , m_planes(statePlanes)
        , m_leavesTrails(leavesTrails)
    {
    }

    void step(const Window& window, int rows, Step& next) override
    {
        const Bits trails = splat(m_leavesTrails ? ~std::uint64_t{0} : 0);
        const auto specialIn = [&](int column, int y) HWY_ATTR {
            Bits special = load(window.column(1, column) + y) & (load(window.column(0, column) + y) | hn::Not(trails));
            for (int p = 2; p < m_planes; ++p)
                special = special | load(window.column(p, column) + y);
            return special;
        };
        for (int y = 0; y < rows + 2; y += lanes) {
            const Triples special = triplesOf<IsotropicLogic>(specialIn(-1, y), specialIn(0, y), specialIn(1, y));
            store(special.cells | special.first | special.second, &m_besideSpecial[y]);
        }
        const auto liveIn = [&](int y) HWY_ATTR {
            return triplesOf<Logic>(load(window.column(0, -1) + y), load(window.column(0, 0) + y),
                                    load(window.column(0, 1) + y));
        };
        for (int y = 0; y < rows; y += lanes) {
            const Triples own = liveIn(y + 1);
            const Bits live = m_logic(Squares{liveIn(y), own, liveIn(y + 2)});
            store(live, &next.live[y]);
            store(hn::AndNot(live, own.cells | load(window.column(1, 0) + y + 1)) & trails, &next.trail[y]);
            store(hn::Not(load(&m_besideSpecial[y]) | load(&m_besideSpecial[y + 1]) | load(&m_besideSpecial[y + 2])),
                  &next.plain[y]);
        }
    }

private:
    Logic m_logic;
    std::array<std::uint64_t, tileSide + (2 * maxLanes)> m_besideSpecial{};
    int m_planes;
    bool m_leavesTrails;
};

} // namespace

std::unique_ptr<PlainCells> makePlainCellsOf(const Circuit& circuit, int statePlanes, bool leavesTrails)
{
    return withLogicOf(circuit, [&]<typename Logic>(std::size_t /*rowCost*/) -> std::unique_ptr<PlainCells> {
        return std::make_unique<PlainCellsOf<Logic>>(circuit, statePlanes, leavesTrails);
    });
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(makePlainCellsOf);

std::unique_ptr<PlainCells> makePlainCells(const TreeRule& rule, int statePlanes)
{
    const auto* base = rule.base ? std::get_if<NeighbourRule>(&rule.base->family()) : nullptr;
    if (base == nullptr)
        return nullptr;
    return HWY_DYNAMIC_DISPATCH(makePlainCellsOf)(circuitOf(base->steppingTable(false), 2), statePlanes,
                                                  rule.annotation != Annotation::Investigator);
}

} // namespace vivarium::tiles
#endif
