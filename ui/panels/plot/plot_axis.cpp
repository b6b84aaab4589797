#include "ui/panels/plot/plot_axis.h"

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

/// A population can be too large for a double.
double binaryLogarithm(const BigInt& value)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, value.get_mpz_t());
    return value > 0 ? std::log2(mantissa) + static_cast<double>(exponent) : 0;
}

BigInt powerOfTen(int exponent)
{
    BigInt power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
    return power;
}

int digitCount(const BigInt& value)
{
    return static_cast<int>(value.get_str().size());
}

/// The least of 1, 2, 5, 10, 20... that covers `span` in that many steps.
BigInt roundStep(const BigInt& span, int steps)
{
    const BigInt least = (span + steps - 1) / steps;
    const BigInt power = powerOfTen(digitCount(least) - 1);
    for (const int factor : {1, 2, 5}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

BigInt roundedUp(const BigInt& value, const BigInt& step)
{
    BigInt steps;
    mpz_cdiv_q(steps.get_mpz_t(), value.get_mpz_t(), step.get_mpz_t());
    return steps * step;
}

} // namespace

PlotAxis PlotAxis::stepped(const BigInt& lowest, const BigInt& highest, const BigInt& step)
{
    PlotAxis axis;
    axis.m_lowest = lowest;
    axis.m_highest = std::max<BigInt>(highest, lowest + 1);
    for (BigInt tick = roundedUp(lowest, step); tick <= axis.m_highest; tick += step)
        axis.m_ticks.push_back(tick);
    return axis;
}

PlotAxis PlotAxis::linear(const BigInt& lowest, const BigInt& highest, int mostTicks)
{
    return stepped(lowest, highest, roundStep(highest - lowest, mostTicks));
}

PlotAxis PlotAxis::rounded(const BigInt& lowest, const BigInt& highest, int mostTicks)
{
    const BigInt step = roundStep(highest - lowest, mostTicks);
    return stepped(-roundedUp(-lowest, step), roundedUp(highest, step), step);
}

PlotAxis PlotAxis::logarithmic(const BigInt& lowest, const BigInt& highest, int mostTicks)
{
    const int first = digitCount(lowest) - 1;
    const int last = std::max(highest > 1 ? digitCount(highest - 1) : 0, first + 1);
    const PlotAxis exponents = rounded(first, last, mostTicks);
    PlotAxis axis;
    axis.m_isLogarithmic = true;
    for (const BigInt& exponent : exponents.ticks())
        axis.m_ticks.push_back(powerOfTen(static_cast<int>(exponent.get_si())));
    axis.m_lowest = axis.m_ticks.front();
    axis.m_highest = axis.m_ticks.back();
    return axis;
}

double PlotAxis::placeOf(const BigInt& value) const
{
    if (m_isLogarithmic) {
        const double start = binaryLogarithm(m_lowest);
        return (binaryLogarithm(value) - start) / (binaryLogarithm(m_highest) - start);
    }
    constexpr int fineness = 1 << 20;
    return BigInt((value - m_lowest) * fineness / (m_highest - m_lowest)).get_d() / fineness;
}

} // namespace vivarium
