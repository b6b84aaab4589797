// 64 cells are drawn at once. Going through the density's binary digits from the lowest, a random word is ORed in for
// a 1 and ANDed in for a 0. Each step turns a bit's chance p into (p + digit) / 2, which ends at the density.

#include "core/editing/random_fill.h"

#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace vivarium {

namespace {

constexpr int densityDigits = 10;

std::uint64_t randomCells(std::mt19937_64& random, long scaledDensity)
{
    if (scaledDensity >= 1L << densityDigits)
        return ~std::uint64_t{0};
    std::uint64_t cells = 0;
    for (int digit = 0; digit < densityDigits; ++digit)
        cells = ((scaledDensity >> digit) & 1) != 0 ? cells | random() : cells & random();
    return cells;
}

/// Each set of copies takes after its first cell.
Result<Pattern> sixfoldSoup(const Rect& box, const Soup& soup, const Job& job, const Rule& rule)
{
    if (const Result<void> allowed = checkTurnable(Pattern::filled(box), rule.tiling()); !allowed)
        return std::unexpected(allowed.error());
    const Result<Pattern> seeds = randomPattern({0, 0, box.width, box.height}, soup.density, soup.seed, job);
    if (!seeds)
        return seeds;
    const std::vector<Motion> motions = Symmetry::about(box, soup.symmetry, rule).motions();
    std::vector<Cell> cells;
    for (const Cell& seed : seeds->cells()) {
        const Point first = seed.position + box.topLeft();
        const auto follows = [&](const Motion& copy) {
            return box.contains(copy.map(first)) && first <= copy.map(first);
        };
        if (!std::ranges::all_of(motions, follows))
            continue;
        for (const Motion& motion : motions)
            cells.push_back({motion.map(first), soup.state});
    }
    return Pattern::fromCells(cells);
}

} // namespace

Result<Pattern> randomPattern(const Rect& area, double density, std::uint64_t seed, const Job& job)
{
    if (area.isEmpty())
        return Pattern();
    const Rect tiles = Rect::spanning({area.x >> tileLevel, area.y >> tileLevel},
                                      {(area.right() - 1) >> tileLevel, (area.bottom() - 1) >> tileLevel});
    if (tiles.width > maxRandomTiles / tiles.height) {
        return fail(
            ErrorCode::OverLimit,
            translatable("Editing", "%1 × %2 cells are too many to fill at random. The limit is about a billion.")
                .arg(area.width)
                .arg(area.height));
    }

    const long scaledDensity = std::lround(std::clamp(density, 0.0, 1.0) * (1 << densityDigits));
    std::mt19937_64 random(seed);
    PatternBuilder builder;
    for (std::int64_t row = tiles.y; row < tiles.bottom(); ++row) {
        if (job.isCancelled())
            return cancelled();
        job.report(static_cast<double>(row - tiles.y) / static_cast<double>(tiles.height));
        for (std::int64_t column = tiles.x; column < tiles.right(); ++column) {
            const Rect part =
                area.translated({-column * tileSide, -row * tileSide}).intersected({0, 0, tileSide, tileSide});
            const std::uint64_t columns = columnMask(static_cast<int>(part.x), static_cast<int>(part.right()));
            Tile& tile = builder.tile({column, row});
            tile.resize(1);
            for (std::int64_t y = part.y; y < part.bottom(); ++y)
                tile[0][y] = randomCells(random, scaledDensity) & columns;
        }
    }
    return std::move(builder).build();
}

Result<Pattern> soupIn(Rect box, const Soup& soup, const Job& job, const Rule& rule)
{
    if (rule.tiling() != Tiling::Square && soup.symmetry != Symmetry::Kind::None)
        return sixfoldSoup(box, soup, job, rule);
    if (swapsAxes(soup.symmetry)) {
        const std::int64_t side = std::min(box.width, box.height);
        box = {box.x + ((box.width - side) / 2), box.y + ((box.height - side) / 2), side, side};
    }
    const Rect atOrigin{0, 0, box.width, box.height};
    Result<Pattern> cells = randomPattern(atOrigin, soup.density, soup.seed, job);
    if (!cells)
        return cells;
    const Pattern seedPart = combined(*cells, repeatedPart(soup.symmetry, box.width, box.height), Blend::KeepInside);
    return translated(recoloured(symmetrised(seedPart, Symmetry::about(atOrigin, soup.symmetry)), soup.state),
                      box.topLeft());
}

} // namespace vivarium
