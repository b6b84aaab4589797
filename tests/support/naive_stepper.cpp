#include "tests/support/naive_stepper.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <unordered_map>

namespace vivarium::test {

namespace {

/// The states of a rectangle of cells. All others are dead.
class NaiveBoard {
public:
    explicit NaiveBoard(const Rect& area)
        : m_area(area)
        , m_states(static_cast<std::size_t>(area.width * area.height))
    {
    }

    [[nodiscard]] const Rect& area() const { return m_area; }
    [[nodiscard]] State at(Point cell) const { return m_area.contains(cell) ? m_states[indexOf(cell)] : State{0}; }
    void set(Point cell, State state) { m_states[indexOf(cell)] = state; }

    [[nodiscard]] std::vector<Cell> cells() const
    {
        std::vector<Cell> result;
        for (std::int64_t y = m_area.y; y < m_area.bottom(); ++y) {
            for (std::int64_t x = m_area.x; x < m_area.right(); ++x) {
                if (at({x, y}) != 0)
                    result.push_back({{x, y}, at({x, y})});
            }
        }
        return result;
    }

private:
    [[nodiscard]] std::size_t indexOf(Point cell) const
    {
        return static_cast<std::size_t>(((cell.y - m_area.y) * m_area.width) + cell.x - m_area.x);
    }

