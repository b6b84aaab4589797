#include "ui/learning/stager.h"

#include "core/engines/engines.h"
#include "core/formats/builtin/circuit.h"
#include "core/formats/builtin/pattern_facts.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/navigation/follower.h"
#include "ui/run/speed_control.h"
#include "ui/shell/actions/cell_access.h"

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

Staging Staging::of(const PatternFile& file)
{
    PatternFacts facts;
    for (const std::string& comment : file.metadata.comments)
        facts = PatternFacts::fromComment(QString::fromStdString(comment)).value_or(facts);
    const World& world = file.world;
    const bool isCircuit = !Circuit::of(file.metadata).inputs.empty();
    const bool repeats = facts.kind == "still life"_L1 || facts.kind == "oscillator"_L1 || facts.kind == "spaceship"_L1;

    Staging staging;
    if (isCircuit)
        staging.generationsPerSecond = 120;
    else if (repeats && facts.period > 1 && facts.period < 12)
        staging.generationsPerSecond = static_cast<double>(facts.period) * (facts.speed() ? 2.5 : 1.5);
    const auto boxOfCells = [](const Pattern& cells) {
        return toRect(cells.bounds().value_or(BigRect{})).value_or(Rect());
    };
    Rect area = boxOfCells(world.pattern);
    if (world.rule.topology().isFinite() || area.isEmpty() || isCircuit)
        return staging;

    // A few seconds of its future. The larger a pattern is, the less those add to it.
    // This is the window's thread, and the period is only what a comment claims.
    constexpr std::int64_t lookAhead = 120;
    const bool isQuick = world.pattern.population() < 2000 && world.rule.range() <= (repeats ? 10 : 1);
    const std::int64_t generations = !isQuick ? 0 : repeats ? std::min(facts.period / 2, lookAhead) : lookAhead;
    if (const Result<World> later = advanced(world, toBig(generations)); later && !later->pattern.isEmpty())
        area = area.united(boxOfCells(later->pattern));
    const bool staysPut = facts.kind == "gun"_L1 || facts.kind == "circuit"_L1 || (repeats && !facts.speed());
    staging.follows = !staysPut;
    staging.area = toBigRect(area.grown(facts.speed() ? 18 + (std::max(area.width, area.height) / 3)
                                        : repeats     ? 4
                                                      : 12));
    return staging;
}

void Stager::stage(const World& world, const Staging& staging)
{
    m_follower.setFollowing(false);
    if (staging.area)
        m_context.canvas.fit(*staging.area);
    else
        m_context.canvas.fit(world);
    m_follower.setFollowing(staging.follows);
    if (staging.generationsPerSecond)
        m_speed.setOwnSpeed(m_context.cells.document(), *staging.generationsPerSecond);
}

} // namespace vivarium
