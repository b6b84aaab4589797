// A cell repeats after d generations if shifting its changes by d, round the period, gives the same changes. So each
// change adds a 64-bit hash of its time and state to a sum, and takes off that of the shifted change. The sum ends as 0
// for a cell that repeats, and for any other only by a chance of about one in 2^64.

#include "core/analysis/period_map.h"

#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"
#include "core/pattern/transform.h"

#include <bit>
#include <map>
#include <utility>

namespace vivarium {

namespace {

constexpr std::size_t mostBytesOfSums = std::size_t{256} << 20;

/// The finaliser of SplitMix64.
std::uint64_t scrambled(std::int64_t number)
{
    std::uint64_t hash = static_cast<std::uint64_t>(number) + 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
    return hash ^ (hash >> 31U);
}

} // namespace

PeriodMapper::PeriodMapper(Pattern first, std::int64_t period, Effort effort)
    : m_phase(std::move(first))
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
    m_effort.spend(populationOf(changed));
    std::vector<std::uint64_t> hashes;
    hashes.reserve(m_shifts.size());
    for (const Shift& shift : m_shifts)
        hashes.push_back(scrambled(m_generation) - scrambled((m_generation + shift.generations) % m_period));
    ++m_generation;
    changed.forEachLeaf(Rect::everything(), [&](Point corner, const Node& leaf) {
        addChanges(corner, leaf.tile().front(), hashes);
        if (m_bytes > mostBytesOfSums)
            m_effort.fail({ErrorCode::OverLimit});
        return !m_effort.isOver();
    });
}

void PeriodMapper::addChanges(Point corner, const Plane& changed, std::span<const std::uint64_t> hashes)
{
    const auto [entry, isNew] = m_sums.try_emplace(corner);
    m_bytes += isNew ? sizeof(Sums) : 0;
    auto& [numbers, values] = entry->second;
    const Node* leaf = m_phase.leafAt({corner.x >> tileLevel, corner.y >> tileLevel});
    for (int y = 0; y < tileSide; ++y) {
        for (std::uint64_t row = changed[y]; row != 0; row &= row - 1) {
            const int x = std::countr_zero(row);
            std::uint16_t& number = numbers[(y * tileSide) + x];
            if (number == 0) {
                values.resize(values.size() + hashes.size());
                number = static_cast<std::uint16_t>(values.size() / hashes.size());
                m_bytes += hashes.size_bytes();
            }
            const std::uint64_t ofState = scrambled(-1 - (leaf ? stateAt(leaf->tile(), x, y) : 0)) | 1U;
            for (std::size_t i = 0; i < hashes.size(); ++i)
                values[((number - 1) * hashes.size()) + i] += hashes[i] * ofState;
        }
    }
}

std::vector<PeriodCells> PeriodMapper::map() const
{
    if (m_effort.isOver())
        return {};
    std::map<std::int64_t, PatternBuilder> byPeriod;
    for (const auto& [corner, sums] : m_sums) {
        for (int cell = 0; cell < tileSide * tileSide; ++cell) {
            if (sums.numbers[cell] == 0)
                continue;
            std::int64_t period = m_period;
            for (std::size_t i = 0; i < m_shifts.size(); ++i)
                period /= sums.values[((sums.numbers[cell] - 1) * m_shifts.size()) + i] == 0 ? m_shifts[i].prime : 1;
            byPeriod[period].set(corner + Point{cell % tileSide, cell / tileSide}, 1);
        }
    }
    std::vector<PeriodCells> map;
    Pattern stator = recoloured(m_phase, 1);
    for (auto& [period, cells] : byPeriod) {
        map.push_back({period, std::move(cells).build()});
        stator = combined(stator, map.back().cells, Blend::KeepOutside);
    }
    if (!stator.isEmpty())
        map.insert(map.begin(), {1, stator});
    return map;
}

} // namespace vivarium
