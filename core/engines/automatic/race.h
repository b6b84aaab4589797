#pragma once

#include "core/engines/engine.h"

#include <memory>

namespace vivarium {

/// Runs the tile engine on a second thread beside HashLife, from the same start.
///
/// How soon HashLife will learn a pattern cannot be told from its first moments, and a trial on one thread takes its
/// time from the run. A spare core makes the question free: whichever engine arrives first has won. The race is called
/// as soon as the outcome is plain, to give the winner every core and the memory back.
class Race {
public:
    enum class Winner { None, HashLife, Tiles };

    explicit Race(std::unique_ptr<Engine> tiles);

    /// Advances both engines for a while. An error is HashLife's.
    [[nodiscard]] Result<Winner> runLap(Engine& hashLife, const BigInt& target, const Interrupt& interrupt);
    [[nodiscard]] double tileSpeed() const { return m_tileSpeed; }
    [[nodiscard]] std::unique_ptr<Engine> takeTiles();

private:
    std::unique_ptr<Engine> m_tiles;
    BigInt m_start;
    double m_seconds = 0;
    double m_tileSpeed = 0;
};

} // namespace vivarium
