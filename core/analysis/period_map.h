#pragma once

#include "core/analysis/measures.h"
#include "core/analysis/stepper.h"

#include <unordered_map>

namespace vivarium {

/// Finds each cell's own period from one period of the whole pattern, without keeping its phases.
class PeriodMapper {
public:
    /// Past `effort`, or when changes are spread over too much of the plane, it gives up.
    PeriodMapper(Pattern first, std::int64_t period, Effort effort);

    /// Takes each later phase in turn, up to the one that is the first again.
    void add(const Pattern& phase);
    /// By rising period. Empty if it gave up.
    [[nodiscard]] std::vector<PeriodCells> map() const;

private:
    /// A part of the period. Each that a cell repeats after shortens that cell's period by `prime`.
    struct Shift {
        std::int64_t generations = 0;
        std::int64_t prime = 0;
    };

    /// The cells of one leaf that have changed, each with a sum for each shift.
    struct Sums {
        std::array<std::uint16_t, std::size_t{tileSide} * tileSide> numbers{}; ///< Row by row, from 1 on.
        std::vector<std::uint64_t> values;
    };

    void addChanges(Point corner, const Plane& changed, std::span<const std::uint64_t> hashes);

    Pattern m_phase;
    std::int64_t m_period;
    Effort m_effort;
    std::int64_t m_generation = 0;
    std::vector<Shift> m_shifts;
    std::unordered_map<Point, Sums, PointHash> m_sums; ///< By the leaf's corner.
    std::size_t m_bytes = 0;
};

} // namespace vivarium
