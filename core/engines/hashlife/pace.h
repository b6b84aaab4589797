#pragma once

#include "core/base/big_int.h"
#include "core/engines/hashlife/stepper.h"

namespace vivarium::hashlife {

/// Chooses how far to jump at a time: no further than is worth it, so that the generation moves on steadily.
///
/// All that a short jump wastes is its short results. The stride doubles while those are a noticeable share of the
/// work, which on a regular pattern is for ever. It halves when a jump drags on and they are next to none of it.
class Pace {
public:
    /// A power of two.
    [[nodiscard]] BigInt stride() const { return powerOfTwo(m_exponent); }

    void noteFinished(const BigInt& generations, const Effort& effort);
    /// Whether an unfinished jump should give way to shorter ones, which will reuse its results.
    [[nodiscard]] static bool drags(const BigInt& generations, const Effort& effort);
    /// Makes the stride less than `generations`, which is above 1.
    void shortenBelow(const BigInt& generations);

private:
    int m_exponent = 3;
    BigInt m_covered; ///< By whole strides. A stride starts at a multiple of itself, as in a single jump.
};

} // namespace vivarium::hashlife
