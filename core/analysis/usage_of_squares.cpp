#include "core/analysis/rule_usage.h"
#include "core/analysis/shapes.h"
#include "core/pattern/combine.h"
#include "core/rules/notations/alternation.h"
#include "core/rules/notations/hensel.h"
#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/square.h"

#include <bit>
#include <utility>

namespace vivarium {

namespace {

/// The cells in one leaf's place and two more on each side, from a pattern of two states.
class LeafWithMargin {
public:
    LeafWithMargin(const Pattern& pattern, Point corner)
    {
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                if (const Node* leaf = pattern.leafAt({(corner.x >> tileLevel) + dx, (corner.y >> tileLevel) + dy}))
                    copy(leaf->tile().front(), dx, dy);
            }
        }
    }

    /// As an index into a NeighbourTable. The cell may be one beyond the leaf.
    [[nodiscard]] unsigned squareAround(int x, int y) const
    {
        constexpr std::array<unsigned, 8> westFirst{0, 4, 2, 6, 1, 5, 3, 7};
        unsigned cells = 0;
        for (int row = y + margin - 1; row <= y + margin + 1; ++row) {
            const std::uint64_t bits =
                x < tileSide / 2 ? m_left[row] >> (x - 1 + margin) : m_right[row] >> (x - 1 - margin);
            cells = (8 * cells) + westFirst[bits % 8];
        }
        return cells;
    }

private:
    static constexpr int margin = 2;

    void copy(const Plane& plane, int dx, int dy)
    {
        const int top = (dy * tileSide) + margin;
        for (int row = std::max(top, 0); row < std::min(top + tileSide, tileSide + (2 * margin)); ++row) {
            const std::uint64_t bits = plane[row - top];
            m_left[row] |= dx < 0 ? bits >> (tileSide - margin) : dx == 0 ? bits << margin : 0;
            m_right[row] |= dx > 0 ? bits << (tileSide - margin) : dx == 0 ? bits >> margin : 0;
        }
    }

    // Each row twice: from the left margin on, and up to the right one.
    std::array<std::uint64_t, tileSide + (2 * margin)> m_left{};
    std::array<std::uint64_t, tileSide + (2 * margin)> m_right{};
};

/// How finely a family of rules tells 3x3 squares apart.
enum class Distinction { Counts, Arrangements, Squares };

/// The same number, up to `square::all`, for squares that the family cannot tell apart.
unsigned conditionOf(unsigned cells, Neighbourhood neighbourhood, Distinction distinction)
{
    const unsigned around = cells & square::neighbours(neighbourhood);
    const unsigned centre = cells & square::centre;
    if (distinction == Distinction::Squares)
        return around | centre;
    const int letter = distinction == Distinction::Arrangements ? arrangementIndex(cells, neighbourhood) : 0;
    return static_cast<unsigned>((32 * std::popcount(around)) + letter) | centre;
}

class SquareUsage final : public RuleUsage {
public:
    SquareUsage(const NeighbourRule& rule, const Topology& grid, Effort effort)
        : m_rule(rule)
        , m_grid(grid)
        , m_effort(std::move(effort))
    {
        // The background, which under B0 comes alive.
        for (NeighbourTable& met : m_met)
            met.set(0).set(square::all, rule.table[0]);
    }

    void add(const Moment& phase) override
    {
        const bool isOdd = phase.generation % 2 != 0;
        const Pattern cells = withRim(phase.pattern);
        // Surroundings that are as they were two generations ago have been noted.
        const Pattern changed = combined(std::exchange(m_lastPhases[isOdd ? 1 : 0], cells), cells, Blend::Difference);
        m_effort.spend(9 * populationOf(changed));
        if (m_effort.isOver())
            return;
        const Pattern alive = m_rule.states > 2 ? withStatesMapped(cells, {0, 1}) : cells;
        const Pattern dying = recoloured(combined(cells, alive, Blend::KeepOutside), 1);
        const unsigned background = m_rule.table[0] && (isOdd || m_rule.table[square::all]) ? square::all : 0;
        NeighbourTable& met = m_met[isOdd && m_rule.oddTable ? 1 : 0];
        const Rect area = m_grid.area();
        changed.forEachLeaf(Rect::everything(), [&](Point corner, const Node& leaf) {
            const LeafWithMargin live(alive, corner);
            const LeafWithMargin busy(dying, corner);
            forEachNeighbour(leaf.tile().front(), [&](int x, int y) {
                if (area.contains(corner + Point{x, y}) &&
                    (dying.isEmpty() || (busy.squareAround(x, y) & square::centre) == 0))
                    met.set(live.squareAround(x, y) ^ background);
            });
            return true;
        });
    }

