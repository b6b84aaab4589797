#pragma once

#include <chrono>

namespace vivarium {

class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    Clock::time_point m_start = Clock::now();
};

[[nodiscard]] inline Stopwatch::Clock::time_point secondsFromNow(double seconds)
{
    return Stopwatch::Clock::now() +
           std::chrono::duration_cast<Stopwatch::Clock::duration>(std::chrono::duration<double>(seconds));
}

} // namespace vivarium
