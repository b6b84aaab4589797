// A match is looked for at its anchor, its first live cell. Such a cell has no live neighbour before it, which a few
// word operations tell for a whole row. The 8x8 cells around it then rule out nearly every guise in one comparison
// each, and what is left is checked cell by cell.
//
// What a node holds depends only on it and its eight neighbours, as long as these are larger than the part. So down to
// that size the answer is remembered for each such block, and a node that stands in many like places is searched once.

#include "core/editing/finding/find.h"

#include "core/pattern/combine.h"
#include "core/pattern/node_memo.h"
#include "core/rules/parity.h"

#include <algorithm>
#include <bit>

namespace vivarium {

namespace {

/// How far a cell that touches another can be from it.
constexpr int touchReach = 2;

/// A triangle that points down has its wide side, and with it more neighbours, in the row above.
std::vector<Point> touchingOffsets(Tiling tiling, bool pointsUp)
{
    std::vector<Point> offsets{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}};
    if (tiling != Tiling::Hexagonal)
        offsets.insert(offsets.end(), {{1, -1}, {-1, 1}});
    if (const int wide = pointsUp ? 1 : -1; tiling == Tiling::Triangular)
        offsets.insert(offsets.end(), {{-2, 0}, {2, 0}, {-2, wide}, {2, wide}});
    return offsets;
}

/// The 8x8 cells around an anchor, a bit for each.
struct AnchorWindow {
    static constexpr Rect area{-3, -1, 8, 8};

    std::uint64_t known = 0;
    std::uint64_t alive = 0;

    static std::uint64_t bitOf(Point cell)
    {
        return area.contains(cell) ? std::uint64_t{1} << ((8 * (cell.y - area.y)) + cell.x - area.x) : 0;
    }
};

class CopySearch {
public:
    /// Three by three nodes of the surroundings, row by row, and then the middle one with only the grid's own cells.
    using Block = NodeKey<10>;
    static constexpr std::size_t middle = 4;
    static constexpr std::size_t own = 9;

    CopySearch(const Sought& sought, int blockLevel, double population, const Job& job)
        : m_rule(sought.part.rule)
        , m_decays(m_rule.decays())
        , m_touching{touchingOffsets(m_rule.tiling(), false), touchingOffsets(m_rule.tiling(), true)}
        , m_guises(sought.guises)
        , m_blockLevel(blockLevel)
        , m_population(population)
        , m_job(job)
    {
        for (const Guise& guise : m_guises) {
            AnchorWindow& window = m_windows.emplace_back();
            for (const auto& [cell, state] : guise.cells) {
                if (cell.y > AnchorWindow::area.bottom())
                    break;
                window.alive |= isAlive(state) ? AnchorWindow::bitOf(cell) : 0;
                window.known |= AnchorWindow::bitOf(cell);
                for (const Point offset : touching(guise, cell))
                    window.known |= AnchorWindow::bitOf(cell + offset);
            }
        }
    }

    Matches::SquarePtr search(const Block& block)
    {
        const Node* node = block[own];
        if (node == nullptr || m_job.isCancelled())
            return nullptr;
        const double doneAfter = m_done + static_cast<double>(node->population());
        Matches::SquarePtr found = m_memo.get(block, [&] {
            if (node->level() > m_blockLevel)
                return joined([&](int quadrant) { return search(quarterOf(block, quadrant)); });
            m_block = block;
            return scan(node, {});
        });
        reach(doneAfter);
        return found;
    }

private:
    template <typename Quarter>
    static Matches::SquarePtr joined(const Quarter& quarter)
    {
        Matches::Square square{.quarters = {quarter(0), quarter(1), quarter(2), quarter(3)}};
        for (const Matches::SquarePtr& part : square.quarters) {
            if (part)
                square.count += part->count;
        }
        return square.count == 0 ? nullptr : std::make_shared<const Matches::Square>(std::move(square));
    }

