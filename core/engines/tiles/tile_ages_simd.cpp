#include "core/engines/tiles/simd_targets.h"

#include "core/engines/tiles/tile_ages.h"
#include "core/pattern/ages.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/tiles/tile_ages_simd.cpp"
#include <hwy/foreach_target.h>
#include <utility>

#include "core/engines/tiles/commit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {

HWY_INLINE Bits bitOf(int number, int plane)
{
    return splat(((number >> plane) & 1) != 0 ? ~std::uint64_t{0} : 0);
}

HWY_INLINE Bits justChanged(LiveTile& tile, const Layout& layout, int y)
{
    const Plane* even = tile.planes(layout, 0);
    const Plane* odd = tile.planes(layout, 1);
    Bits changed = load(&even[0][y]) ^ load(&odd[0][y]);
    for (int p = 1; p < layout.statePlanes; ++p)
        changed = changed | (load(&even[p][y]) ^ load(&odd[p][y]));
    return changed;
}

/// `elapsed` is below `maxAge`.
void ageTile(LiveTile& tile, const Layout& sharedLayout, int elapsed)
{
    const Layout layout = sharedLayout;
    // Adding 256 - elapsed subtracts; where nothing is carried out, freshness has run out.
    std::array<Bits, agePlanes> toFreshness;
    std::array<Bits, agePlanes> toStamp;
    for (int p = 0; p < agePlanes; ++p) {
        toFreshness[p] = bitOf(-elapsed, p);
        toStamp[p] = bitOf(maxAge - 1 - elapsed, p);
    }
    auto& freshness = tile.ages->freshness;
    auto& stamps = tile.ages->stamps;
    for (int y = 0; y < tileSide; y += lanes) {
        const Bits changed = justChanged(tile, layout, y);
        Bits stamped = splat(0);
        HWY_UNROLL(4)
        for (const Plane& plane : stamps)
            stamped = stamped | load(&plane[y]);
        std::array<Bits, agePlanes> aged;
        Bits carry = splat(0);
        HWY_UNROLL(8)
        for (int p = 0; p < agePlanes; ++p) {
            Bits from = hn::AndNot(stamped, load(&freshness[p][y]));
            if (p < stampPlanes) {
                from = from | load(&stamps[p][y]);
                store(splat(0), &stamps[p][y]);
            }
            const Sum sum = add(from, choose(stamped, toStamp[p], toFreshness[p]), carry);
            aged[p] = sum.low;
            carry = sum.carry;
        }
        carry = carry | stamped;
        static_assert(maxAge - 1 == 0b11111110);
        store(hn::AndNot(changed, aged[0] & carry), &freshness[0][y]);
        HWY_UNROLL(8)
        for (int p = 1; p < agePlanes; ++p)
            store(hn::OrAnd(changed, aged[p], carry), &freshness[p][y]);
    }
}

void stampVisits(std::span<const Visit> visits, const Layout& sharedLayout, std::uint64_t clock)
{
    const Layout layout = sharedLayout;
    for (const Visit& visit : visits) {
        LiveTile& tile = *visit.tile;
        const std::uint64_t elapsed = clock - tile.ages->countedAt;
        if (elapsed == 0 || elapsed >= 1U << stampPlanes) {
            countAges(tile, layout, clock);
            continue;
        }
        std::array<Bits, stampPlanes> now;
        HWY_UNROLL(4)
        for (int p = 0; p < stampPlanes; ++p)
            now[p] = bitOf(static_cast<int>(elapsed), p);
        auto& stamps = tile.ages->stamps;
        const RowSpan span = spanOf(visit.due);
        for (int y = span.first; y < span.first + span.count; y += lanes) {
            const Bits changed = justChanged(tile, layout, y);
            HWY_UNROLL(4)
            for (int p = 0; p < stampPlanes; ++p)
                store(choose(changed, now[p], load(&stamps[p][y])), &stamps[p][y]);
        }
    }
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {

HWY_EXPORT(ageTile);
HWY_EXPORT(stampVisits);

void countAges(LiveTile& tile, const Layout& layout, std::uint64_t clock)
{
    constexpr std::uint64_t longestStride = maxAge - 1;
    std::uint64_t elapsed = std::min(clock - std::exchange(tile.ages->countedAt, clock), 2 * longestStride);
    for (; elapsed > 0; elapsed -= std::min(elapsed, longestStride))
        HWY_DYNAMIC_DISPATCH(ageTile)(tile, layout, static_cast<int>(std::min(elapsed, longestStride)));
}

void stampChanges(std::span<const Visit> visits, const Layout& layout, std::uint64_t clock)
{
    HWY_DYNAMIC_DISPATCH(stampVisits)(visits, layout, clock);
}

} // namespace vivarium::tiles
#endif
