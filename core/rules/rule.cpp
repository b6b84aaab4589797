#include "core/rules/rule.h"

#include "core/rules/notations/grid_notation.h"
#include "core/rules/square.h"

#include <utility>

namespace vivarium {

Rule::Rule()
    : Rule("B3/S23", NeighbourRule{tableOf({.birth = 0b1000, .survival = 0b1100}, Neighbourhood::Moore)})
{
}

Rule::Rule(std::string name, Family family, Topology topology)
    : m_name(std::move(name))
    , m_family(std::move(family))
    , m_topology(topology)
    , m_isOriginOdd(tiling() == Tiling::Triangular && ((topology.width / 2) + (topology.height / 2)) % 2 != 0)
{
}

Rule Rule::withoutEdges() const
{
    Rule unbounded = *this;
    unbounded.m_topology = {};
    return unbounded;
}

std::string Rule::text() const
{
    return m_name + gridSuffix(m_topology);
}

const TreeRule* Rule::tree() const
{
    return std::get_if<TreeRule>(&m_family);
}

std::string_view Rule::table() const
{
    return tree() && tree()->text ? std::string_view(*tree()->text) : std::string_view();
}

const Rule* Rule::base() const
{
    return tree() ? tree()->base.get() : nullptr;
}

const Rule* Rule::annotated() const
{
    return tree() && tree()->annotation != Annotation::Investigator ? base() : nullptr;
}

int Rule::stateCount() const
{
    return visit([](const NeighbourRule& rule) { return rule.states; },
                 [](const RangeRule& rule) { return rule.states; }, [](const BlockRule&) { return 2; },
                 [](const TreeRule& rule) { return rule.tree->states; });
}

bool Rule::isAlive(State state) const
{
    if (decays())
        return state == 1;
    return annotated() ? state % 2 == 1 : state != 0;
}

bool Rule::decays() const
{
    return visit([](const NeighbourRule&) { return true; }, [](const RangeRule&) { return true; },
                 [](const BlockRule&) { return true; }, [](const TreeRule&) { return false; });
}

std::string_view Rule::nameOf(State state) const
{
    return tree() && state < tree()->tree->stateNames.size() ? std::string_view(tree()->tree->stateNames[state]) : "";
}

std::optional<std::uint32_t> Rule::colourOf(State state) const
{
    return tree() && state < tree()->tree->stateColours.size() ? tree()->tree->stateColours[state] : std::nullopt;
}

std::shared_ptr<const StateIcons> Rule::icons() const
{
    if (!tree() || tree()->tree->icons.isEmpty())
        return nullptr;
    return {tree()->tree, &tree()->tree->icons};
}

int Rule::range() const
{
    // On a honeycomb, two corners of a square of weights are twice as many steps away.
    const auto ofShape = [](const RangeRule& rule) {
        return rule.weightsTiling == Tiling::Hexagonal ? 2 * rule.range : rule.columns();
    };
    return visit([](const NeighbourRule&) { return 1; }, ofShape, [](const BlockRule&) { return 1; },
                 [](const TreeRule&) { return 1; });
}

Tiling Rule::tiling() const
{
    const auto of = [](Neighbourhood near) {
        return near == Neighbourhood::Hexagonal ? Tiling::Hexagonal : Tiling::Square;
    };
    return visit([&](const NeighbourRule& rule) { return of(rule.neighbourhood); },
                 [](const RangeRule& rule) { return rule.tiling(); }, [](const BlockRule&) { return Tiling::Square; },
                 [&](const TreeRule& rule) { return of(rule.tree->neighbourhood); });
}

bool Rule::growsDownwards() const
{
    const auto looksOnlyUp = [](const NeighbourRule& rule) {
        for (unsigned cells = 0; cells <= square::all; ++cells) {
            const unsigned rowAbove = cells / square::northEast * square::northEast;
            if (rule.table[cells] != ((cells & square::centre) != 0 || rule.table[rowAbove]))
                return false;
        }
        return rule.states == 2 && !rule.oddTable;
    };
    return visit(
        looksOnlyUp, [](const RangeRule&) { return false; }, [](const BlockRule&) { return false; },
        [](const TreeRule& rule) { return rule.growsDownwards; });
}

bool Rule::alternates() const
{
    return visit([](const NeighbourRule& rule) { return rule.oddTable.has_value(); },
                 [](const RangeRule& rule) { return rule.odd.has_value(); }, [](const BlockRule&) { return true; },
                 [](const TreeRule&) { return false; }) ||
           flashes();
}

bool Rule::flashes() const
{
    const auto ofShape = [](const RangeRule& rule) {
        if (rule.states > 2 || !rule.isBornAtZero())
            return false;
        const auto [lowest, highest] = rule.totals();
        return !holds(rule.survival, lowest + highest + (rule.countsCentre ? 1 : 0));
    };
    return visit([](const NeighbourRule& rule) { return rule.table[0] && !rule.table[square::all]; }, ofShape,
                 [](const BlockRule& rule) { return rule.table.front() != 0 && rule.table.back() == 0; },
                 [](const TreeRule&) { return false; });
}

} // namespace vivarium
