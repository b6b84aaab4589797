#pragma once

#include "core/continuous/field_rule.h"

#include <cstddef>

namespace vivarium {

/// Complex numbers in two planes, row by row. Rows are `pitch` apart, and start on a multiple of `FieldKernels::lanes`.
struct ComplexRows {
    float* real = nullptr;
    float* imaginary = nullptr;
    std::ptrdiff_t pitch = 0;
};

/// The inner loops of the field engine, for the best instruction set of this processor. Each count of columns is
/// rounded up to whole vectors.
struct FieldKernels {
    /// No vector has more.
    static constexpr int lanes = 16;

    /// The Fourier transform of each column, whose length is a power of two. The frequencies come in bit-reversed
    /// order. `turns` has the cosine and the sine of -2 pi k / rows, for each k below rows / 2.
    void (*transform)(ComplexRows cells, int rows, int columns, const float* turns);
    /// The reverse, less the division by `rows`.
    void (*transformBack)(ComplexRows cells, int rows, int columns, const float* turns);
    /// Along each row, with 2 `reach` + 1 taps for each row.
    void (*convolve)(ComplexRows from, ComplexRows to, int rows, int columns, const float* taps, int reach);
    /// Adds `share` times the growth at each potential to `sums`.
    void (*grow)(const float* potentials, float* sums, int count, LeniaRule::Growth growth, float mean, float width,
                 float share);
    /// Adds what SmoothLife changes each of `cells` by to `sums`.
    void (*smoothLife)(const float* discs, const float* rings, const float* cells, float* sums, int count,
                       const SmoothLifeRule& rule);
    /// Writes exactly `count` sums, kept between 0 and 1, and says whether any is above 0.
    bool (*settle)(const float* cells, const float* sums, float* to, int count);
};

[[nodiscard]] FieldKernels fieldKernels();

} // namespace vivarium
