#pragma once

#include "core/analysis/measures.h"
#include "core/analysis/stepper.h"

#include <unordered_map>

namespace vivarium {

/// Finds each cell's own period from one period of the whole pattern, without keeping its phases.
class PeriodMapper {
public:
    /// Past `effort`, or past two million cells that change, it gives up.
    PeriodMapper(const Pattern& first, std::int64_t period, Effort effort);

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

    Pattern m_phase;
    std::int64_t m_period;
    Effort m_effort;
    std::int64_t m_generation = 0;
    std::vector<Shift> m_shifts;
    std::unordered_map<Point, std::size_t, PointHash> m_firstSumOfCell;
    std::vector<std::uint64_t> m_sums; ///< For each cell that has changed, one for each shift.
};

} // namespace vivarium
