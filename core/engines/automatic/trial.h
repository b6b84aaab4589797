#pragma once

#include "core/engines/engine.h"

#include <memory>

namespace vivarium {

/// Generations gained, and the time that they took.
struct Pace {
    double generations = 0;
    double seconds = 0;

    [[nodiscard]] double speed() const { return seconds > 0 ? generations / seconds : 0; }

    /// Advances `engine`, and adds that to the count.
    [[nodiscard]] Result<void> measure(Engine& engine, const BigInt& count, const Interrupt& interrupt);
};

/// Times an engine on a copy of the world, a slice at a time, while another engine does the real work.
class Trial {
public:
    /// `engine` is loaded. It has `seconds` to beat `speedToBeat`.
    Trial(std::unique_ptr<Engine> engine, double seconds, double speedToBeat);

    /// Steps towards `target`, and on past it if need be.
    void run(const BigInt& target, const Interrupt& interrupt);

    [[nodiscard]] bool isOver() const;
    /// HashLife starts slowly, so the better of the whole trial and its second half.
    [[nodiscard]] double speed() const;
    [[nodiscard]] bool hasWon() const { return speed() > m_speedToBeat; }
    [[nodiscard]] std::unique_ptr<Engine> takeEngine() { return std::move(m_engine); }

private:
    [[nodiscard]] Pace whole() const;

    std::unique_ptr<Engine> m_engine;
    double m_seconds;
    double m_speedToBeat;
    BigInt m_step = 1;
    Pace m_firstHalf;
    Pace m_secondHalf;
    bool m_hasFailed = false;
};

} // namespace vivarium
