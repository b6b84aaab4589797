#include "core/editing/finding/pose.h"

#include "core/analysis/rule_symmetries.h"
#include "core/rules/parity.h"

#include <algorithm>
#include <random>
#include <unordered_map>

namespace vivarium {

namespace {

bool keepsBlocks(const BlockRule::Table& table, const Motion& motion)
{
    const auto turnedBlock = [&motion](unsigned block) {
        unsigned result = 0;
        for (int cell = 0; cell < 4; ++cell) {
            const Point to = motion.map(Point{(cell & 1) - 1, (cell >> 1) - 1});
            result |= ((block >> cell) & 1U) << ((2 * (to.y + 1)) + to.x + 1);
        }
        return result;
    };
    for (unsigned block = 0; block < table.size(); ++block) {
        if (table[turnedBlock(block)] != turnedBlock(table[block]))
            return false;
    }
    return true;
}

bool keepsTriangles(const RangeRule& rule, const Motion& motion)
{
    const Point even = motion.sixfold->pivot;
    const Point centre = motion.map(even);
    const int upright = (centre.x + centre.y - even.x - even.y) % 2 == 0 ? 1 : -1;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.columns(); dx <= rule.columns(); ++dx) {
            const Point to = motion.map(even + Point{dx, dy}) - centre;
            if (rule.weight(dx, dy) != rule.weight(static_cast<int>(to.x), upright * static_cast<int>(to.y)))
                return false;
        }
    }
    return true;
}

/// Tells whether a decision tree is the same rule when it is turned, without trying its states^9 neighbourhoods.
/// Each state of each cell gets a random number. The sum, over all neighbourhoods, of the outcome times the product of
/// their numbers is a polynomial that one pass over the tree evaluates. Different rules agree once in 10^8 times.
class TreeFingerprint {
public:
    TreeFingerprint(const RuleTree& tree, const Turn& turn)
        : m_tree(tree)
    {
        std::vector<Point> cells{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
        if (tree.corners)
            cells.insert(cells.begin(), {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
        for (const Point cell : cells) {
            const bool isIgnored = tree.neighbourhood == Neighbourhood::Hexagonal && cell.x * cell.y < 0;
            const Point to = isIgnored ? cell : turn.map(cell);
            std::mt19937 random(static_cast<unsigned>((3 * to.y) + to.x + 4));
            std::ranges::generate(m_numbers.emplace_back(tree.states), [&random] { return random() % prime; });
        }
    }

    std::uint64_t of(std::uint32_t node, std::size_t depth = 0)
    {
        if (depth == m_numbers.size())
            return node;
        const std::uint64_t key = (std::uint64_t{node} << 4) + depth;
        if (const auto found = m_sums.find(key); found != m_sums.end())
            return found->second;
        std::uint64_t sum = 0;
        for (int state = 0; state < m_tree.states; ++state)
            sum = (sum + (m_numbers[depth][state] * of(m_tree.entries[node + state], depth + 1))) % prime;
        return m_sums[key] = sum;
    }

private:
    static constexpr std::uint64_t prime = 2'147'483'647;

    const RuleTree& m_tree;
    std::vector<std::vector<std::uint64_t>> m_numbers;
    std::unordered_map<std::uint64_t, std::uint64_t> m_sums;
};

} // namespace

Motion Pose::motionUnder(const Rule& rule) const
{
    if (rule.tiling() != Tiling::Square)
        return {.sixfold = Sixfold{rule.tiling(), evenCorner(rule, {}), isFlipped, degrees / 60}};
    const bool swapsAxes = degrees % 180 != 0;
    Orientation orientation{swapsAxes, degrees == 90 || degrees == 180, degrees >= 180};
    (swapsAxes ? orientation.flipY : orientation.flipX) ^= isFlipped;
    return {orientation};
}

std::string Pose::id() const
{
    if (degrees == 0)
        return isFlipped ? "flip" : "identity";
    return (isFlipped ? "flip-rotate" : "rotate") + std::to_string(degrees);
}

Message Pose::text() const
{
    if (degrees == 0)
        return isFlipped ? translatable("Finding", "Flipped") : translatable("Finding", "As given");
    return (isFlipped ? translatable("Finding", "Flipped, %1°") : translatable("Finding", "Turned %1°")).arg(degrees);
}

std::vector<Pose> posesUnder(const Rule& rule)
{
    const std::vector<Turn> known = symmetriesOf(rule);
    const auto isAllowed = [&](const Pose& pose) {
        const Motion motion = pose.motionUnder(rule);
        const Point origin = motion.map(Point{});
        const Turn turn{motion.map(Point{1, 0}) - origin, motion.map(Point{0, 1}) - origin};
        const bool isKnown = std::ranges::count(known, turn) != 0;
        return (rule.base() ? *rule.base() : rule)
            .visit([&](const NeighbourRule&) { return isKnown; },
                   [&](const RangeRule& range) {
                       return rule.tiling() == Tiling::Triangular ? keepsTriangles(range, motion) : isKnown;
                   },
                   [&](const BlockRule& blocks) {
                       return keepsBlocks(blocks.table, motion) &&
                              keepsBlocks(blocks.oddTable.value_or(blocks.table), motion);
                   },
                   [&](const TreeRule& table) {
                       const RuleTree& tree = *table.tree;
                       return isKnown || (!tree.matcher && TreeFingerprint(tree, turn).of(tree.root) ==
                                                               TreeFingerprint(tree, {}).of(tree.root));
                   });
    };
    std::vector<Pose> poses;
    for (const bool isFlipped : {false, true}) {
        for (int degrees = 0; degrees < 360; degrees += rule.tiling() == Tiling::Square ? 90 : 60) {
            if (const Pose pose{isFlipped, degrees}; isAllowed(pose))
                poses.push_back(pose);
        }
    }
    return poses;
}

} // namespace vivarium
