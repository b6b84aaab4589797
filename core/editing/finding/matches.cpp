#include "core/editing/finding/matches.h"

#include "core/pattern/combine.h"
#include "core/pattern/node_memo.h"
#include "core/pattern/pattern_builder.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace vivarium {

namespace {

/// Makes equal nodes one node. Joining squares makes new ones along each seam, which would multiply level by level.
class NodeMerger {
public:
    NodePtr merged(const NodePtr& node)
    {
        if (!node)
            return nullptr;
        if (const auto found = m_merged.find(node); found != m_merged.end())
            return found->second;
        NodePtr one;
        if (node->isLeaf()) {
            one = m_leaves.try_emplace(node->tile(), node).first->second;
        } else {
            Quadrants children;
            std::ranges::transform(node->children(), children.begin(),
                                   [this](const NodePtr& child) { return merged(child); });
            one = m_branches.get({children[0].get(), children[1].get(), children[2].get(), children[3].get()},
                                 [&] { return Node::branch(children); });
        }
        return m_merged[node] = m_merged[one] = one;
    }

private:
    std::unordered_map<NodePtr, NodePtr> m_merged;
    std::map<Tile, NodePtr> m_leaves;
    NodeMemo<4> m_branches;
};

class MatchStamper {
public:
    MatchStamper(const Matches::Stamp& stamp, const Job& job)
        : m_stamp(stamp)
        , m_job(job)
    {
    }

    /// The square's top left cell is the origin.
    Result<Pattern> cellsOf(const Matches::SquarePtr& square, int level)
    {
        if (const auto found = m_done.find(square.get()); found != m_done.end())
            return found->second;
        if (m_job.isCancelled())
            return cancelled();
        Result<Pattern> cells = level == tileLevel ? ofLeaf(*square) : ofBranch(*square, level);
        if (cells && square.use_count() > 1)
            return m_done[square.get()] = Pattern(m_merger.merged(cells->root()));
        return cells;
    }

private:
    Result<Pattern> ofLeaf(const Matches::Square& square)
    {
        constexpr std::size_t mostCells = 200'000'000;
        PatternBuilder builder;
        for (const auto& [x, y, guise] : square.hits) {
            const Result<std::span<const Cell>> cells = m_stamp(guise);
            if (!cells)
                return std::unexpected(cells.error());
            m_cellsWritten += cells->size();
            if (m_cellsWritten > mostCells) {
                return fail(ErrorCode::OverLimit,
                            translatable("Finding", "Replacing them all would write more than %1 million cells.")
                                .arg(mostCells / 1'000'000));
            }
            for (const Cell& cell : *cells)
                builder.set(cell.position + Point{x, y}, cell.state);
        }
        return std::move(builder).build();
    }

    Result<Pattern> ofBranch(const Matches::Square& square, int level)
    {
        const std::int64_t half = std::int64_t{1} << (level - 1);
        Pattern cells;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            if (!square.quarters[quadrant])
                continue;
            Result<Pattern> quarter = cellsOf(square.quarters[quadrant], level - 1);
            if (!quarter)
                return quarter;
            cells = combined(cells, translated(*quarter, Point{(quadrant & 1) * half, (quadrant >> 1) * half}),
                             Blend::Over);
        }
        return cells;
    }

    const Matches::Stamp& m_stamp;
    const Job& m_job;
    std::unordered_map<const Matches::Square*, Pattern> m_done;
    NodeMerger m_merger;
    std::size_t m_cellsWritten = 0;
};

} // namespace

Matches::Matches(World world, Sought sought, SquarePtr root, int level)
    : m_world(std::move(world))
    , m_sought(std::make_shared<const Sought>(std::move(sought)))
    , m_root(std::move(root))
    , m_level(level)
{
}

std::vector<Match> Matches::list(std::size_t most) const
{
    std::vector<Match> matches;
    forEachSquare(Rect::everything(), tileLevel, [&](const Square& square, const Rect& place) {
        for (const Square::Hit& hit : square.hits)
            matches.push_back(matchAt(hit, place));
        return matches.size() < most;
    });
    std::ranges::sort(matches, {},
                      [](const Match& match) { return std::tuple(match.box.y, match.box.x, match.guise); });
    matches.resize(std::min(matches.size(), most));
    return matches;
}

std::vector<Rect> Matches::placesIn(const Rect& area, std::size_t most) const
{
    std::int64_t reach = 0;
    for (const Guise& guise : m_sought->guises)
        reach = std::max({reach, guise.box.width, guise.box.height});
    // What shows at one edge of a torus may have its anchor at the other.
    const Topology& grid = m_world.rule.topology();
    Rect near = area.grown(reach);
    const Rect whole = grid.area();
    if (grid.width > 0 && (near.x < whole.x || near.right() > whole.right()))
        near = {whole.x, near.y, whole.width, near.height};
    if (grid.height > 0 && (near.y < whole.y || near.bottom() > whole.bottom()))
        near = {near.x, whole.y, near.width, whole.height};

    std::vector<Rect> places;
    const auto addEach = [&](const Square& square, const Rect& place) {
        for (const Square::Hit& hit : square.hits)
            places.push_back(matchAt(hit, place).box);
        return places.size() <= most;
    };
    const auto addWhole = [&](const Square&, const Rect& place) {
        places.push_back(place.intersected(whole));
        return places.size() <= most;
    };
    bool fits = forEachSquare(near, tileLevel, addEach);
    for (int grain = tileLevel; !fits && grain <= m_level; ++grain) {
        places.clear();
        fits = forEachSquare(near, grain, addWhole);
    }
    return places;
}

Result<Pattern> Matches::stamped(const Stamp& stamp, const Job& job) const
{
    if (!m_root)
        return Pattern();
    const std::int64_t half = std::int64_t{1} << (m_level - 1);
    Result<Pattern> cells = MatchStamper(stamp, job).cellsOf(m_root, m_level);
    return cells ? translated(*cells, Point{-half, -half}) : cells;
}

bool Matches::forEachSquare(const Rect& area, int grain, const Visitor& visit) const
{
    const auto descend = [&](const auto& self, const SquarePtr& square, int level, Point corner) -> bool {
        const std::int64_t side = std::int64_t{1} << level;
        const Rect place{corner.x, corner.y, side, side};
        if (!square || area.intersected(place).isEmpty())
            return true;
        if (level == grain)
            return visit(*square, place);
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const Point offset{(quadrant & 1) * (side / 2), (quadrant >> 1) * (side / 2)};
            if (!self(self, square->quarters[quadrant], level - 1, corner + offset))
                return false;
        }
        return true;
    };
    const std::int64_t half = std::int64_t{1} << (m_level - 1);
    return descend(descend, m_root, m_level, {-half, -half});
}

Match Matches::matchAt(const Square::Hit& hit, const Rect& square) const
{
    const Rect box = m_sought->guises[hit.guise].box.translated(square.topLeft() + Point{hit.x, hit.y});
    const Point corner = m_world.rule.topology().cellSeenAt(box.topLeft()).value_or(box.topLeft());
    return {{corner.x, corner.y, box.width, box.height}, hit.guise};
}

} // namespace vivarium