    static Block quarterOf(const Block& block, int quadrant)
    {
        Block quarter{};
        for (int i = 0; i < 9; ++i) {
            // Among the block's six by six children.
            const int x = 1 + (quadrant & 1) + (i % 3);
            const int y = 1 + (quadrant >> 1) + (i / 3);
            if (const Node* parent = block[(3 * (y / 2)) + (x / 2)])
                quarter[i] = parent->children()[(2 * (y & 1)) + (x & 1)].get();
        }
        quarter[own] = block[own]->children()[quadrant].get();
        return quarter;
    }

    void reach(double done)
    {
        constexpr double steps = 200;
        const auto stepOf = [this](double cells) {
            return static_cast<int>(steps * std::min(cells / m_population, 1.0));
        };
        if (stepOf(done) > stepOf(m_done))
            m_job.report(stepOf(done) / steps);
        m_done = done;
    }

    // From here on, positions are measured from the top left cell of m_block's middle.

    Matches::SquarePtr scan(const Node* node, Point corner)
    {
        if (node == nullptr || m_job.isCancelled())
            return nullptr;
        if (node->isLeaf())
            return scanLeaf(*node, corner);
        const std::int64_t half = std::int64_t{1} << (node->level() - 1);
        return joined([&](int quadrant) {
            return scan(node->children()[quadrant].get(),
                        corner + Point{(quadrant & 1) * half, (quadrant >> 1) * half});
        });
    }

    Matches::SquarePtr scanLeaf(const Node& leaf, Point corner)
    {
        // Bit x of `near` is column x of the window of the leaf's first cell, and `far` goes on from there.
        constexpr int left = -AnchorWindow::area.x;
        std::array<std::uint64_t, tileSide + 7> near{};
        std::array<std::uint64_t, tileSide + 7> far{};
        std::array<const Node*, 3> leaves{};
        for (int row = 0; row < std::ssize(near); ++row) {
            const int y = row - 1;
            for (int i = 0; i < 3 && (row == 0 || y % tileSide == 0); ++i)
                leaves[i] = leafAt(corner + Point{(i - 1) * tileSide, y});
            const std::uint64_t cells = aliveRow(leaves[1], y);
            near[row] = (aliveRow(leaves[0], y) >> (tileSide - left)) | (cells << left);
            far[row] = (cells >> (tileSide - left)) | (aliveRow(leaves[2], y) << left);
        }
        const auto from = [&](int row, int column) {
            return (near[row] >> column) | (far[row] << (tileSide - 1 - column) << 1);
        };

        Matches::Square square;
        for (int y = 0; y < tileSide; ++y) {
            const std::uint64_t followers = from(y + 1, left - 1) | from(y, left - 1) | from(y, left);
            for (std::uint64_t anchors = aliveRow(&leaf, y) & ~followers; anchors != 0; anchors &= anchors - 1) {
                const int x = std::countr_zero(anchors);
                std::uint64_t seen = 0;
                for (int row = 0; row < 8; ++row)
                    seen |= (from(y + row, x) & 0xFF) << (8 * row);
                for (std::uint32_t guise = 0; guise < m_windows.size(); ++guise) {
                    if ((seen & m_windows[guise].known) == m_windows[guise].alive &&
                        isAt(m_guises[guise], corner + Point{x, y}))
                        square.hits.push_back({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), guise});
                }
            }
        }
        reach(m_done + static_cast<double>(leaf.population()));
        if (square.hits.empty())
            return nullptr;
        square.count = toBigUnsigned(square.hits.size());
        return std::make_shared<const Matches::Square>(std::move(square));
    }

    [[nodiscard]] bool isAt(const Guise& guise, Point anchor) const
    {
        const auto isThere = [&](const Cell& cell) { return at(anchor + cell.position) == cell.state; };
        const auto readingOrder = [](const Cell& cell) { return std::pair(cell.position.y, cell.position.x); };
        const auto isTouched = [&](const Cell& cell) {
            return std::ranges::any_of(touching(guise, cell.position), [&](Point offset) {
                const Point other = cell.position + offset;
                return isAlive(at(anchor + other)) &&
                       !std::ranges::binary_search(guise.cells, std::pair(other.y, other.x), {}, readingOrder);
            });
        };
        return keepsParity(m_rule, anchor - guise.anchor) && std::ranges::all_of(guise.cells, isThere) &&
               std::ranges::none_of(guise.cells, isTouched);
    }

