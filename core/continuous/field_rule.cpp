#include "core/continuous/field_rule.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace vivarium {

namespace {

/// `place` runs from 0 to 1 across a shell.
double coreAt(LeniaRule::Core core, double place)
{
    switch (core) {
    case LeniaRule::Core::Polynomial:
        return std::pow(4 * place * (1 - place), 4);
    case LeniaRule::Core::Bump:
        return place > 0 ? std::exp(4 - (1 / (place * (1 - place)))) : 0;
    case LeniaRule::Core::Staircase:
        if (place < 0.25)
            return 0.5;
        break;
    case LeniaRule::Core::Step:
        break;
    }
    return place >= 0.25 && place <= 0.75 ? 1 : 0;
}

/// For weights that are 0 from `distance` on.
int reachWithin(double distance)
{
    return std::max(static_cast<int>(std::ceil(distance)) - 1, 0);
}

Result<Weighting> sampledWeighting(int reach, int source, const std::function<double(double)>& weightAt)
{
    Weighting weighting{reach, source};
    double sum = 0;
    for (int dy = 0; dy <= reach; ++dy) {
        for (int dx = 0; dx <= reach; ++dx) {
            const double weight = weightAt(std::sqrt((dx * dx) + (dy * dy)));
            weighting.values.push_back(weight);
            sum += weight * (dx > 0 ? 2 : 1) * (dy > 0 ? 2 : 1);
        }
    }
    if (!(sum > 0))
        return fail(ErrorCode::BadInput,
                    translatable("Fields", R"(A kernel has no weight at any cell. Make "R" or "b" larger.)"));
    for (double& weight : weighting.values)
        weight /= sum;
    return weighting;
}

} // namespace

double Weighting::at(int dx, int dy) const
{
    return values[(std::abs(dy) * (reach + 1)) + std::abs(dx)];
}

int channelsOf(const FieldRule& rule)
{
    const auto* lenia = std::get_if<LeniaRule>(&rule);
    return lenia != nullptr ? lenia->channels : 1;
}

double radiusOf(const FieldRule& rule)
{
    return std::visit([](const auto& family) { return family.radius; }, rule);
}

FieldRule withRadius(FieldRule rule, double radius)
{
    std::visit([radius](auto& family) { family.radius = radius; }, rule);
    return rule;
}

double kernelHeight(const LeniaRule::Kernel& kernel, double distance)
{
    const double inShells = static_cast<double>(kernel.shells.size()) * distance;
    const auto shell = static_cast<std::size_t>(inShells);
    return shell < kernel.shells.size() ? kernel.shells[shell] * coreAt(kernel.core, inShells - std::floor(inShells))
                                        : 0;
}

double growthAt(LeniaRule::Growth growth, const LeniaRule::Kernel& kernel, double potential)
{
    const double square = std::pow((potential - kernel.mean) / kernel.width, 2);
    if (growth == LeniaRule::Growth::Step)
        return square <= 1 ? 1 : -1;
    const bool isGaussian = growth == LeniaRule::Growth::Gaussian;
    return (2 * (isGaussian ? std::exp(-square / 2) : std::pow(std::max(1 - (square / 9), 0.0), 4))) - 1;
}

double windowAt(const SmoothLifeRule::Window& window, double ring)
{
    const auto step = [](double excess) { return 1 / (1 + std::exp(-4 * excess / SmoothLifeRule::windowSoftness)); };
    return step(ring - window.lowest) * step(window.highest - ring);
}

int reachOf(const FieldRule& rule)
{
    if (const auto* lenia = std::get_if<LeniaRule>(&rule))
        return reachWithin(lenia->radius * std::ranges::max(lenia->kernels, {}, &LeniaRule::Kernel::radius).radius);
    return reachWithin(std::get<SmoothLifeRule>(rule).radius + 0.5);
}

Result<std::vector<Weighting>> weightingsOf(const FieldRule& rule)
{
    std::vector<Result<Weighting>> sampled;
    if (const auto* lenia = std::get_if<LeniaRule>(&rule)) {
        for (const LeniaRule::Kernel& kernel : lenia->kernels) {
            const double radius = lenia->radius * kernel.radius;
            sampled.push_back(sampledWeighting(reachWithin(radius), kernel.source, [&](double distance) {
                return kernelHeight(kernel, distance / radius);
            }));
        }
    } else {
        const double outer = std::get<SmoothLifeRule>(rule).radius;
        const double inner = outer / 3;
        const auto rim = [](double depth) { return std::clamp(depth + 0.5, 0.0, 1.0); };
        sampled.push_back(
            sampledWeighting(reachWithin(inner + 0.5), 0, [&](double distance) { return rim(inner - distance); }));
        sampled.push_back(sampledWeighting(
            reachOf(rule), 0, [&](double distance) { return rim(outer - distance) * rim(distance - inner); }));
    }
    std::vector<Weighting> weightings;
    for (Result<Weighting>& weighting : sampled) {
        if (!weighting)
            return std::unexpected(weighting.error());
        weightings.push_back(std::move(*weighting));
    }
    return weightings;
}

} // namespace vivarium
