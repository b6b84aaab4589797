#include "core/analysis/velocity.h"

#include "core/analysis/turn.h"

#include <array>
#include <cstdlib>
#include <numeric>

namespace vivarium {

Velocity Velocity::reduced() const
{
    const std::int64_t common = std::gcd(std::gcd(displacement.x, displacement.y), period);
    return {{displacement.x / common, displacement.y / common}, period / common};
}

Velocity Velocity::speed() const
{
    const std::int64_t across = std::abs(displacement.x);
    const std::int64_t down = std::abs(displacement.y);
    return Velocity{{std::max(across, down), std::min(across, down)}, period}.reduced();
}

Message Velocity::speedText(Tiling tiling) const
{
    // Triangles move as the honeycomb of their corners does, whose cells lie two columns apart.
    if (tiling == Tiling::Triangular)
        return Velocity{{(displacement.x + displacement.y) / 2, displacement.y}, period}.speedText(Tiling::Hexagonal);
    // The turns of a tiling bring any direction between the x axis and the next line of symmetry.
    const std::int64_t diagonalSlope = tiling == Tiling::Hexagonal ? 2 : 1;
    const auto [moved, generations] = reduced();
    Point step;
    for (const Turn& turn : turnsOf(tiling)) {
        if (const Point turned = turn.map(moved); turned.y >= 0 && turned.x >= diagonalSlope * turned.y)
            step = turned;
    }
    const std::string fraction = generations == 1 ? "c" : "c/" + std::to_string(generations);
    if (step.y != 0 && diagonalSlope * step.y != step.x) {
        return translatable("Analysis", "%1 oblique")
            .arg("(" + std::to_string(step.x) + "," + std::to_string(step.y) + ")" + fraction);
    }
    const Message wording =
        step.y == 0 ? translatable("Analysis", "%1 orthogonal") : translatable("Analysis", "%1 diagonal");
    return wording.arg(step.x == 1 ? fraction : std::to_string(step.x) + fraction);
}

Message Velocity::directionText(Tiling tiling) const
{
    const std::array names{translatable("Analysis", "north-west"),
                           translatable("Analysis", "north"),
                           translatable("Analysis", "north-east"),
                           translatable("Analysis", "west"),
                           Message(),
                           translatable("Analysis", "east"),
                           translatable("Analysis", "south-west"),
                           translatable("Analysis", "south"),
                           translatable("Analysis", "south-east")};
    // Each row of hexagons lies half a cell to the left of the one above.
    const std::int64_t across = tiling == Tiling::Hexagonal ? (2 * displacement.x) - displacement.y : displacement.x;
    const auto third = [](std::int64_t distance) { return 1 + std::clamp<std::int64_t>(distance, -1, 1); };
    return names.at((3 * third(displacement.y)) + third(across));
}

} // namespace vivarium
