#include "core/search/census/growth_codes.h"

#include <QCryptographicHash>

#include <cmath>

namespace vivarium::search {

namespace {

/// The least lag below `window` at which `matches(i, lag)` holds throughout the window.
template <typename Matches>
std::optional<std::size_t> leastLag(std::size_t window, Matches matches)
{
    for (std::size_t lag = 1; lag < window; ++lag) {
        std::size_t i = 0;
        while (i < window && matches(i, lag))
            ++i;
        if (i == window)
            return lag;
    }
    return std::nullopt;
}

/// The slope of the best line through the logarithms of the running totals, over their last three doublings of time.
double exponentOf(std::span<const double> totals)
{
    constexpr int pointCount = 48;
    double sumOfProducts = 0;
    double sumOfSquares = 0;
    for (int i = 0; i < pointCount; ++i) {
        const double fromMiddle = 3 * (((i + 0.5) / pointCount) - 0.5);
        const double time = static_cast<double>(totals.size() - 1) * std::exp2(fromMiddle - 1.5);
        const auto before = static_cast<std::size_t>(time);
        sumOfProducts +=
            fromMiddle * std::log2(1 + std::lerp(totals[before], totals[before + 1], time - std::floor(time)));
        sumOfSquares += fromMiddle * fromMiddle;
    }
    return sumOfProducts / sumOfSquares;
}

} // namespace

std::optional<std::string> linearGrowthCode(std::span<const std::int64_t> populations)
{
    const std::size_t window = populations.size() / 3;
    const auto growth = [&](std::size_t from, std::size_t lag) { return populations[from + lag] - populations[from]; };
    const auto period =
        leastLag(window, [&](std::size_t i, std::size_t lag) { return growth(i, lag) == growth(i + lag, lag); });
    if (!period)
        return std::nullopt;
    const auto shortPeriod = leastLag(
        window, [&](std::size_t i, std::size_t lag) { return growth(i, *period) == growth(i + lag, *period); });
    if (!shortPeriod)
        return std::nullopt;

    std::int64_t sum = 0;
    std::int64_t squares = 0;
    std::int64_t cubes = 0;
    for (std::size_t i = 0; i < *period; ++i) {
        const std::int64_t difference = growth(i, *shortPeriod);
        sum += difference;
        squares += difference * difference;
        cubes += difference * difference * difference;
    }
    if (sum <= 0)
        return std::nullopt;
    const QByteArray moments = QByteArray::fromStdString(std::to_string(squares) + '#' + std::to_string(cubes));
    return "yl" + std::to_string(*period) + '_' + std::to_string(*shortPeriod) + '_' + std::to_string(sum) + '_' +
           QCryptographicHash::hash(moments, QCryptographicHash::Md5).toHex().toStdString();
}

std::optional<std::string> linearGrowthCode(const Pattern& pattern, Stepper& stepper)
{
    constexpr std::size_t periodLimit = 4800;
    // Cut from its trail, a puffer may need a while to find its rhythm again.
    constexpr std::int64_t warmUp = 1024;
    stepper.load({pattern});
    stepper.advance(warmUp);
    std::vector<std::int64_t> populations;
    while (populations.size() < 3 * periodLimit && stepper.advance(1)) {
        populations.push_back(stepper.population());
        // Most periods are short, and show long before the end.
        if (populations.size() % periodLimit == 0) {
            if (auto code = linearGrowthCode(populations))
                return code;
        }
    }
    return std::nullopt;
}

std::optional<std::string> powerGrowthCode(const Pattern& soup, std::int64_t generations, Stepper& stepper)
{
    const std::int64_t stride = (generations / 512) | 1;
    stepper.load({soup});
    std::vector<double> totals{0};
    while (stepper.generation() < generations && stepper.advance(stride))
        totals.push_back(totals.back() + static_cast<double>(stepper.population()));
    const double exponent = totals.size() > 1 ? exponentOf(totals) : 0;
    if (exponent < 1.15)
        return std::nullopt;
    if (exponent < 1.65)
        return "zz_REPLICATOR";
    if (exponent < 2.1)
        return "zz_LINEAR";
    return exponent < 2.9 ? "zz_EXPLOSIVE" : "zz_QUADRATIC";
}

} // namespace vivarium::search
