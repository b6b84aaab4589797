#include "core/engines/automatic/trial.h"

#include "core/base/stopwatch.h"

#include <algorithm>

namespace vivarium {

Result<void> Pace::measure(Engine& engine, const BigInt& count, const Interrupt& interrupt)
{
    const BigInt start = engine.generation();
    const Stopwatch watch;
    Result<void> result = engine.advance(count, interrupt);
    seconds += watch.seconds();
    generations += BigInt(engine.generation() - start).get_d();
    return result;
}

Trial::Trial(std::unique_ptr<Engine> engine, double seconds, double speedToBeat)
    : m_engine(std::move(engine))
    , m_seconds(seconds)
    , m_speedToBeat(speedToBeat)
{
}

void Trial::run(const BigInt& target, const Interrupt& interrupt)
{
    while (!isOver() && !interrupt.isDue()) {
        const BigInt ahead = target - m_engine->generation();
        m_step = ahead > 0 ? ahead : BigInt(2 * m_step);
        Pace& half = m_firstHalf.seconds < m_seconds / 2 ? m_firstHalf : m_secondHalf;
        const double secondsLeft = std::max((m_seconds / 2) - half.seconds, m_seconds / 16);
        const Interrupt slice{interrupt.stop, std::min(interrupt.deadline, secondsFromNow(secondsLeft))};
        m_hasFailed = !half.measure(*m_engine, m_step, slice);
    }
}

bool Trial::isOver() const
{
    constexpr double clearWin = 2;
    return m_hasFailed || whole().seconds >= m_seconds || whole().speed() > clearWin * m_speedToBeat;
}

double Trial::speed() const
{
    // One step that ends just inside the second half must not count as if it took no time.
    const Pace late{m_secondHalf.generations, std::max(m_secondHalf.seconds, m_seconds / 2)};
    return m_hasFailed ? 0 : std::max(whole().speed(), late.speed());
}

Pace Trial::whole() const
{
    return {m_firstHalf.generations + m_secondHalf.generations, m_firstHalf.seconds + m_secondHalf.seconds};
}

} // namespace vivarium
