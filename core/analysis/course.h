#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

/// Runs a pattern on its grid in ever longer stretches, and can replay any generation from the checkpoints between
/// them. It notices a repeat by comparing each generation with the first and the latest checkpoint, so it needs no
/// record of the rest.
class Course {
public:
    /// A moment that has every cell of an earlier one, and more.
    struct Regrowth {
        Moment earlier;
        Moment later;
    };

    Course(const Moment& start, Laboratory& lab);

    /// Runs one stretch, or less if the pattern repeats, and then says how it does. An empty pattern repeats too.
    std::optional<Velocity> runStretch();

    [[nodiscard]] const Moment& start() const { return m_checkpoints.front(); }
    [[nodiscard]] const Moment& now() const { return m_checkpoints.back(); }
    [[nodiscard]] std::int64_t elapsed() const { return now().generation - m_checkpoints.front().generation; }
    /// Of every generation so far.
    [[nodiscard]] std::span<const std::int64_t> populations() const { return m_populations; }
    /// The first time in the last stretch that the checkpoint before it was all there again.
    [[nodiscard]] const std::optional<Regrowth>& regrowth() const { return m_regrowth; }
    /// The first moment at which the pattern is exactly these flocks, which it is now.
    [[nodiscard]] Moment onsetOf(std::span<const Flock> flocks);

private:
    void lookForRegrowth(Cells& telltales);

    Laboratory& m_lab;
    Stepper m_stepper;
    std::vector<Moment> m_checkpoints;
    std::vector<std::int64_t> m_populations;
    std::optional<Regrowth> m_regrowth;
};

} // namespace vivarium