    [[nodiscard]] RuleRange range() const override
    {
        if (m_effort.isOver())
            return {};
        const std::optional<RuleSpan> isotropic = span(Distinction::Arrangements);
        if (const auto byCounts = span(Distinction::Counts))
            return {byCounts, m_rule.neighbourhood == Neighbourhood::VonNeumann ? std::nullopt : isotropic};
        return {isotropic ? isotropic : span(Distinction::Squares)};
    }

private:
    /// Visits each cell that is set or next to one that is.
    template <typename Visit>
    static void forEachNeighbour(const Plane& plane, const Visit& visit)
    {
        const auto rowAt = [&plane](int y) { return y >= 0 && y < tileSide ? plane[y] : 0; };
        for (int y = -1; y <= tileSide; ++y) {
            const std::uint64_t near = rowAt(y - 1) | rowAt(y) | rowAt(y + 1);
            for (std::uint64_t row = near | (near << 1) | (near >> 1); row != 0; row &= row - 1)
                visit(std::countr_zero(row), y);
            if (near % 2 != 0)
                visit(-1, y);
            if (near >> (tileSide - 1) != 0)
                visit(tileSide, y);
        }
    }

    /// With the cells that are seen one step beyond the grid's edges.
    Pattern withRim(const Pattern& pattern)
    {
        const Rect near = boundsOf(pattern).grown(1);
        const Rect area = m_grid.area();
        if (m_grid.shape == Topology::Shape::Plane || near.intersected(area) == near)
            return pattern;
        const Rect across = m_grid.width > 0 ? area.grown(1) : near;
        const Rect down = m_grid.height > 0 ? area.grown(1) : near;
        m_effort.spend(2 * (across.width + down.height));
        std::vector<Cell> rim;
        const auto look = [&](Point beyond) {
            if (const State state = pattern.at(m_grid.cellSeenAt(beyond).value_or(beyond)); state != 0)
                rim.push_back({beyond, state});
        };
        for (std::int64_t x = across.x; x < across.right() && !m_effort.isOver(); ++x) {
            look({x, down.y});
            look({x, down.bottom() - 1});
        }
        for (std::int64_t y = down.y; y < down.bottom() && !m_effort.isOver(); ++y) {
            look({across.x, y});
            look({across.right() - 1, y});
        }
        return pattern.withCells(rim);
    }

    /// The rule that says `isFreeOn` to each condition that was never met. Nothing if `table` is not of that family.
    [[nodiscard]] std::optional<Rule> extreme(const NeighbourTable& table, const NeighbourTable& met,
                                              Distinction distinction, bool isFreeOn) const
    {
        NeighbourTable metConditions;
        std::array<NeighbourTable, 2> byAnswer;
        for (unsigned cells = 0; cells <= square::all; ++cells) {
            const unsigned condition = conditionOf(cells, m_rule.neighbourhood, distinction);
            byAnswer[table[cells] ? 1 : 0].set(condition);
            if (met[cells])
                metConditions.set(condition);
        }
        if ((byAnswer[0] & byAnswer[1]).any())
            return std::nullopt;
        NeighbourRule rule{table, m_rule.neighbourhood, m_rule.states};
        for (unsigned cells = 0; cells <= square::all; ++cells) {
            if (!metConditions[conditionOf(cells, m_rule.neighbourhood, distinction)])
                rule.table[cells] = isFreeOn;
        }
        return namedRule(rule);
    }

    [[nodiscard]] std::optional<RuleSpan> span(Distinction distinction) const
    {
        const auto nameOfExtreme = [&](bool isFreeOn) {
            const auto even = extreme(m_rule.table, m_met[0], distinction, isFreeOn);
            if (!even || !m_rule.oddTable)
                return even ? even->name() : std::string();
            const auto odd = extreme(*m_rule.oddTable, m_met[1], distinction, isFreeOn);
            if (!odd)
                return std::string();
            const Result<Rule> both = alternating(*even, *odd);
            return both ? both->name() : std::string();
        };
        const RuleSpan names{nameOfExtreme(false), nameOfExtreme(true)};
        return names.min.empty() || names.max.empty() ? std::nullopt : std::optional(names);
    }

    NeighbourRule m_rule;
    Topology m_grid;
    Effort m_effort;
    std::array<Pattern, 2> m_lastPhases; ///< By parity.
    std::array<NeighbourTable, 2> m_met; ///< The second is for the odd table, if there is one.
};

} // namespace

std::unique_ptr<RuleUsage> usageOfSquares(const NeighbourRule& rule, const Topology& grid, const Effort& effort)
{
    return std::make_unique<SquareUsage>(rule, grid, effort);
}

} // namespace vivarium
