#pragma once

#include "core/search/arena/arena.h"
#include "core/search/census/shape_memo.h"

namespace vivarium::search {

/// A soup is looked at this often.
inline constexpr int generationsPerLook = 24;

/// The ships that have left a soup. They are taken out of the arena and followed by arithmetic. One that anything comes
/// near is put back before the two can touch, so the soup runs exactly as it would on the plane.
class Departures {
public:
    struct Ship {
        const Specimen* specimen = nullptr;
        Point corner; ///< Where it was when it left.
        std::int64_t generation = 0;
        Flock flight; ///< With the extents that it would have had in generation 0.
    };

    Departures(Arena& arena, ShapeMemo& memo);

    void reset();
    /// Takes out the ships that are beyond all else and flying away.
    void takeOutLeavers();
    /// Whether no ship can be reached before the next look.
    [[nodiscard]] bool areAllClear() const;
    /// False if the arena has no room for one of them.
    [[nodiscard]] bool putBackEndangered();

    [[nodiscard]] std::span<const Ship> ships() const { return m_ships; }

private:
    struct Sighting {
        std::uint64_t shape = 0;
        std::int64_t generation = 0;
    };

    bool takeOut(const TileSet& band, const Rect& rest);
    [[nodiscard]] bool admit(const PackedShape& shape, Point corner, const Rect& rest);
    [[nodiscard]] std::int64_t periodsWorthTrying(const PackedShape& shape);
    [[nodiscard]] bool isClear(const Ship& ship, const Rect& rest) const;

    Arena& m_arena;
    ShapeMemo& m_memo;
    std::vector<Ship> m_ships;
    std::vector<Sighting> m_sightings;
};

} // namespace vivarium::search
