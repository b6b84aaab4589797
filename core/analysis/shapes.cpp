#include "core/analysis/shapes.h"

#include "core/analysis/disjoint_sets.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"

#include <algorithm>

namespace vivarium {

namespace {

void closeSeam(Cells& cells, std::int64_t Point::* axis, std::int64_t side)
{
    if (side == 0 || cells.empty())
        return;
    std::vector<std::int64_t> used;
    for (const Cell& cell : cells)
        used.push_back(cell.position.*axis);
    std::ranges::sort(used);
    std::int64_t start = used.front();
    std::int64_t widestGap = used.front() + side - used.back();
    for (std::size_t i = 1; i < used.size(); ++i) {
        if (used[i] - used[i - 1] > widestGap) {
            widestGap = used[i] - used[i - 1];
            start = used[i];
        }
    }
    for (Cell& cell : cells) {
        if (cell.position.*axis < start)
            cell.position.*axis += side;
    }
}

} // namespace

Rect boundsOf(std::span<const Cell> cells)
{
    Point lowest = cells.front().position;
    Point highest = lowest;
    for (const auto& [position, state] : cells) {
        lowest = {std::min(lowest.x, position.x), std::min(lowest.y, position.y)};
        highest = {std::max(highest.x, position.x), std::max(highest.y, position.y)};
    }
    return Rect::spanning(lowest, highest);
}

Rect boundsOf(const Pattern& pattern)
{
    const auto bounds = pattern.bounds();
    return bounds ? toRect(*bounds).value_or(Rect{}) : Rect{};
}

Cells shifted(Cells cells, Point by)
{
    for (Cell& cell : cells)
        cell.position = cell.position + by;
    return cells;
}

Cells shapeOf(Cells cells, Turn turn)
{
    if (cells.empty())
        return cells;
    for (Cell& cell : cells)
        cell.position = turn.map(cell.position);
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::pair(cell.position.y, cell.position.x); });
    const Point corner = boundsOf(cells).topLeft();
    return shifted(std::move(cells), Point{} - corner);
}

Cells shapeUnder(const Rule& rule, Cells cells, Turn turn)
{
    if (cells.empty() || !mindsPosition(rule))
        return shapeOf(std::move(cells), turn);
    const Point offset = boundsOf(cells).topLeft() - placeUnder(rule, cells);
    return shifted(shapeOf(std::move(cells)), offset);
}

Point placeUnder(const Rule& rule, std::span<const Cell> cells)
{
    return evenCorner(rule, boundsOf(cells).topLeft()) - evenCorner(rule, {});
}

std::optional<Point> shiftBetween(const Pattern& from, const Pattern& to)
{
    const Rect before = boundsOf(from);
    const Rect after = boundsOf(to);
    const Point shift = after.topLeft() - before.topLeft();
    if (before.translated(shift) != after || (shift == Point{} ? from : translated(from, shift)) != to)
        return std::nullopt;
    return shift;
}

bool containsPattern(const Pattern& whole, const Pattern& part)
{
    return combined(whole, part, Blend::KeepInside) == part;
}

std::vector<Cells> clustersOf(const Cells& cells, std::int64_t reach, const Topology& topology, Tiling tiling)
{
    const Point wrap = topology.wrapsPlainly() ? Point{topology.width, topology.height} : Point{};
    const Rect area = topology.area();
    DisjointSets sets(cells.size());
    const auto rowThenColumn = [](const Cell& cell) { return std::pair(cell.position.y, cell.position.x); };
    const auto joinAround = [&](std::size_t member, std::int64_t x, std::int64_t y, std::int64_t left) {
        auto other = std::ranges::lower_bound(cells, std::pair(y, x - left), {}, rowThenColumn);
        for (; other != cells.end() && rowThenColumn(*other) <= std::pair(y, x + reach); ++other)
            sets.join(member, other - cells.begin());
    };
    for (std::size_t member = 0; member < cells.size(); ++member) {
        const auto [x, top] = cells[member].position;
        for (std::int64_t below = top; below <= top + reach; ++below) {
            const std::int64_t y = below < area.bottom() ? below : below - wrap.y;
            const std::int64_t left = tiling == Tiling::Hexagonal ? reach - (below - top) : reach;
            joinAround(member, x, y, left);
            if (wrap.x > 0 && x - reach < area.x)
                joinAround(member, x + wrap.x, y, left);
            if (wrap.x > 0 && x + reach >= area.right())
                joinAround(member, x - wrap.x, y, left);
        }
    }

    std::vector<Cells> clusters;
    std::vector<std::size_t> clusterOfFirst(cells.size());
    for (std::size_t member = 0; member < cells.size(); ++member) {
        const std::size_t first = sets.find(member);
        if (first == member) {
            clusterOfFirst[member] = clusters.size();
            clusters.emplace_back();
        }
        clusters[clusterOfFirst[first]].push_back(cells[member]);
    }
    return clusters;
}

Cells unwrapped(Cells cells, const Topology& topology)
{
    if (topology.wrapsPlainly()) {
        closeSeam(cells, &Point::x, topology.width);
        closeSeam(cells, &Point::y, topology.height);
    }
    return cells;
}

} // namespace vivarium