    Rect m_area;
    std::vector<State> m_states;
};

/// Follows the edges one at a time. Coordinates count from the grid's top left cell.
std::optional<Point> acrossEdges(const Topology& grid, std::int64_t x, std::int64_t y)
{
    using enum Topology::Shape;
    const std::int64_t w = grid.width;
    const std::int64_t h = grid.height;
    const bool left = w > 0 && x < 0;
    const bool right = w > 0 && x >= w;
    const bool top = h > 0 && y < 0;
    const bool bottom = h > 0 && y >= h;
    if (!left && !right && !top && !bottom)
        return Point{x, y};
    if (grid.shape == Plane)
        return std::nullopt;
    if ((grid.shape == CrossSurface || grid.shape == Sphere) && (left || right) && (top || bottom))
        return Point{left ? 0 : w - 1, top ? 0 : h - 1};
    if (grid.shape == Sphere) {
        if (top || bottom)
            return Point{top ? 0 : w - 1, x};
        return Point{y, left ? 0 : h - 1};
    }
    if (top || bottom) {
        const std::int64_t row = top ? y + h : y - h;
        if (grid.shape == CrossSurface || (grid.shape == KleinBottle && grid.twistsTopAndBottom))
            return acrossEdges(grid, w - 1 - x - grid.shiftX, row);
        return acrossEdges(grid, top ? x - grid.shiftX : x + grid.shiftX, row);
    }
    const std::int64_t column = left ? x + w : x - w;
    if (grid.shape == CrossSurface || (grid.shape == KleinBottle && !grid.twistsTopAndBottom))
        return acrossEdges(grid, column, h - 1 - y - grid.shiftY);
    return acrossEdges(grid, column, left ? y - grid.shiftY : y + grid.shiftY);
}

/// `board` with a border of what its cells see around it.
NaiveBoard withBorder(const NaiveBoard& board, const Rule& rule)
{
    const Topology& grid = rule.topology();
    const Point corner{-(grid.width / 2), -(grid.height / 2)};
    const Rect area = board.area().grown(rule.range());
    NaiveBoard bordered(area);
    for (std::int64_t y = area.y; y < area.bottom(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) {
            if (const auto seen = acrossEdges(grid, x - corner.x, y - corner.y))
                bordered.set({x, y}, board.at(*seen + corner));
        }
    }
    return bordered;
}

bool holdsCount(const std::vector<RangeRule::Interval>& intervals, int count)
{
    return std::ranges::any_of(intervals, [count](auto each) { return each.lowest <= count && count <= each.highest; });
}

/// All the cells that can be set in the next generation.
Rect areaToStep(const std::vector<Cell>& cells, const Rule& rule)
{
    const Rect grid = rule.topology().area();
    if (const auto* wide = std::get_if<RangeRule>(&rule.family());
        wide && wide->states > 2 && holdsCount(wide->birth, 0))
        return grid;
    if (cells.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(cells, {}, [](const Cell& cell) { return cell.position.x; });
    const auto [top, bottom] = std::ranges::minmax(cells, {}, [](const Cell& cell) { return cell.position.y; });
    const Rect near =
        Rect::spanning({left.position.x, top.position.y}, {right.position.x, bottom.position.y}).grown(rule.range());
    const bool crossesEdge = !grid.contains(near.topLeft()) || !grid.contains({near.right() - 1, near.bottom() - 1});
    if (!crossesEdge || rule.topology().shape == Topology::Shape::Plane)
        return near.intersected(grid);
    const Rect& across = rule.topology().width > 0 ? grid : near;
    const Rect& down = rule.topology().height > 0 ? grid : near;
    return {across.x, down.y, across.width, down.height};
}

State livedOrDecayed(State state, bool favoured, int states)
{
    if (state == 0)
        return favoured ? 1 : 0;
    return state == 1 && favoured ? State{1} : static_cast<State>((state + 1) % states);
}

using CellStep = std::function<State(const NaiveBoard&, Point)>;

CellStep cellStep(NeighbourRule rule, bool oddGeneration, const Topology& /*grid*/)
{
    if (oddGeneration && rule.oddTable)
        rule.table = *rule.oddTable;
    // Stored cells are those that differ from the background, which under B0 flashes or is always alive.
    const bool alwaysAlive = rule.table[0] && rule.table[511];
    const bool background = alwaysAlive || (rule.table[0] && oddGeneration);
    const bool nextBackground = rule.table[background ? 511 : 0];
    return [=](const NaiveBoard& board, Point cell) {
        std::size_t index = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx)
                index = (2 * index) + ((board.at(cell + Point{dx, dy}) == 1) != background ? 1 : 0);
        }
        return livedOrDecayed(board.at(cell), rule.table[index] != nextBackground, rule.states);
    };
}

/// For an even cell.
int naiveWeight(const RangeRule& rule, int dx, int dy)
{
    using enum RangeRule::Shape;
    const int r = rule.range;
    const int x = std::abs(dx);
    const int y = std::abs(dy);
    const int itself = rule.countsCentre && x + y == 0 ? 1 : 0;
    if (rule.shape == Triangle)
        return x + y == 0 ? itself : x + y <= (2 * r) + (dy < 0) ? 1 : 0;
    if (x > r)
        return 0;
    if (rule.shape == Gaussian)
        return ((r + 1 - x) * (r + 1 - y)) + itself;
    if (rule.shape == Custom || rule.shape == Weighted)
        return rule.weights.at(((dy + r) * ((2 * r) + 1)) + dx + r) + itself;
    const std::array inShape{true,
                             x + y <= r,
                             (x * x) + (y * y) <= (r * r) + r,
                             (x * x) + (y * y) <= r * r,
                             x * y == 0,
                             x == y,
                             x * y == 0 || x == y,
                             x == 1 || y == 1,
                             (x + y) % 2 == 1,
                             (x + y) % 2 == 0,
                             std::abs(dx - dy) <= r,
                             x * y == 0 || dx == dy,
                             (x * y == 0 && dx + dy < 0) || (dx == dy && dx > 0)};
    return x + y == 0 ? itself : inShape.at(static_cast<std::size_t>(rule.shape)) ? 1 : 0;
}

CellStep cellStep(RangeRule rule, bool oddGeneration, const Topology& grid)
{
    if (oddGeneration && rule.odd) {
        rule.birth = rule.odd->birth;
        rule.survival = rule.odd->survival;
    }
    std::vector<int> stateWeights(rule.stateWeights.begin(), rule.stateWeights.end());
    if (stateWeights.empty()) {
        stateWeights.resize(rule.states);
        stateWeights[1] = 1;
    }
    std::vector<std::pair<Point, int>> weights;
    int whole = 0;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -2 * rule.range; dx <= 2 * rule.range; ++dx) {
            if (const int weight = naiveWeight(rule, dx, dy); weight != 0) {
                weights.emplace_back(Point{dx, dy}, weight);
                whole += weight * stateWeights[1];
            }
        }
    }
    const bool hasB0 = rule.states == 2 && holdsCount(rule.birth, 0);
    const bool alwaysAlive = hasB0 && holdsCount(rule.survival, whole);
    const int background = alwaysAlive || (hasB0 && oddGeneration) ? 1 : 0;
    const bool nextBackground = alwaysAlive || (hasB0 && !oddGeneration);
    const bool hasTriangles = rule.shape == RangeRule::Shape::Triangle || rule.weightsTiling == Tiling::Triangular;
    return [=](const NaiveBoard& board, Point cell) {
        const bool isOdd = hasTriangles && (cell.x + (grid.width / 2) + cell.y + (grid.height / 2)) % 2 != 0;
        int count = 0;
        for (const auto& [offset, weight] : weights)
            count += weight * stateWeights[board.at(cell + Point{offset.x, isOdd ? -offset.y : offset.y}) ^ background];
        const State state = board.at(cell);
        const bool lives = holdsCount(state == background ? rule.birth : rule.survival, count);
        return livedOrDecayed(state, lives != nextBackground, rule.states);
    };
}

