#include "core/simulation/pacer.h"

#include "core/engines/automatic/engine_choice.h"

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

/// A slow spell is made up for only this far back, or the run would race after it.
constexpr double longestBacklogSeconds = 0.1;
/// Keeps "as fast as possible" watchable where HashLife could leap any distance.
constexpr int largestFastestStep = 1 << 16;
constexpr double secondsPerDoubling = 0.25;

} // namespace

void Pacer::start(double now)
{
    m_lastStepTime = now - frameSeconds;
    m_paidUntil = now - (1 / m_speed.generationsPerSecond);
    m_step = 1;
    m_lastDoubling = now;
    m_recent.clear();
}

void Pacer::setSpeed(Speed speed, double now)
{
    speed.generationsPerSecond = std::max(speed.generationsPerSecond, 0.001);
    if (m_speed.mode == Speed::Mode::Fixed)
        m_step = std::max(1.0, measuredSpeed() * frameSeconds);
    m_speed = speed;
    m_paidUntil =
        std::max(std::min(m_paidUntil, m_lastStepTime), now - std::max(frameSeconds, 1 / speed.generationsPerSecond));
    m_recent.clear();
}

double Pacer::demand() const
{
    return m_speed.mode == Speed::Mode::Fixed ? m_speed.generationsPerSecond : unlimitedSpeed;
}

double Pacer::nextStepTime() const
{
    // A little under a frame, so that waking late does not add up to a skipped one.
    const double nextFrame = m_lastStepTime + (0.95 * frameSeconds);
    if (m_speed.mode != Speed::Mode::Fixed)
        return nextFrame;
    return std::max(nextFrame, m_paidUntil + (1 / m_speed.generationsPerSecond));
}

BigInt Pacer::stepSize(double now) const
{
    if (m_speed.mode != Speed::Mode::Fixed)
        return m_step;
    return std::max(1.0, std::floor((now - m_paidUntil) * m_speed.generationsPerSecond));
}

void Pacer::record(const BigInt& done, double begin, double end)
{
    m_lastStepTime = begin;
    const double interval = 1 / m_speed.generationsPerSecond;
    m_paidUntil = std::max(m_paidUntil + (done.get_d() * interval), end - longestBacklogSeconds - interval);
    if (m_speed.mode != Speed::Mode::Fixed)
        adaptStep(done, begin, end);

    m_recent.push_back({end, done.get_d()});
    while (m_recent.size() > 2 && m_recent[1].time < end - 1)
        m_recent.pop_front();
}

void Pacer::adaptStep(const BigInt& done, double begin, double end)
{
    // Steps are powers of two, which HashLife takes in one leap. Between one and two frames long, they keep the
    // engine busy.
    const double seconds = end - begin;
    if (done < m_step || seconds > 2.5 * frameSeconds) {
        if (seconds > frameSeconds)
            m_step = powerOfTwo(std::max(0, bitWidth(m_step) - 2));
    } else if (seconds < frameSeconds && bitWidth(m_step) < maxCountBits / 2) {
        if (m_step < largestFastestStep ||
            (m_speed.mode == Speed::Mode::Accelerating && end - m_lastDoubling >= secondsPerDoubling)) {
            m_step = powerOfTwo(bitWidth(m_step));
            m_lastDoubling = end;
        }
    }
    if (m_speed.mode == Speed::Mode::Fastest)
        m_step = std::min(m_step, BigInt(largestFastestStep));
}

double Pacer::measuredSpeed() const
{
    if (m_recent.size() < 2)
        return 0;
    double generations = 0;
    for (auto step = m_recent.begin() + 1; step != m_recent.end(); ++step)
        generations += step->generations;
    return generations / (m_recent.back().time - m_recent.front().time);
}

} // namespace vivarium
