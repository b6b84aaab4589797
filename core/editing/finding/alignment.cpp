// Likely shifts are found by a vote, and the few with the most votes are tried out on the whole patterns.
// In small patterns every cell of one votes with each of a sample from the other. In large ones the voters are
// landmarks: each distinct patch of 16x16 cells, where it comes first in reading order and where it comes last. A shift
// does not change which those are, and they can be told from the distinct nodes alone.

#include "core/editing/finding/alignment.h"

#include "core/analysis/shapes.h"
#include "core/editing/seams.h"
#include "core/pattern/node_memo.h"
#include "core/rules/parity.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace vivarium {

namespace {

/// Where something comes first and last.
struct Sightings {
    Point first;
    Point last;

    [[nodiscard]] Sightings shiftedBy(Point by) const { return {first + by, last + by}; }
};

template <typename Key>
void addSightings(std::unordered_map<Key, Sightings>& all, Key key, const Sightings& more)
{
    const auto readingOrder = [](Point point) { return std::pair(point.y, point.x); };
    Sightings& known = all.try_emplace(key, more).first->second;
    known = {std::ranges::min(known.first, more.first, {}, readingOrder),
             std::ranges::max(known.last, more.last, {}, readingOrder)};
}

using NodeSightings = std::unordered_map<const Node*, Sightings>;

NodeSightings distinctLeavesOf(const Pattern& pattern)
{
    const std::int64_t corner = -(std::int64_t{1} << (pattern.level() - 1));
    NodeSightings nodes{{pattern.root().get(), {{corner, corner}, {corner, corner}}}};
    for (int level = pattern.level(); level > tileLevel; --level) {
        const std::int64_t half = std::int64_t{1} << (level - 1);
        NodeSightings below;
        for (const auto& [node, seen] : nodes) {
            for (int quadrant = 0; quadrant < 4; ++quadrant) {
                if (const Node* child = node->children()[quadrant].get())
                    addSightings(below, child, seen.shiftedBy({(quadrant & 1) * half, (quadrant >> 1) * half}));
            }
        }
        nodes = std::move(below);
    }
    return nodes;
}

/// By a hash of the patch, of which one in `thinning` is kept.
std::unordered_map<std::uint64_t, Sightings> landmarksOf(const NodeSightings& leaves, std::uint64_t thinning)
{
    constexpr int side = 16;
    std::unordered_map<std::uint64_t, Sightings> landmarks;
    for (const auto& [leaf, seen] : leaves) {
        const Plane set = occupied(leaf->tile());
        for (int top = 0; top <= tileSide - side; ++top) {
            // A patch lies wholly in its leaf, around the corner of an object.
            const int y = top + (side / 2);
            const std::uint64_t corners = set[y] & ~(set[y] << 1) & ~set[y - 1] & ~(set[y - 1] << 1);
            for (std::uint64_t lefts = (corners >> (side / 2)) & columnMask(0, tileSide - side + 1); lefts != 0;
                 lefts &= lefts - 1) {
                const int left = std::countr_zero(lefts);
                std::uint64_t hash = 0;
                for (int row = top; row < top + side; ++row)
                    hash = (std::rotl(hash, 23) ^ ((set[row] >> left) & columnMask(0, side))) * 0x9E3779B97F4A7C15U;
                if ((hash >> 32) % thinning == 0)
                    addSightings(landmarks, hash, seen.shiftedBy({left, top}));
            }
        }
    }
    return landmarks;
}

std::vector<Point> votesOfLandmarks(const Pattern& fixed, const Pattern& moved)
{
    constexpr std::size_t leavesInFull = 2000;
    const NodeSightings fixedLeaves = distinctLeavesOf(fixed);
    const NodeSightings movedLeaves = distinctLeavesOf(moved);
    const std::uint64_t thinning = 1 + (std::min(fixedLeaves.size(), movedLeaves.size()) / leavesInFull);
    const auto targets = landmarksOf(fixedLeaves, thinning);
    std::vector<Point> votes;
    for (const auto& [hash, seen] : landmarksOf(movedLeaves, thinning)) {
        if (const auto target = targets.find(hash); target != targets.end())
            votes.insert(votes.end(), {target->second.first - seen.first, target->second.last - seen.last});
    }
    return votes;
}

std::vector<Point> votesOfCells(const std::vector<Cell>& fixed, const std::vector<Cell>& moved)
{
    constexpr std::size_t mostVotes = 200'000;
    const std::size_t stride = 1 + (fixed.size() * moved.size() / mostVotes);
    const std::size_t fixedStride = fixed.size() <= moved.size() ? stride : 1;
    std::vector<Point> votes;
    for (std::size_t i = 0; i < fixed.size(); i += fixedStride) {
        for (std::size_t j = 0; j < moved.size(); j += stride / fixedStride) {
            if (fixed[i].state == moved[j].state)
                votes.push_back(fixed[i].position - moved[j].position);
        }
    }
    return votes;
}

/// The likeliest first.
std::vector<Point> likelyShifts(const Pattern& fixed, const Pattern& moved, const Rule& rule)
{
    constexpr int mostVotingCells = 4000;
    const bool isSmall = std::max(fixed.population(), moved.population()) <= mostVotingCells;
    const Topology& grid = rule.topology();
    const auto shortest = [&grid](Point shift) { return grid.wrapsPlainly() ? *grid.cellSeenAt(shift) : shift; };
    std::unordered_map<Point, std::int64_t, PointHash> votes;
    for (const Point shift : isSmall ? votesOfCells(fixed.cells(), moved.cells()) : votesOfLandmarks(fixed, moved))
        ++votes[shortest(shift)];

    std::vector<std::tuple<std::int64_t, std::int64_t, Point>> ranks;
    for (const auto& [shift, count] : votes) {
        if (keepsParity(rule, shift))
            ranks.emplace_back(-count, std::abs(shift.x) + std::abs(shift.y), shift);
    }
    const auto tried = std::min<std::ptrdiff_t>(std::ssize(ranks), isSmall ? 16 : 4);
    std::ranges::partial_sort(ranks, ranks.begin() + tried);
    std::vector<Point> shifts;
    for (const auto& rank : std::span(ranks).first(tried))
        shifts.push_back(std::get<Point>(rank));

    // A pattern that is regular throughout has no landmarks but its edges.
    const Rect to = boundsOf(fixed);
    const Rect from = boundsOf(moved);
    for (const Point shift :
         {to.topLeft() - from.topLeft(), Point{to.right() - from.right(), to.bottom() - from.bottom()}}) {
        if (keepsParity(rule, shift) && std::ranges::count(shifts, shortest(shift)) == 0)
            shifts.push_back(shortest(shift));
    }
    std::erase(shifts, Point{});
    return shifts;
}

BigInt agreeingIn(const NodePtr& a, const NodePtr& b, NodeMemo<2, BigInt>& memo)
{
    if (!a || !b)
        return 0;
    if (a->isLeaf()) {
        Plane agreeing = occupied(a->tile());
        const auto rowOf = [](const Tile& tile, std::size_t plane, int y) {
            return plane < tile.size() ? tile[plane][y] : 0;
        };
        for (std::size_t plane = 0; plane < std::max(a->tile().size(), b->tile().size()); ++plane) {
            for (int y = 0; y < tileSide; ++y)
                agreeing[y] &= ~(rowOf(a->tile(), plane, y) ^ rowOf(b->tile(), plane, y));
        }
        return countBits(agreeing);
    }
    return memo.get({a.get(), b.get()}, [&] {
        BigInt sum;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            sum += agreeingIn(a->children()[quadrant], b->children()[quadrant], memo);
        return sum;
    });
}

} // namespace

