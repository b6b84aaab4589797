#pragma once

#include "core/base/big_int.h"

#include <vector>

namespace vivarium {

/// Places whole numbers of any size along one side of a plot.
class PlotAxis {
public:
    /// With at most `mostTicks` + 1 round ticks.
    [[nodiscard]] static PlotAxis linear(const BigInt& lowest, const BigInt& highest, int mostTicks);
    /// The same, widened to start and end on ticks.
    [[nodiscard]] static PlotAxis rounded(const BigInt& lowest, const BigInt& highest, int mostTicks);
    /// From one power of ten to another. It puts 0 where it puts 1.
    [[nodiscard]] static PlotAxis logarithmic(const BigInt& lowest, const BigInt& highest, int mostTicks);

    /// From 0 at the start of the axis to 1 at its end.
    [[nodiscard]] double placeOf(const BigInt& value) const;
    [[nodiscard]] const std::vector<BigInt>& ticks() const { return m_ticks; }

private:
    [[nodiscard]] static PlotAxis stepped(const BigInt& lowest, const BigInt& highest, const BigInt& step);

    BigInt m_lowest;
    BigInt m_highest;
    bool m_isLogarithmic = false;
    std::vector<BigInt> m_ticks;
};

} // namespace vivarium
