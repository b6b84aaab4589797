#include "tests/support/random_worlds.h"

#include "core/rules/notations/alternation.h"
#include "core/rules/notations/block_notation.h"
#include "core/rules/notations/hensel.h"
#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/notations/range_notation.h"
#include "core/rules/parse_rule.h"
#include "core/rules/variations.h"

#include <algorithm>
#include <string>

namespace vivarium::test {

namespace {

NeighbourRule randomCounts(Random& random, Neighbourhood neighbourhood)
{
    const NeighbourCounts counts{static_cast<std::uint16_t>(random.between(1, 255) * 2),
                                 static_cast<std::uint16_t>(random.between(0, 511))};
    return {tableOf(counts, neighbourhood), neighbourhood};
}

NeighbourRule randomIsotropic(Random& random)
{
    std::string text;
    for (const char* list : {"B", "/S"}) {
        text += list;
        for (int count = 1; count <= 8; ++count) {
            if (random.chance(25))
                continue;
            text += std::to_string(count);
            for (const char letter : henselLetters(count))
                text.append(random.chance(40) ? 1 : 0, letter);
        }
    }
    return std::get<NeighbourRule>(parseRule(text).value().family());
}

NeighbourRule randomMap(Random& random)
{
    NeighbourRule rule;
    const int percent = random.between(20, 60);
    for (std::size_t cells = 1; cells < rule.table.size(); ++cells)
        rule.table[cells] = random.chance(percent);
    return rule;
}

NeighbourRule anyNeighbourRule(Random& random)
{
    if (random.chance(30))
        return random.chance(50) ? randomIsotropic(random) : randomMap(random);
    using enum Neighbourhood;
    return randomCounts(random, random.oneOf(std::array{Moore, Moore, VonNeumann, Hexagonal}));
}

int randomStateCount(Random& random)
{
    return random.chance(80) ? random.between(3, 9) : random.oneOf(std::array{16, 17, 100, 255, 256});
}

Rule randomRangeRule(Random& random, int intervalCount)
{
    RangeRule rule;
    rule.range = random.between(1, 7);
    rule.shape = static_cast<RangeRule::Shape>(random.between(0, 2));
    rule.countsCentre = random.chance(50);
    rule.states = random.chance(60) ? 2 : std::min(randomStateCount(random), 255);
    const int most = highestCount(rule);
    for (auto* intervals : {&rule.birth, &rule.survival}) {
        for (int i = 0; i < intervalCount; ++i) {
            const int lowest = random.between(intervals == &rule.birth ? 1 : 0, most / 2);
            intervals->push_back({lowest, lowest + random.between(0, most / 2 / intervalCount / intervalCount)});
        }
    }
    return namedRule(rule);
}

std::string someOf(Random& random, std::string_view letters)
{
    std::string some;
    for (const char letter : letters)
        some.append(random.chance(40) ? 1 : 0, letter);
    return some;
}

Rule randomTriangularRule(Random& random)
{
    const auto [suffix, most] = random.oneOf(std::array<std::pair<const char*, std::size_t>, 8>{
        {{"L", 12}, {"LE", 3}, {"LV", 9}, {"LI", 6}, {"LO", 6}, {"LR", 3}, {"LB", 9}, {"HT", 3}}});
    const std::string counts = std::string("0123456789XYZ").substr(0, most + 1);
    const int states = random.chance(70) ? 2 : random.between(3, 6);
    const std::string birth = someOf(random, counts.substr(states == 2 ? 0 : 1));
    return parseRule(someOf(random, counts) + '/' + birth + '/' + std::to_string(states) + suffix).value();
}

Rule randomHexagonalIsotropic(Random& random)
{
    std::string text;
    for (const char* list : {"B", "/S"}) {
        text += list + someOf(random, "156");
        for (const char* count : {"2", "3", "4"})
            text += random.chance(75) ? count + someOf(random, "omp") : "";
    }
    return parseRule(text + 'H').value();
}

Rule randomBlockRule(Random& random, bool mayFillBackground)
{
    BlockRule rule;
    for (std::uint8_t& entry : rule.table)
        entry = static_cast<std::uint8_t>(random.between(0, 15));
    rule.table.front() = mayFillBackground && random.chance(40) ? 15 : 0;
    if (rule.table.front() != 0)
        rule.table.back() = random.chance(50) ? 15 : 0;
    return namedRule(rule);
}

Rule randomAlternatingRule(Random& random)
{
    const int family = random.between(0, 2);
    const Rule even = family == 0   ? namedRule(anyNeighbourRule(random))
                      : family == 1 ? randomRangeRule(random, 2)
                                    : randomBlockRule(random, false);
    std::mt19937 engine(random.between(0, 1 << 30));
    return alternating(even, withRandomCounts(even, engine)).value();
}

/// A few nodes on each level. The first of each is the path of empty surroundings.
Rule randomTreeRule(Random& random)
{
    RuleTree tree;
    tree.states = random.chance(15) ? 2 : randomStateCount(random);
    tree.corners = random.chance(50);
    tree.neighbourhood = tree.corners ? Neighbourhood::Moore : Neighbourhood::VonNeumann;
    const int width = random.between(3, 8);
    const int depth = tree.corners ? 9 : 5;
    for (int level = 0; level < depth; ++level) {
        tree.root = static_cast<std::uint32_t>(tree.entries.size());
        for (int entry = 0; entry < (level + 1 < depth ? width : 1) * tree.states; ++entry) {
            const int choice = entry == 0 ? 0 : random.between(0, (level == 0 ? tree.states : width) - 1);
            const int value = level == 0 ? choice : (((level - 1) * width) + choice) * tree.states;
            tree.entries.push_back(static_cast<std::uint32_t>(value));
        }
    }
    return {"RandomTree" + std::to_string(random.between(0, 999'999)),
            TreeRule{std::make_shared<const RuleTree>(std::move(tree))}};
}

int randomSide(Random& random, int maxSide)
{
    const int awkward = random.oneOf(std::array{1, 2, 3, 63, 64, 65, 127, 128, 129});
    return awkward <= maxSide && random.chance(35) ? awkward : random.between(1, maxSide);
}

} // namespace

int Random::between(int lowest, int highest)
{
    const auto choices = static_cast<std::uint64_t>(std::int64_t{highest} - lowest + 1);
    return static_cast<int>(lowest + static_cast<std::int64_t>(m_engine() % choices));
}

Rule randomShapedRule(Random& random, RangeRule::Shape shape, int range, int heaviest)
{
    const bool isWeighted = shape == RangeRule::Shape::Weighted;
    RangeRule rule{range, shape, !isWeighted && random.chance(30), random.chance(60) ? 2 : random.between(3, 9)};
    if (rule.hasOwnWeights()) {
        rule.weightsTiling = static_cast<Tiling>(random.between(0, 2));
        rule.weights.resize(static_cast<std::size_t>((2 * range) + 1) * ((2 * range) + 1));
        for (std::int8_t& weight : rule.weights)
            weight =
                static_cast<std::int8_t>(isWeighted ? random.between(-heaviest / 2, heaviest) : random.between(0, 1));
        rule.weights.front() = 1;
        if (!isWeighted)
            rule.weights[rule.weights.size() / 2] = 0;
    }
    for (int state = isWeighted && random.chance(50) ? 0 : rule.states; state < rule.states; ++state)
        rule.stateWeights.push_back(static_cast<std::uint8_t>(state == 0 ? 0 : random.between(1, 15)));

    // Stripes over all the totals, so that any wrong one shows.
    const int most = highestCount(rule);
    for (auto* intervals : {&rule.birth, &rule.survival}) {
        const bool startsAtZero = rule.states == 2 && random.chance(25);
        for (int lowest = startsAtZero ? 0 : 1; lowest <= most; lowest += random.between(2, 3 + (most / 20))) {
            intervals->push_back({lowest, std::min(lowest + random.between(0, most / 20), most)});
            lowest = intervals->back().highest;
        }
    }
    return namedRule(rule);
}

Rule randomRule(Random& random, RuleKind kind)
{
    switch (kind) {
    case RuleKind::LifeLike:
        return namedRule(randomCounts(random, Neighbourhood::Moore));
    case RuleKind::BirthAtZero: {
        NeighbourRule rule = anyNeighbourRule(random);
        rule.table |= tableOf({.birth = 1}, rule.neighbourhood);
        return namedRule(rule);
    }
    case RuleKind::VonNeumann:
        return namedRule(randomCounts(random, Neighbourhood::VonNeumann));
    case RuleKind::Hexagonal:
        return namedRule(randomCounts(random, Neighbourhood::Hexagonal));
    case RuleKind::Isotropic:
        return namedRule(randomIsotropic(random));
    case RuleKind::Map:
        return namedRule(randomMap(random));
    case RuleKind::Elementary:
        return parseRule('W' + std::to_string(2 * random.between(0, 127))).value();
    case RuleKind::Generations: {
        NeighbourRule rule = anyNeighbourRule(random);
        rule.states = randomStateCount(random);
        return namedRule(rule);
    }
    case RuleKind::LargerThanLife:
        return randomRangeRule(random, 1);
    case RuleKind::Hrot:
        return randomRangeRule(random, random.between(2, 4));
    case RuleKind::Shaped: {
        const auto shape =
            static_cast<RangeRule::Shape>(random.between(0, static_cast<int>(RangeRule::Shape::Weighted)));
        return randomShapedRule(random, shape, random.between(1, 3));
    }
    case RuleKind::Triangular:
        return randomTriangularRule(random);
    case RuleKind::HexagonalIsotropic:
        return randomHexagonalIsotropic(random);
    case RuleKind::Blocks:
        return randomBlockRule(random, true);
    case RuleKind::Alternating:
        return randomAlternatingRule(random);
    case RuleKind::Tree:
        break;
    }
    return randomTreeRule(random);
}

Topology randomTopology(Random& random, GridKind kind, int maxSide)
{
    using enum Topology::Shape;
    const int width = randomSide(random, maxSide);
    const int height = randomSide(random, maxSide);
    const bool across = random.chance(50);
    switch (kind) {
    case GridKind::Unbounded:
        return {};
    case GridKind::Plane:
        return {Plane, width, height};
    case GridKind::Torus:
        return {Torus, width, height};
    case GridKind::Strip:
    case GridKind::Tube:
        return {kind == GridKind::Strip ? Plane : Torus, across ? width : 0, across ? 0 : height};
    case GridKind::ShiftedTorus:
        if (across)
            return {Torus, width, height, random.between(1 - width, width - 1), 0};
        return {Torus, width, height, 0, random.between(1 - height, height - 1)};
    case GridKind::KleinBottle: {
        const int shift = (across ? width : height) % 2 == 0 ? random.between(0, 1) : 0;
        return {KleinBottle, width, height, across ? shift : 0, across ? 0 : shift, across};
    }
    case GridKind::CrossSurface:
        return {CrossSurface, width, height};
    case GridKind::Sphere:
        break;
    }
    return {Sphere, width, width};
}

Pattern randomSoup(Random& random, const Rect& area, int states, int percent)
{
    std::vector<Cell> cells;
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) {
            if (random.chance(percent))
                cells.push_back({{x, y}, static_cast<State>(random.chance(50) ? 1 : random.between(1, states - 1))});
        }
    }
    return Pattern::fromCells(cells);
}

World randomWorld(Random& random, const Rule& rule, int maxSide)
{
    Rect area = rule.topology().area();
    if (rule.topology().width == 0) {
        area.x = random.between(-maxSide, 10);
        area.width = random.between(1, maxSide);
    }
    if (rule.topology().height == 0) {
        area.y = random.between(-maxSide, 10);
        area.height = random.between(1, maxSide);
    }
    const int percent = random.between(10, 60);
    return {randomSoup(random, area, rule.stateCount(), percent), rule, random.between(0, 3)};
}

World randomWorld(Random& random, RuleKind ruleKind, GridKind gridKind, int maxSide)
{
    const Rule rule = randomRule(random, ruleKind);
    auto placed = ruleOnGrid(rule, randomTopology(random, gridKind, maxSide));
    if (!placed) {
        const Topology torus = randomTopology(random, GridKind::Torus, maxSide);
        placed = ruleOnGrid(rule, {torus.shape, torus.width + (torus.width % 2), torus.height + (torus.height % 2)});
    }
    return randomWorld(random, placed.value(), maxSide);
}

} // namespace vivarium::test
