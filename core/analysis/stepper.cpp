#include "core/analysis/stepper.h"

#include "core/analysis/shapes.h"
#include "core/engines/engines.h"
#include "core/rules/parity.h"
#include <algorithm>

namespace vivarium {

namespace {

/// What a generation costs however few cells it has.
constexpr std::int64_t generationOverhead = 200;
constexpr std::int64_t mostCountedCells = std::int64_t{1} << 36;

} // namespace

Effort::Effort(std::int64_t cellGenerations, Job job)
    : m_limit(cellGenerations)
    , m_job(std::move(job))
{
}

void Effort::spend(std::int64_t cellGenerations)
{
    constexpr std::int64_t steps = 200;
    const std::int64_t before = m_spent;
    m_spent += std::min(cellGenerations, m_limit + 1);
    if (m_spent <= m_limit && m_spent * steps / m_limit != before * steps / m_limit)
        m_job.report(static_cast<double>(m_spent) / static_cast<double>(m_limit));
}

void Effort::fail(Error error)
{
    if (!m_error)
        m_error = std::move(error);
}

std::optional<Error> Effort::error() const
{
    return m_job.isCancelled() ? cancelled().error() : m_error;
}

Stepper::Stepper(Rule rule, Effort& effort)
    : m_rule(std::move(rule))
    , m_alternates(m_rule.alternates())
    , m_effort(effort)
{
    if (auto engine = makeEngine(EngineKind::Tiles, {.threads = 1}))
        m_engine = std::move(*engine);
    else
        m_effort.fail(engine.error());
}

void Stepper::load(const Moment& moment)
{
    m_generation = moment.generation;
    m_population = populationOf(moment.pattern);
    m_effort.spend(m_population + generationOverhead);
    if (m_effort.isOver())
        return;
    if (const auto loaded = m_engine->load({moment.pattern, m_rule, toBig(moment.generation)}, nullptr); !loaded)
        m_effort.fail(loaded.error());
}

bool Stepper::advance(std::int64_t generations)
{
    m_effort.spend((m_population + generationOverhead) * generations);
    if (m_effort.isOver())
        return false;
    if (const auto stepped = m_engine->advance(toBig(generations), {m_effort.job().stop}); !stepped)
        m_effort.fail(stepped.error());
    m_generation += generations;
    m_population = clampToInt64(m_engine->population(), 0, mostCountedCells);
    return !m_effort.isOver();
}

Pattern Stepper::pattern()
{
    return m_effort.isOver() ? Pattern() : m_engine->snapshot().value_or(Pattern());
}

bool Stepper::holds(std::span<const Cell> cells)
{
    return !m_effort.isOver() && std::ranges::all_of(cells, [this](const Cell& cell) {
        return m_engine->render({toBig(cell.position), 0, 1, 1}).at(0, 0).state == cell.state;
    });
}

std::optional<Velocity> Stepper::repeatOf(const Moment& earlier)
{
    const std::int64_t period = m_generation - earlier.generation;
    if (m_population != populationOf(earlier.pattern) || (m_alternates && period % 2 != 0))
        return std::nullopt;
    const auto shift = shiftBetween(earlier.pattern, pattern());
    if (!shift || (*shift != Point{} && !m_rule.topology().isUnbounded()) || !keepsParity(m_rule, *shift))
        return std::nullopt;
    return Velocity{*shift, period};
}

Moment Stepper::after(const Moment& start, std::int64_t generations)
{
    if (generations == 0)
        return start;
    load(start);
    advance(generations);
    return {pattern(), start.generation + generations};
}

std::optional<Velocity> Stepper::findRepeat(const Moment& start, std::int64_t limit)
{
    load(start);
    for (std::int64_t period = 1; period <= limit && advance(1); ++period) {
        if (const auto velocity = repeatOf(start))
            return velocity;
        if (m_population == 0 && !start.pattern.isEmpty())
            break;
    }
    return std::nullopt;
}

void Stepper::forEachPhase(const Moment& start, std::int64_t count, const std::function<void(const Pattern&)>& visit)
{
    visit(start.pattern);
    if (count > 1)
        load(start);
    for (std::int64_t phase = 1; phase < count && advance(1); ++phase)
        visit(pattern());
}

std::int64_t populationOf(const Pattern& pattern)
{
    if (pattern.isEmpty())
        return 0;
    return static_cast<std::int64_t>(std::min<std::uint64_t>(pattern.root()->population(), mostCountedCells));
}

Moment momentOf(const World& world)
{
    return {world.pattern, mpz_odd_p(world.generation.get_mpz_t()) ? 1 : 0};
}

} // namespace vivarium
