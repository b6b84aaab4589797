// The end of a step for rules of birth, survival and decay: writes the new states and notes what changed.
// Highway includes this once for each instruction set.

#if defined(VIVARIUM_COMMIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef VIVARIUM_COMMIT_INL_H
#undef VIVARIUM_COMMIT_INL_H
#else
#define VIVARIUM_COMMIT_INL_H
#endif

#include "core/engines/tiles/bit_logic-inl.h"

#include <algorithm>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {

/// Whole vectors of a tile's rows.
struct RowSpan {
    int first = 0;
    int count = 0;
};

HWY_INLINE RowSpan spanOf(Rows due)
{
    const int first = std::countr_zero(due);
    const int count = (static_cast<int>(std::bit_width(due)) - first + lanes - 1) & -lanes;
    return {std::min(first, tileSide - count), count};
}

/// How live cells that do not survive count up to the last state.
struct Decay {
    explicit Decay(int states)
        : planes(states > 2 ? static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1))) : 0)
    {
        for (int p = 0; p < planes; ++p)
            lastState[p] = (((states - 1) >> p) & 1) != 0 ? ~std::uint64_t{0} : 0;
    }

    /// Writes a vector of rows from `y` on, given the cells that the rule favours. Returns those that changed.
    HWY_INLINE Bits apply(const Plane* from, Plane* to, int y, Bits favoured) const
    {
        const int count = planes;
        Bits set = splat(0);
        Bits notLast = splat(0);
        for (int p = 0; p < count; ++p) {
            const Bits bit = load(&from[p][y]);
            set = set | bit;
            notLast = notLast | (bit ^ splat(lastState[p]));
        }
        const Bits survives = favoured & load(&from[count][y]);
        const Bits born = hn::AndNot(set, favoured);
        store(survives | born, &to[count][y]);

        Bits carry = hn::AndNot(survives, set) | born;
        Bits changed = splat(0);
        for (int p = 0; p < count; ++p) {
            const Bits bit = load(&from[p][y]);
            const Bits next = (bit ^ carry) & notLast;
            carry = carry & bit;
            changed = changed | (next ^ load(&to[p][y]));
            store(next, &to[p][y]);
        }
        return changed;
    }

    int planes; ///< 0 with two states.
    std::array<std::uint64_t, 8> lastState{};
};

/// `favoured(i)` gives the cells that would be born or survive, in the vector that starts i rows into the span.
template <typename Favoured>
HWY_INLINE void commit(Visit& visit, RowSpan span, int parity, const Decay& decay, const Favoured& favoured)
{
    const Outline& outline = *visit.tile->outline;
    const Plane* from = visit.tile->planes[parity];
    Plane* to = visit.tile->planes[parity ^ 1];
    const bool decays = decay.planes != 0;
    Bits changedColumns = splat(0);
    Rows changedRows = 0;
    for (int i = 0; i < span.count; i += lanes) {
        const int y = span.first + i;
        const Bits next = favoured(i) & load(&outline.inside[y]);
        Bits changed;
        if (decays) {
            changed = decay.apply(from, to, y, next);
        } else {
            changed = next ^ load(&(*to)[y]);
            store(next, &(*to)[y]);
        }
        changedColumns = changedColumns | changed;
        changedRows |= occupiedLanes(changed) << y;
    }
    visit.changed = changedRows;
    visit.changedInWest = intersects(changedColumns, outline.seenFromWest);
    visit.changedInEast = intersects(changedColumns, outline.seenFromEast);
}

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
