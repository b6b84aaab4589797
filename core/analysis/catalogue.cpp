#include "core/analysis/catalogue.h"

#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

namespace {

constexpr std::int64_t learningEffort = 100'000'000;

/// The same in every phase, and blind to the stream outside: the cells that never change are in state 2, and the other
/// cells ever used within their bounds are in state 1.
Cells gunFingerprint(const Moment& gun, std::int64_t period, Stepper& stepper)
{
    Pattern always = gun.pattern;
    Pattern ever;
    stepper.forEachPhase(gun, period, [&](const Pattern& phase) {
        always = combined(always, phase, Blend::KeepInside);
        ever = combined(ever, phase, Blend::Over);
    });
    return combined(recoloured(ever, 1), recoloured(always, 2), Blend::Over).cells(boundsOf(always));
}

} // namespace

void Catalogue::add(const std::string& name, const World& world, std::int64_t period)
{
    Effort effort(learningEffort, {});
    Stepper(world.rule, effort).forEachPhase(momentOf(world), period, [&](const Pattern& phase) {
        Cells shape = shapeUnder(world.rule, phase.cells());
        m_mostCells = std::max(m_mostCells, shape.size());
        m_names.emplace(Key{learn(world.rule), 0, std::move(shape)}, name);
    });
}

void Catalogue::addGun(const std::string& name, const World& world, std::int64_t period)
{
    constexpr int warmUpPeriods = 8;
    Effort effort(learningEffort, {});
    Stepper stepper(world.rule, effort);
    Cells shape = shapeOf(gunFingerprint(stepper.after(momentOf(world), warmUpPeriods * period), period, stepper));
    m_mostCells = std::max(m_mostCells, shape.size());
    m_names.emplace(Key{learn(world.rule), period, std::move(shape)}, name);
}

std::string Catalogue::nameOf(const Cells& cells, const Rule& rule, std::span<const Turn> symmetries) const
{
    // Known shapes are those of the unbounded plane, whose first triangle points down.
    return find({numberOf(rule), 0, shifted(cells, {rule.isOriginOdd() ? 1 : 0, 0})}, symmetries);
}

std::string Catalogue::nameOfGun(const Moment& gun, std::int64_t period, Stepper& stepper, const Rule& rule,
                                 std::span<const Turn> symmetries) const
{
    // A fingerprint takes a whole period to make.
    const auto first = m_names.lower_bound({numberOf(rule), period, {}});
    if (first == m_names.end() || std::get<1>(first->first) != period)
        return {};
    return find({numberOf(rule), period, gunFingerprint(gun, period, stepper)}, symmetries);
}

std::size_t Catalogue::numberOf(const Rule& rule) const
{
    const auto isSame = [&rule](const Rule& known) { return known.family() == rule.family(); };
    return std::ranges::find_if(m_rules, isSame) - m_rules.begin();
}

std::size_t Catalogue::learn(const Rule& rule)
{
    const std::size_t number = numberOf(rule);
    if (number == m_rules.size())
        m_rules.push_back(rule);
    return number;
}

std::string Catalogue::find(Key key, std::span<const Turn> symmetries) const
{
    const Cells cells = std::move(std::get<Cells>(key));
    const std::size_t rule = std::get<0>(key);
    if (cells.empty() || cells.size() > m_mostCells || rule == m_rules.size())
        return {};
    for (const Turn turn : symmetries) {
        std::get<Cells>(key) = shapeUnder(m_rules[rule], cells, turn);
        if (const auto found = m_names.find(key); found != m_names.end())
            return found->second;
    }
    return {};
}

} // namespace vivarium
