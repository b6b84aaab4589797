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
{
}

std::string Rule::text() const
{
    return m_name + gridSuffix(m_topology);
}

const TreeRule* Rule::tree() const
{
    return visit([](const NeighbourRule&) -> const TreeRule* { return nullptr; },
                 [](const RangeRule&) -> const TreeRule* { return nullptr; },
                 [](const TreeRule& rule) { return &rule; });
}

std::string_view Rule::table() const
{
    return tree() && tree()->text ? std::string_view(*tree()->text) : std::string_view();
}

const Rule* Rule::annotated() const
{
    return tree() ? tree()->annotated.get() : nullptr;
}

int Rule::stateCount() const
{
    return visit([](const NeighbourRule& rule) { return rule.states; },
                 [](const RangeRule& rule) { return rule.states; },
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
                 [](const TreeRule&) { return false; });
}

std::string_view Rule::nameOf(State state) const
{
    return tree() && state < tree()->tree->stateNames.size() ? std::string_view(tree()->tree->stateNames[state]) : "";
}

std::optional<std::uint32_t> Rule::colourOf(State state) const
{
    return tree() && state < tree()->tree->stateColours.size() ? tree()->tree->stateColours[state] : std::nullopt;
}

int Rule::range() const
{
    return visit([](const NeighbourRule&) { return 1; }, [](const RangeRule& rule) { return rule.range; },
                 [](const TreeRule&) { return 1; });
}

Tiling Rule::tiling() const
{
    const auto of = [](Neighbourhood near) {
        return near == Neighbourhood::Hexagonal ? Tiling::Hexagonal : Tiling::Square;
    };
    return visit([&](const NeighbourRule& rule) { return of(rule.neighbourhood); },
                 [](const RangeRule&) { return Tiling::Square; },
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
        return rule.states == 2;
    };
    return visit(looksOnlyUp, [](const RangeRule&) { return false; }, [](const TreeRule&) { return false; });
}

bool Rule::alternates() const
{
    return visit([](const NeighbourRule& rule) { return rule.table[0] && !rule.table[square::all]; },
                 [](const RangeRule&) { return false; }, [](const TreeRule&) { return false; });
}

} // namespace vivarium
