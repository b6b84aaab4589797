#include "core/analysis/why.h"

#include "core/rules/square.h"
#include "core/rules/tables/table_matcher.h"
#include "core/rules/tables/table_section.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace vivarium {

namespace {

/// One cell's view of the world.
struct Outlook {
    std::function<State(Point)> stateOnGrid;
    const Rule& rule;
    Point cell;
    bool isOddGeneration = false;

    [[nodiscard]] State at(Point offset) const
    {
        const std::optional<Point> seen = rule.topology().cellSeenAt(cell + offset);
        return seen ? stateOnGrid(*seen) : State{0};
    }

    void note(Reason& reason, Point offset) const
    {
        if (const std::optional<Point> seen = rule.topology().cellSeenAt(cell + offset))
            reason.neighbourhood.push_back(*seen);
    }

    /// The 3x3 square, row by row.
    std::array<State, 9> square(Reason& reason, Neighbourhood neighbourhood) const
    {
        std::array<State, 9> cells{};
        for (int place = 0; place < 9; ++place) {
            const Point offset{(place % 3) - 1, (place / 3) - 1};
            cells[place] = at(offset);
            if ((square::neighbours(neighbourhood) & (square::northWest >> place)) != 0)
                note(reason, offset);
        }
        return cells;
    }
};

/// For the rules in which only state 1 is alive, and the higher ones are stages of dying.
void settleFate(Reason& reason, bool lives, int states)
{
    if (reason.now > 1)
        reason.cause = Reason::Cause::Decay;
    if (reason.now > 1 || (reason.now == 1 && !lives))
        reason.next = static_cast<State>((reason.now + 1) % states);
    else
        reason.next = lives ? 1 : 0;
}

void noteCrowding(Reason& reason, int leastToSurvive, int mostToSurvive)
{
    if (reason.now == 1 && reason.count < leastToSurvive)
        reason.cause = Reason::Cause::TooFew;
    else if (reason.now == 1 && reason.count > mostToSurvive)
        reason.cause = Reason::Cause::TooMany;
}

Reason reasonUnder(const NeighbourRule& rule, const Outlook& outlook)
{
    Reason reason{.now = outlook.at({})};
    unsigned alive = 0;
    for (const State state : outlook.square(reason, rule.neighbourhood))
        alive = (2 * alive) + (state == 1 ? 1 : 0);
    const NeighbourTable table = rule.steppingTable(outlook.isOddGeneration);
    reason.count = std::popcount(alive & square::neighbours(rule.neighbourhood));
    if (const std::optional<NeighbourCounts> counts = countsOf(table, rule.neighbourhood); !counts)
        reason.cause = Reason::Cause::Arrangement;
    else if (counts->survival != 0)
        noteCrowding(reason, std::countr_zero(counts->survival),
                     static_cast<int>(std::bit_width(counts->survival)) - 1);
    settleFate(reason, table[alive], rule.states);
    return reason;
}

Reason reasonUnder(const RangeRule& rule, const Outlook& outlook)
{
    Reason reason{.now = outlook.at({})};
    const bool isUpsideDown = rule.tiling() == Tiling::Triangular &&
                              ((outlook.cell.x + outlook.cell.y + (outlook.rule.isOriginOdd() ? 1 : 0)) & 1) != 0;
    bool isWeighted = !rule.stateWeights.empty();
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.columns(); dx <= rule.columns(); ++dx) {
            const Point offset{dx, isUpsideDown ? -dy : dy};
            if (const int weight = rule.weight(dx, dy); weight != 0) {
                isWeighted = isWeighted || weight != 1 || offset == Point();
                reason.count += weight * rule.stateWeight(outlook.at(offset));
                outlook.note(reason, offset);
            }
        }
    }
    const RangeRule::Lists lists = rule.steppingLists(outlook.isOddGeneration);
    if (const std::vector<RangeRule::Interval> survival = mergedIntervals(lists.survival); isWeighted)
        reason.cause = Reason::Cause::Weights;
    else if (!survival.empty())
        noteCrowding(reason, survival.front().lowest, survival.back().highest);
    settleFate(reason, holds(reason.now == 1 ? lists.survival : lists.birth, reason.count), rule.states);
    return reason;
}

Reason reasonUnder(const BlockRule& rule, const Outlook& outlook)
{
    Reason reason{.cause = Reason::Cause::Block, .now = outlook.at({})};
    const std::int64_t lag = outlook.isOddGeneration ? 1 : 0;
    const Point within{(outlook.cell.x + lag) & 1, (outlook.cell.y + lag) & 1};
    unsigned block = 0;
    for (int place = 0; place < 4; ++place) {
        const Point offset = Point{place % 2, place / 2} - within;
        block |= unsigned{outlook.at(offset)} << place;
        outlook.note(reason, offset);
    }
    reason.count = std::popcount(block);
    reason.next =
        static_cast<State>((rule.steppingTable(outlook.isOddGeneration)[block] >> (within.x + (2 * within.y))) & 1);
    return reason;
}

Reason reasonUnder(const TreeRule& rule, const Outlook& outlook)
{
    Reason reason{.cause = Reason::Cause::States, .now = outlook.at({})};
    reason.next = rule.tree->next(outlook.square(reason, rule.tree->neighbourhood));
    const Rule* base = outlook.rule.annotated();
    const auto* plain = base != nullptr ? std::get_if<NeighbourRule>(&base->family()) : nullptr;
    if (plain == nullptr)
        return reason;

    // Under History and Super the plain rule is the reason, unless a wall or the like overrules it.
    Outlook living = outlook;
    living.stateOnGrid = [&outlook](Point cell) { return static_cast<State>(outlook.stateOnGrid(cell) % 2); };
    if (const Reason plainly = reasonUnder(*plain, living); plainly.next == reason.next % 2) {
        reason.cause = plainly.cause;
        reason.count = plainly.count;
    }
    return reason;
}

} // namespace

Explainer::Explainer(Rule rule)
    : m_rule(std::move(rule))
{
    for (const RuleSection& section : ruleSections(m_rule.name(), m_rule.table())) {
        const std::string_view heading = section.heading.words().front();
        if (Result<TransitionTable> table = heading == "@TABLE" ? readTransitions(section) : cancelled()) {
            m_table = std::make_shared<const TableMatcher>(std::move(*table));
            for (const RuleLine& line : section.lines)
                m_lines.emplace(static_cast<int>(line.number), line.text);
        }
        if (heading == "@TABLE" || heading == "@TREE")
            break;
    }
}

Reason Explainer::explain(const Pattern& cells, const BigInt& generation, Point cell) const
{
    const Outlook outlook{[&cells](Point position) { return cells.at(position); }, m_rule, cell, generation % 2 != 0};
    Reason reason = m_rule.visit([&outlook](const auto& family) { return reasonUnder(family, outlook); });
    if (m_table) {
        Reason unused;
        const TransitionTable::Row* row = m_table->firstMatch(outlook.square(unused, Neighbourhood::Moore));
        reason.cause = row != nullptr ? Reason::Cause::TableLine : Reason::Cause::NoTableLine;
        if (row != nullptr) {
            reason.lineNumber = static_cast<int>(row->line);
            reason.line = m_lines.at(reason.lineNumber);
        }
    }
    return reason;
}

} // namespace vivarium
