#include "tests/support/naive_field.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace vivarium::test {

namespace {

std::vector<double> weightedMeans(const Field& field, int channel, double radius,
                                  const std::function<double(double)>& weightAt)
{
    std::vector<double> means(static_cast<std::size_t>(field.width) * field.height);
    double total = 0;
    const int reach = static_cast<int>(radius) + 1;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            const double weight = weightAt(std::sqrt((dx * dx) + (dy * dy)));
            total += weight;
            for (int y = 0; y < field.height && weight != 0; ++y) {
                for (int x = 0; x < field.width; ++x)
                    means[field.indexOf(x, y, 0)] +=
                        weight * field.cells[field.indexOf((x + dx + field.width) % field.width,
                                                           (y + dy + field.height) % field.height, channel)];
            }
        }
    }
    for (double& mean : means)
        mean /= total;
    return means;
}

double leniaWeight(const LeniaRule::Kernel& kernel, double q)
{
    if (q >= 1)
        return 0;
    const double scaled = q * static_cast<double>(kernel.shells.size());
    const double u = std::fmod(scaled, 1);
    const double step = u >= 0.25 && u <= 0.75 ? 1 : 0;
    const std::array cores{std::pow(4 * u * (1 - u), 4), u == 0 ? 0 : std::exp(4 - (1 / (u * (1 - u)))), step,
                           u < 0.25 ? 0.5 : step};
    return kernel.shells[static_cast<std::size_t>(scaled)] * cores[static_cast<int>(kernel.core) - 1];
}

std::vector<double> leniaStep(const Field& field, const LeniaRule& rule)
{
    std::vector<double> next(field.cells.begin(), field.cells.end());
    for (const LeniaRule::Kernel& kernel : rule.kernels) {
        double weights = 0;
        for (const LeniaRule::Kernel& other : rule.kernels)
            weights += other.destination == kernel.destination ? other.weight : 0;
        const double radius = kernel.radius * rule.radius;
        const std::vector<double> potentials =
            weightedMeans(field, kernel.source, radius, [&](double d) { return leniaWeight(kernel, d / radius); });
        for (std::size_t cell = 0; cell < potentials.size() && weights > 0; ++cell) {
            const double gap = (potentials[cell] - kernel.mean) / kernel.width;
            const std::array peaks{std::pow(std::max(0.0, 1 - (gap * gap / 9)), 4), std::exp(-gap * gap / 2),
                                   std::abs(gap) <= 1 ? 1.0 : 0.0};
            next[field.indexOf(0, 0, kernel.destination) + cell] +=
                kernel.weight * ((2 * peaks[static_cast<int>(rule.growth) - 1]) - 1) / (rule.stepsPerUnit * weights);
        }
    }
    return next;
}

std::vector<double> smoothLifeStep(const Field& field, const SmoothLifeRule& rule)
{
    const auto ramp = [](double x) { return std::clamp(x + 0.5, 0.0, 1.0); };
    const auto step = [](double x, double a, double w) { return 1 / (1 + std::exp(-4 * (x - a) / w)); };
    const auto window = [&](double n, double low, double high) {
        return step(n, low, 0.028) * (1 - step(n, high, 0.028));
    };
    const std::vector<double> m =
        weightedMeans(field, 0, rule.radius, [&](double d) { return ramp((rule.radius / 3) - d); });
    std::vector<double> n = weightedMeans(
        field, 0, rule.radius, [&](double d) { return ramp(rule.radius - d) * ramp(d - (rule.radius / 3)); });
    for (std::size_t cell = 0; cell < n.size(); ++cell) {
        const double alive = step(m[cell], 0.5, 0.147);
        const double blend = std::lerp(window(n[cell], rule.birth.lowest, rule.birth.highest),
                                       window(n[cell], rule.survival.lowest, rule.survival.highest), alive);
        n[cell] = rule.isSmooth ? field.cells[cell] + (0.1 * ((2 * blend) - 1))
                                : window(n[cell], std::lerp(rule.birth.lowest, rule.survival.lowest, alive),
                                         std::lerp(rule.birth.highest, rule.survival.highest, alive));
    }
    return n;
}

} // namespace

std::vector<double> naiveFieldStep(const FieldWorld& world)
{
    const auto* lenia = std::get_if<LeniaRule>(&world.rule);
    std::vector<double> next = lenia != nullptr ? leniaStep(world.field, *lenia)
                                                : smoothLifeStep(world.field, std::get<SmoothLifeRule>(world.rule));
    for (double& cell : next)
        cell = std::clamp(cell, 0.0, 1.0);
    return next;
}

} // namespace vivarium::test
