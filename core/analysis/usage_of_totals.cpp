#include "core/analysis/rule_usage.h"
#include "core/rules/notations/range_notation.h"

#include <ranges>
#include <set>
#include <unordered_map>

namespace vivarium {

namespace {

class TotalUsage final : public RuleUsage {
public:
    TotalUsage(RangeRule shape, Rule rule, Effort effort)
        : m_shape(std::move(shape))
        , m_rule(std::move(rule))
        , m_effort(std::move(effort))
    {
        for (int dy = -m_shape.range; dy <= m_shape.range; ++dy) {
            for (int dx = -m_shape.columns(); dx <= m_shape.columns(); ++dx) {
                if (const int weight = m_shape.weight(dx, dy); weight != 0)
                    m_weights.emplace_back(Point{dx, dy}, weight);
            }
        }
        m_met[0].insert(0);
    }

    void add(const Moment& phase) override
    {
        constexpr std::int64_t costOfAdding = 5;
        m_effort.spend(populationOf(phase.pattern) * std::ssize(m_weights) * costOfAdding);
        if (m_effort.isOver())
            return;
        std::unordered_map<Point, int, PointHash> totals;
        const bool hasTriangles = m_rule.tiling() == Tiling::Triangular;
        for (const auto& [position, state] : phase.pattern.cells()) {
            totals[position] += state == 1 && m_shape.countsCentre ? 1 : 0;
            for (const auto& [offset, weight] : m_weights) {
                // An odd triangle sees the shape upside down.
                for (int flip = 0; flip <= (hasTriangles ? 1 : 0); ++flip) {
                    const auto seer =
                        m_rule.topology().cellSeenAt(position - Point{offset.x, offset.y * (1 - (2 * flip))});
                    if (seer && (!hasTriangles || ((seer->x + seer->y + (m_rule.isOriginOdd() ? 1 : 0)) & 1) == flip))
                        totals[*seer] += weight * m_shape.stateWeight(state);
                }
            }
        }
        for (const auto& [position, total] : totals) {
            if (const State state = phase.pattern.at(position); state < m_met.size())
                m_met[state].insert(total);
        }
    }

    [[nodiscard]] RuleRange range() const override
    {
        return m_effort.isOver() ? RuleRange() : RuleRange{RuleSpan{nameOfExtreme(false), nameOfExtreme(true)}};
    }

private:
    /// The rule that says `isFreeOn` to each total that was never met.
    [[nodiscard]] std::string nameOfExtreme(bool isFreeOn) const
    {
        const int highest = highestCount(m_shape);
        const auto extreme = [&](const std::vector<RangeRule::Interval>& given, const std::set<int>& met) {
            std::vector<RangeRule::Interval> totals;
            int firstFree = 0;
            for (const int total : std::ranges::subrange(met.lower_bound(0), met.end())) {
                if (isFreeOn && firstFree < total)
                    totals.push_back({firstFree, total - 1});
                if (holds(given, total))
                    totals.push_back({total, total});
                firstFree = total + 1;
            }
            if (isFreeOn && firstFree <= highest)
                totals.push_back({firstFree, highest});
            return totals;
        };
        RangeRule rule = m_shape;
        rule.birth = extreme(m_shape.birth, m_met[0]);
        rule.survival = extreme(m_shape.survival, m_met[1]);
        return namedRule(std::move(rule)).name();
    }

    RangeRule m_shape;
    Rule m_rule;
    Effort m_effort;
    std::vector<std::pair<Point, int>> m_weights;
    std::array<std::set<int>, 2> m_met; ///< By dead cells, and by live ones.
};

} // namespace

std::unique_ptr<RuleUsage> usageOfTotals(const RangeRule& shape, const Rule& rule, const Effort& effort)
{
    const Topology::Shape grid = rule.topology().shape;
    if (shape.odd || shape.isBornAtZero() || shape.stateWeight(0) != 0 ||
        (grid != Topology::Shape::Plane && grid != Topology::Shape::Torus))
        return nullptr;
    return std::make_unique<TotalUsage>(shape, rule, effort);
}

} // namespace vivarium
