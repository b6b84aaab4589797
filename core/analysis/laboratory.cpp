#include "core/analysis/laboratory.h"

#include "core/analysis/apgcode.h"
#include "core/analysis/rule_symmetries.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"

namespace vivarium {

Laboratory::Laboratory(const Rule& rule, const Catalogue& catalogue, Effort& effort)
    : m_rule(rule)
    , m_symmetries(symmetriesOf(rule))
    , m_catalogue(catalogue)
    , m_effort(effort)
    , m_plane(rule.withoutEdges(), effort)
    , m_grid(rule, effort)
{
}

std::optional<Flock> Laboratory::isolate(const Cells& cells, std::int64_t generation, std::int64_t limit)
{
    const std::int64_t parity = m_rule.alternates() ? generation % 2 : 0;
    const Cells shape = shapeUnder(m_rule, cells);
    Trial& trial = m_trials[{parity, shape}];
    if (!trial.flock && trial.limit < limit) {
        const Moment start{Pattern::fromCells(shape), parity};
        if (const auto velocity = m_plane.findRepeat(start, limit))
            trial.flock = Flock::measured(start, *velocity, m_plane);
        trial.limit = limit;
    }
    if (!trial.flock)
        return std::nullopt;

    const Point corner = placeUnder(m_rule, cells);
    const auto moved = [](Flock::Extent extent, std::int64_t by) {
        return Flock::Extent{extent.lowest + static_cast<double>(by), extent.highest + static_cast<double>(by)};
    };
    return Flock{{Pattern::fromCells(cells), generation},
                 trial.flock->velocity,
                 moved(trial.flock->across, corner.x),
                 moved(trial.flock->down, corner.y)};
}

Identity Laboratory::describe(const Moment& start, const Velocity& velocity, Stepper& stepper)
{
    Identity identity{.kind = Kind::Spaceship, .velocity = velocity, .onset = 0, .tiling = m_rule.tiling()};

    // Encoding every phase in every orientation costs far more than stepping does.
    constexpr std::int64_t mostEncodedCells = 2'000'000;
    // A code would not say which way its triangles point, or where its blocks lie.
    const bool encodes = m_rule.stateCount() == 2 && !mindsPosition(m_rule) &&
                         populationOf(start.pattern) <= mostEncodedCells / velocity.period;
    ApgcodeChooser apgcode(m_symmetries);
    std::int64_t changes = 0;
    std::int64_t generation = start.generation;
    Pattern previous = start.pattern;
    stepper.forEachPhase(start, velocity.period + 1, [&](const Pattern& phase) {
        changes += populationOf(combined(previous, phase, Blend::Difference));
        previous = phase;
        // Under a rule that alternates, an odd generation's cells mean something else in a file.
        if (encodes && (!m_rule.alternates() || generation % 2 == 0))
            apgcode.consider(unwrapped(phase.cells(), &stepper == &m_grid ? m_rule.topology() : Topology{}));
        ++generation;
    });
    identity.heat = static_cast<double>(changes) / static_cast<double>(velocity.period);
    std::string prefix = "xq" + std::to_string(velocity.period);
    if (velocity.isZero()) {
        // Under a rule that alternates, even cells that never change take two generations to repeat.
        const bool isStill = changes == 0 && !m_rule.flashes();
        identity.kind = isStill ? Kind::StillLife : Kind::Oscillator;
        prefix = isStill ? "xs" + std::to_string(populationOf(start.pattern)) : "xp" + std::to_string(velocity.period);
    }
    if (!apgcode.best().empty())
        identity.apgcode = prefix + "_" + apgcode.best();
    if (populationOf(start.pattern) <= mostEncodedCells)
        identity.name = nameOf(start.pattern.cells());
    return identity;
}

std::string Laboratory::nameOf(const Cells& cells) const
{
    return m_catalogue.nameOf(cells, m_rule, m_symmetries);
}

std::string Laboratory::nameOfGun(const Moment& gun, std::int64_t period)
{
    return m_catalogue.nameOfGun(gun, period, m_plane, m_rule, m_symmetries);
}

} // namespace vivarium
