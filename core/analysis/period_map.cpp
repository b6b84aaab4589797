// A cell repeats after d generations if shifting its changes by d, round the period, gives the same changes. So each
// change adds a 64-bit hash of its time and state to a sum, and takes off that of the shifted change. The sum ends as 0
// for a cell that repeats, and for any other only by a chance of one in 2^64.

#include "core/analysis/period_map.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"

#include <algorithm>
#include <map>
#include <utility>

namespace vivarium {

namespace {

constexpr std::int64_t mostChangingCells = 2'000'000;
constexpr std::int64_t costOfNotingChange = 10;

std::uint64_t hashOfChange(std::int64_t generation, State state)
{
    // The finaliser of SplitMix64.
    std::uint64_t hash = ((static_cast<std::uint64_t>(generation) << 8U) | state) + 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
    return hash ^ (hash >> 31U);
}

} // namespace

PeriodMapper::PeriodMapper(const Pattern& first, std::int64_t period, Effort effort)
    : m_phase(first)
    , m_period(period)
    , m_effort(std::move(effort))
{
    for (std::int64_t rest = period, prime = 2; rest > 1; ++prime) {
        for (std::int64_t part = period; rest % prime == 0; rest /= prime) {
            part /= prime;
            m_shifts.push_back({part, prime});
        }
    }
}

void PeriodMapper::add(const Pattern& phase)
{
    if (m_effort.isOver())
        return;
    const Pattern changed = combined(std::exchange(m_phase, phase), phase, Blend::Difference);
    m_effort.spend(populationOf(changed) * costOfNotingChange);
    if (std::max<std::int64_t>(populationOf(changed), std::ssize(m_firstSumOfCell)) > mostChangingCells)
        m_effort.fail({ErrorCode::OverLimit});
    if (m_effort.isOver())
        return;
    for (const Cell& cell : changed.cells()) {
        const State state = phase.at(cell.position);
        const auto [entry, isNew] = m_firstSumOfCell.try_emplace(cell.position, m_sums.size());
        if (isNew)
            m_sums.resize(m_sums.size() + m_shifts.size());
        std::size_t sum = entry->second;
        for (const Shift& shift : m_shifts) {
            m_sums[sum++] +=
                hashOfChange(m_generation, state) - hashOfChange((m_generation + shift.generations) % m_period, state);
        }
    }
    ++m_generation;
}

std::vector<PeriodCells> PeriodMapper::map() const
{
    if (m_effort.isOver())
        return {};
    std::map<std::int64_t, std::vector<Cell>> byPeriod;
    for (const auto& [position, firstSum] : m_firstSumOfCell) {
        std::int64_t period = m_period;
        for (std::size_t i = 0; i < m_shifts.size(); ++i)
            period /= m_sums[firstSum + i] == 0 ? m_shifts[i].prime : 1;
        byPeriod[period].push_back({position});
    }
    std::vector<PeriodCells> map;
    Pattern stator = recoloured(m_phase, 1);
    for (const auto& [period, cells] : byPeriod) {
        map.push_back({period, Pattern::fromCells(cells)});
        stator = combined(stator, map.back().cells, Blend::KeepOutside);
    }
    if (!stator.isEmpty())
        map.insert(map.begin(), {1, stator});
    return map;
}

} // namespace vivarium
