#include "core/analysis/course.h"

#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

Course::Course(const Moment& start, Laboratory& lab)
    : m_lab(lab)
    , m_stepper(lab.rule(), lab.effort())
    , m_checkpoints{start}
    , m_populations{populationOf(start.pattern)}
{
    m_stepper.load(start);
}

std::optional<Velocity> Course::runStretch()
{
    // Odd, so that checkpoints catch ships in different phases.
    const std::int64_t length = ((elapsed() / 3) + 32) | 1;
    // An engine steps whole tiles, so scattered cells cost more than their number.
    constexpr std::int64_t costOfTile = 32;
    const std::int64_t scatter = costOfTile * clampToInt64(now().pattern.leafCount(), 0, std::int64_t{1} << 32);
    const bool alternates = m_lab.rule().alternates();
    m_regrowth.reset();
    Cells telltales;
    std::optional<Velocity> repeat;
    for (std::int64_t step = 0; step < length && !repeat && m_stepper.advance(1); ++step) {
        m_lab.effort().spend(scatter);
        m_populations.push_back(m_stepper.population());
        repeat = m_stepper.repeatOf(now());
        if (!repeat && m_checkpoints.size() > 1)
            repeat = m_stepper.repeatOf(m_checkpoints.front());
        if (!m_regrowth && (!alternates || step % 2 == 1))
            lookForRegrowth(telltales);
    }
    if (m_lab.effort().isOver())
        return std::nullopt;
    m_checkpoints.push_back({m_stepper.pattern(), m_stepper.generation()});
    return repeat;
}

/// Reading the whole pattern is slow. So each time that is in vain, a cell that was missing joins the telltales, and
/// later generations are read only if they have all of those.
void Course::lookForRegrowth(Cells& telltales)
{
    const Pattern& earlier = now().pattern;
    if (m_stepper.population() <= populationOf(earlier) || !m_stepper.holds(telltales))
        return;
    const Pattern later = m_stepper.pattern();
    const Pattern missing = combined(earlier, combined(earlier, later, Blend::Difference), Blend::KeepInside);
    if (missing.isEmpty())
        m_regrowth = {now(), {later, m_stepper.generation()}};
    missing.forEachLeaf(Rect::everything(), [&](Point corner, const Node&) {
        telltales.insert(telltales.begin(), missing.cells({corner.x, corner.y, tileSide, tileSide}).front());
        return false;
    });
}

Moment Course::onsetOf(std::span<const Flock> flocks)
{
    const auto isSettled = [&](const Moment& moment) {
        Pattern expected;
        for (const Flock& flock : flocks) {
            Stepper& stepper = flock.velocity.isZero() ? m_lab.grid() : m_lab.plane();
            expected = combined(expected, flock.at(moment.generation, stepper), Blend::Over);
        }
        return moment.pattern == expected;
    };
    if (isSettled(m_checkpoints.front()))
        return m_checkpoints.front();

    // What has settled stays settled, so bisection finds the onset.
    auto checkpoint = m_checkpoints.end() - 2;
    while (checkpoint != m_checkpoints.begin() && isSettled(*checkpoint))
        --checkpoint;
    Moment before = *checkpoint;
    Moment after = *(checkpoint + 1);
    while (after.generation - before.generation > 1) {
        const Moment middle = m_lab.grid().after(before, (after.generation - before.generation) / 2);
        (isSettled(middle) ? after : before) = middle;
    }
    return after;
}

} // namespace vivarium
