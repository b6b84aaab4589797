#pragma once

#include "core/simulation/simulation.h"

#include <deque>

namespace vivarium {

/// Decides when a running simulation steps next, and how far. Times are seconds on any steady clock.
class Pacer {
public:
    static constexpr double frameSeconds = 1.0 / 60;

    /// The first step is due at once.
    void start(double now);
    void setSpeed(Speed speed, double now);

    /// The generations a second that are wanted; infinite unless the speed is fixed.
    [[nodiscard]] double demand() const;
    [[nodiscard]] double nextStepTime() const;
    [[nodiscard]] BigInt stepSize(double now) const;
    /// Takes note of a step of `stepSize(begin)` that got `done` generations on.
    void record(const BigInt& done, double begin, double end);

    /// Over the last second or so.
    [[nodiscard]] double measuredSpeed() const;

private:
    struct Step {
        double time;
        double generations;
    };

    void adaptStep(const BigInt& done, double begin, double end);

    Speed m_speed;
    double m_lastStepTime = 0;
    double m_paidUntil = 0; ///< At a fixed speed, the time that the generations so far account for.
    BigInt m_step = 1;      ///< Otherwise, the size of the next step.
    double m_lastDoubling = 0;
    std::deque<Step> m_recent;
};

} // namespace vivarium
