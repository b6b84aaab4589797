#include "core/engines/tiles/recurrence.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/rules/parity.h"

#include <bit>

namespace vivarium::tiles {

namespace {

bool behavesAlikeAfter(const Rule& rule, Point shift)
{
    const Topology& grid = rule.topology();
    return shift == Point() || (grid.isUnbounded() ? keepsParity(rule, shift)
                                                   : grid.isFinite() && grid.wrapsPlainly() && !mindsPosition(rule));
}

} // namespace

void RecurrenceWatch::noteSteps(std::int64_t generations, const TileView& view, const Rule& rule,
                                std::size_t sleepiness)
{
    m_wait -= generations;
    if (m_wait > 0)
        return;
    if (m_suspected && view.pattern() == m_expected) {
        m_found = m_suspected;
        m_expected = {};
        return;
    }
    if (std::exchange(m_suspected, std::nullopt))
        m_earlier.reset();

    Sight now{view.bounds().value_or(Rect())};
    now.print = view.folded(now.bounds.topLeft());
    m_sinceEarlier += m_stride;
    if (m_earlier && now.print == m_earlier->print && now.bounds.width == m_earlier->bounds.width &&
        now.bounds.height == m_earlier->bounds.height) {
        if (const Point shift = now.bounds.topLeft() - m_earlier->bounds.topLeft(); behavesAlikeAfter(rule, shift)) {
            m_suspected = {m_sinceEarlier, shift};
            m_expected = recurred(view.pattern(), rule.topology(), shift, 1);
            m_wait = m_sinceEarlier;
            return;
        }
    }
    if (!m_earlier || m_sinceEarlier >= m_patience) {
        m_earlier = now;
        m_sinceEarlier = 0;
        m_patience += m_patience / 2;
        m_stride = shortestStride * static_cast<std::int64_t>(std::bit_ceil(2 * sleepiness));
    }
    m_wait = m_stride;
}

Pattern recurred(const Pattern& pattern, const Topology& grid, Point shift, const BigInt& periods)
{
    const BigPoint by{toBig(shift.x) * periods, toBig(shift.y) * periods};
    if (!grid.isFinite() || shift == Point())
        return translated(pattern, by);
    const auto within = [](const BigInt& distance, std::int64_t side) {
        return (clampToInt64(distance % toBig(side), -side, side) + side) % side;
    };
    const Point near{within(by.x, grid.width), within(by.y, grid.height)};
    Pattern wrapped;
    for (const Point back : {Point(), Point{grid.width, 0}, Point{0, grid.height}, Point{grid.width, grid.height}})
        wrapped = combined(wrapped, cropped(translated(pattern, near - back), grid.area()), Blend::Over);
    return wrapped;
}

} // namespace vivarium::tiles
