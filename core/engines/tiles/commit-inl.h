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
class Decay {
public:
    explicit Decay(int states)
        : m_planes(states > 2 ? static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1))) : 0)
    {
        for (int p = 0; p < m_planes; ++p)
            m_lastState[p] = (((states - 1) >> p) & 1) != 0 ? ~std::uint64_t{0} : 0;
    }

    /// 0 with two states.
    [[nodiscard]] int planes() const { return m_planes; }

    /// Writes a vector of rows from `y` on, given the cells that the rule favours. Returns those that changed.
    HWY_INLINE Bits apply(const Plane* from, Plane* to, std::ptrdiff_t y, Bits favoured) const
    {
        return m_planes == 2 ? applyTo(2, from, to, y, favoured) : applyTo(m_planes, from, to, y, favoured);
    }

private:
    HWY_INLINE Bits applyTo(int planes, const Plane* from, Plane* to, std::ptrdiff_t y, Bits favoured) const
    {
        Bits set = splat(0);
        Bits notLast = splat(0);
        HWY_UNROLL(2)
        for (int p = 0; p < planes; ++p) {
            const Bits bit = load(&from[p][y]);
            set = set | bit;
            notLast = notLast | (bit ^ splat(m_lastState[p]));
        }
        const Bits survives = favoured & load(&from[planes][y]);
        const Bits born = hn::AndNot(set, favoured);
        store(survives | born, &to[planes][y]);

        Bits carry = hn::AndNot(survives, set) | born;
        Bits changed = splat(0);
        HWY_UNROLL(2)
        for (int p = 0; p < planes; ++p) {
            const Bits bit = load(&from[p][y]);
            const Bits next = (bit ^ carry) & notLast;
            carry = carry & bit;
            changed = changed | (next ^ load(&to[p][y]));
            store(next, &to[p][y]);
        }
        return changed;
    }

    int m_planes;
    std::array<std::uint64_t, 8> m_lastState{};
};

/// Takes a visit's next generation a vector at a time.
class Commit {
public:
    /// `decay` is null with two states.
    HWY_INLINE Commit(LiveTile& tile, const Layout& layout, int parity, const Decay* decay)
        : m_outline(*tile.outline)
        , m_from(tile.planes(layout, parity))
        , m_to(tile.planes(layout, parity ^ 1))
        , m_decay(decay)
    {
    }

    /// `favoured` are the cells that would be born or survive, in the rows from `y` on.
    HWY_INLINE void write(std::ptrdiff_t y, Bits favoured)
    {
        const Bits next = favoured & load(&m_outline.inside[y]);
        Bits changed;
        if (m_decay != nullptr) {
            changed = m_decay->apply(m_from, m_to, y, next);
        } else {
            changed = next ^ load(&(*m_to)[y]);
            store(next, &(*m_to)[y]);
        }
        m_changedColumns = m_changedColumns | changed;
        m_changedRows |= occupiedLanes(changed) << y;
    }

    HWY_INLINE void finish(Visit& visit) const
    {
        visit.changed = m_changedRows;
        visit.changedInWest = intersects(m_changedColumns, m_outline.seenFromWest);
        visit.changedInEast = intersects(m_changedColumns, m_outline.seenFromEast);
    }

private:
    Bits m_changedColumns = splat(0);
    Rows m_changedRows = 0;
    const Outline& m_outline;
    const Plane* m_from;
    Plane* m_to;
    const Decay* m_decay;
};

} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
