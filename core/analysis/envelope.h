#pragma once

#include "core/analysis/stepper.h"
#include "core/pattern/combine.h"

namespace vivarium {

/// The cells that are set in any of `count` generations from `start` on.
[[nodiscard]] inline Pattern envelopeOf(const Moment& start, std::int64_t count, Stepper& stepper)
{
    Pattern envelope;
    stepper.forEachPhase(start, count,
                         [&](const Pattern& phase) { envelope = combined(envelope, phase, Blend::Over); });
    return envelope;
}

} // namespace vivarium
