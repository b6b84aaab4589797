#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/tile_ages.h"
#include "core/pattern/ages.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/tile_ages_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/tiles/bit_logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {

void ageTile(LiveTile& tile, const Layout& layout, int elapsed)
{
    // Adding 256 - elapsed subtracts; where nothing is carried out, freshness has run out.
    std::array<Bits, agePlanes> addend;
    for (int p = 0; p < agePlanes; ++p)
        addend[p] = splat(((-elapsed >> p) & 1) != 0 ? ~std::uint64_t{0} : 0);
    auto& freshness = tile.ages->freshness;
    const int statePlanes = layout.statePlanes;
    const Plane* even = tile.planes(layout, 0);
    const Plane* odd = tile.planes(layout, 1);
    for (int y = 0; y < tileSide; y += lanes) {
        Bits changed = splat(0);
        for (int p = 0; p < statePlanes; ++p)
            changed = changed | (load(&even[p][y]) ^ load(&odd[p][y]));
        std::array<Bits, agePlanes> aged;
        Bits carry = splat(0);
        HWY_UNROLL(8)
        for (int p = 0; p < agePlanes; ++p) {
            const Sum sum = add(load(&freshness[p][y]), addend[p], carry);
            aged[p] = sum.low;
            carry = sum.carry;
        }
        static_assert(maxAge - 1 == 0b11111110);
        store(hn::AndNot(changed, aged[0] & carry), &freshness[0][y]);
        HWY_UNROLL(8)
        for (int p = 1; p < agePlanes; ++p)
            store(hn::OrAnd(changed, aged[p], carry), &freshness[p][y]);
    }
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(ageTile);

void countAges(LiveTile& tile, const Layout& layout, std::uint64_t clock)
{
    const std::uint64_t elapsed = std::min<std::uint64_t>(clock - tile.ages->countedAt, maxAge);
    tile.ages->countedAt = clock;
    if (elapsed > 0)
        HWY_DYNAMIC_DISPATCH(ageTile)(tile, layout, static_cast<int>(elapsed));
}

} // namespace vivarium::tiles
#endif