BigInt countAgreeing(const Pattern& a, const Pattern& b)
{
    const int level = std::max(a.level(), b.level());
    NodeMemo<2, BigInt> memo;
    return agreeingIn(a.rootAt(level), b.rootAt(level), memo);
}

Point shiftToAlign(const Pattern& fixed, const Pattern& moved, const Rule& rule, const Job& job)
{
    constexpr int farthestLevel = 59;
    if (fixed.isEmpty() || moved.isEmpty() || std::max(fixed.level(), moved.level()) > farthestLevel)
        return {};
    const BigInt cells = std::min(fixed.population(), moved.population());
    const auto straysAfter = [&](Point shift) -> BigInt {
        return cells - countAgreeing(fixed, shiftedOnGrid(moved, shift, rule.topology()));
    };
    const auto isGoodEnough = [&cells](const BigInt& strays) { return 100 * strays < cells; };
    const BigInt unshifted = straysAfter({});
    if (isGoodEnough(unshifted))
        return {};

    // Any two patterns agree a little better after some shift, which would only mislead.
    BigInt fewest = (3 * unshifted / 4) + 1;
    Point best;
    const std::vector<Point> shifts = likelyShifts(fixed, moved, rule);
    for (std::size_t i = 0; i < shifts.size() && !job.isCancelled(); ++i) {
        job.report(static_cast<double>(i + 1) / static_cast<double>(shifts.size() + 1));
        if (const BigInt strays = straysAfter(shifts[i]); strays < fewest) {
            fewest = strays;
            best = shifts[i];
            if (isGoodEnough(strays))
                break;
        }
    }
    return best;
}

Pattern shiftedOnGrid(const Pattern& cells, Point shift, const Topology& grid)
{
    const Pattern flat = translated(cells, shift);
    return grid.wrapsPlainly() && shift != Point{} ? wrapped(flat, grid) : flat;
}

} // namespace vivarium