    [[nodiscard]] const std::vector<Point>& touching(const Guise& guise, Point cell) const
    {
        const Point place = guise.anchor + cell;
        return m_touching[(place.x + place.y + (m_rule.isOriginOdd() ? 1 : 0)) & 1];
    }

    [[nodiscard]] bool isAlive(State state) const { return m_decays ? state == 1 : state != 0; }

    [[nodiscard]] std::uint64_t aliveRow(const Node* leaf, int y) const
    {
        if (leaf == nullptr)
            return 0;
        const int row = y & (tileSide - 1);
        std::uint64_t cells = leaf->tile().front()[row];
        for (const Plane& plane : std::span(leaf->tile()).subspan(1))
            cells = m_decays ? cells & ~plane[row] : cells | plane[row];
        return cells;
    }

    [[nodiscard]] const Node* leafAt(Point cell) const
    {
        const Node* node = m_block[(3 * ((cell.y >> m_blockLevel) + 1)) + (cell.x >> m_blockLevel) + 1];
        for (int bit = m_blockLevel - 1; node != nullptr && bit >= tileLevel; --bit)
            node = node->children()[(2 * ((cell.y >> bit) & 1)) + ((cell.x >> bit) & 1)].get();
        return node;
    }

    [[nodiscard]] State at(Point cell) const
    {
        const Node* leaf = leafAt(cell);
        if (leaf == nullptr)
            return 0;
        return stateAt(leaf->tile(), static_cast<int>(cell.x & (tileSide - 1)),
                       static_cast<int>(cell.y & (tileSide - 1)));
    }

    const Rule& m_rule;
    bool m_decays;
    std::array<std::vector<Point>, 2> m_touching;
    const std::vector<Guise>& m_guises;
    std::vector<AnchorWindow> m_windows;
    int m_blockLevel;
    double m_population;
    double m_done = 0;
    const Job& m_job;
    NodeMemo<10, Matches::SquarePtr> m_memo;
    Block m_block{};
};

} // namespace

Result<Matches> findCopies(const World& world, const World& part, const Job& job)
{
    constexpr int farthestLevel = 60;
    if (world.pattern.level() > farthestLevel) {
        return fail(ErrorCode::OverLimit,
                    translatable("Finding", "Only a pattern within 2^%1 cells of the origin can be searched.")
                        .arg(farthestLevel - 1));
    }
    Result<Sought> sought = Sought::in(world, part, job);
    if (!sought)
        return std::unexpected(sought.error());
    std::int64_t reach = 0;
    for (const Guise& guise : sought->guises)
        reach = std::max({reach, guise.box.width + touchReach, guise.box.height + touchReach});
    const int blockLevel = std::max(tileLevel, bitWidth(toBig(reach)));

    const Pattern cells = withoutNotes(world);
    const Pattern surroundings = seenRoundTorus(cells, world.rule.topology(), reach);
    const int level = std::max(surroundings.level(), blockLevel);
    const NodePtr own = cells.rootAt(level);
    const NodePtr around = surroundings.rootAt(level);
    CopySearch::Block block{};
    block[CopySearch::middle] = around.get();
    block[CopySearch::own] = own.get();
    Matches::SquarePtr root = CopySearch(*sought, blockLevel, cells.population().get_d(), job).search(block);
    if (job.isCancelled())
        return cancelled();
    return Matches(world, std::move(*sought), std::move(root), level);
}

Pattern seenRoundTorus(const Pattern& flat, const Topology& grid, std::int64_t margin)
{
    if (!grid.wrapsPlainly())
        return flat;
    const Rect window = grid.area().grown(margin);
    Pattern seen;
    for (std::int64_t y = -grid.height; y <= grid.height; y += std::max<std::int64_t>(grid.height, 1)) {
        for (std::int64_t x = -grid.width; x <= grid.width; x += std::max<std::int64_t>(grid.width, 1))
            seen = combined(seen, translated(cropped(flat, window.translated({-x, -y})), Point{x, y}), Blend::Over);
    }
    return seen;
}

} // namespace vivarium