CellStep cellStep(const BlockRule& rule, bool oddGeneration, const Topology& /*grid*/)
{
    const BlockRule::Table table = oddGeneration && rule.oddTable ? *rule.oddTable : rule.table;
    const int background = table[0] == 15 && (table[15] == 15 || oddGeneration) ? 15 : 0;
    return [=](const NaiveBoard& board, Point cell) {
        const Point within{(cell.x + oddGeneration) & 1, (cell.y + oddGeneration) & 1};
        int block = 0;
        for (int i = 0; i < 4; ++i)
            block |= board.at(cell - within + Point{i % 2, i / 2}) << i;
        return static_cast<State>(((table[block ^ background] ^ table[background]) >> (within.x + (2 * within.y))) & 1);
    };
}

CellStep cellStep(const TreeRule& rule, bool /*oddGeneration*/, const Topology& /*grid*/)
{
    if (rule.tree->matcher) {
        return [=](const NaiveBoard& board, Point cell) {
            std::array<State, 9> square{};
            for (int i = 0; i < 9; ++i)
                square[i] = board.at(cell + Point{(i % 3) - 1, (i / 3) - 1});
            return rule.tree->next(square);
        };
    }
    std::vector<Point> offsets{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
    if (rule.tree->corners)
        offsets.insert(offsets.begin(), {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
    return [=](const NaiveBoard& board, Point cell) {
        std::uint32_t node = rule.tree->root;
        for (const Point offset : offsets)
            node = rule.tree->entries[node + board.at(cell + offset)];
        return static_cast<State>(node);
    };
}

/// Calls `onChange` with each cell that changes and the number of steps done by then.
World stepNaively(const World& world, int generations, const std::function<void(Point, int)>& onChange)
{
    std::vector<Cell> cells = world.pattern.cells();
    for (int done = 0; done < generations; ++done) {
        const bool odd = BigInt(world.generation + done) % 2 != 0;
        const CellStep step =
            world.rule.visit([&](const auto& rule) { return cellStep(rule, odd, world.rule.topology()); });
        const Rect area = areaToStep(cells, world.rule);
        NaiveBoard board(area);
        for (const Cell& cell : cells)
            board.set(cell.position, cell.state);
        const NaiveBoard before = withBorder(board, world.rule);
        for (std::int64_t y = area.y; y < area.bottom(); ++y) {
            for (std::int64_t x = area.x; x < area.right(); ++x) {
                board.set({x, y}, step(before, {x, y}));
                if (board.at({x, y}) != before.at({x, y}))
                    onChange({x, y}, done + 1);
            }
        }
        cells = board.cells();
    }
    return {Pattern::fromCells(cells), world.rule, world.generation + generations};
}

} // namespace

World naiveAdvance(const World& world, int generations)
{
    return stepNaively(world, generations, [](Point, int) {});
}

AgedWorld naiveAdvance(const World& world, const Ages& ages, int generations)
{
    std::unordered_map<Point, int, PointHash> finalAges;
    for (const Cell& cell : ages.freshness().cells())
        finalAges[cell.position] = maxAge - cell.state + generations;
    World next =
        stepNaively(world, generations, [&](Point cell, int done) { finalAges[cell] = 1 + generations - done; });

    std::vector<Cell> freshness;
    for (const auto& [cell, age] : finalAges) {
        if (age < maxAge)
            freshness.push_back({cell, static_cast<State>(maxAge - age)});
    }
    return {std::move(next), Ages(Pattern::fromCells(freshness))};
}

} // namespace vivarium::test
